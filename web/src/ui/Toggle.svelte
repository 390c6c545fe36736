<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, hint, checked, disabled, onchange }: Props = $props();

  /** The switch shows `checked`, also when the change is not taken. */
  function flip(input: HTMLInputElement): void {
    onchange(input.checked);
    input.checked = checked;
  }
</script>

<label>
  <span>
    <b>{label}</b>
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {checked}
    {disabled}
    onchange={(event) => flip(event.currentTarget)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    min-height: 2.75rem;
    cursor: pointer;
  }
  .hint {
    display: block;
  }
  input {
    flex: none;
    width: 3.3rem;
    height: 1.9rem;
    margin: 0;
    border: var(--outline);
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(circle, var(--ink) 0.55rem, transparent 0.6rem) 0 50% / 1.6rem
      1.6rem no-repeat #d9d2c3;
    cursor: inherit;
    transition: background 140ms;
  }
  input:checked {
    background-color: var(--green);
    background-position-x: 100%;
  }
  input:disabled {
    opacity: 0.55;
  }
</style>
