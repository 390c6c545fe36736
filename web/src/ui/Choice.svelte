<!-- One of a few, as a row of radio buttons. The chosen option's hint shows beneath. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** A `note` is small print under the option's label. */
    options: { value: T; label: string; hint?: string; note?: string }[];
    value: T;
    disabled?: boolean;
    /** Always one row, in smaller type. */
    compact?: boolean;
    /** Keeps `label` for screen readers, where the options speak for themselves. */
    unlabelled?: boolean;
    /** Drawn above each option's label. */
    picture?: Snippet<[T]>;
    onchange: (value: T) => void;
  }

  let { label, options, value, disabled, compact, unlabelled, picture, onchange }: Props = $props();
  const name = $props.id();
  const hint = $derived(options.find((option) => option.value === value)?.hint);
  /** A number stays on one line with the word after it. */
  const withUnits = (note: string): string => note.replace(/(\d) /g, '$1\u00a0');
</script>

<fieldset {disabled}>
  <legend class={{ 'sr-only': unlabelled }}>{label}</legend>
  <div class={['well', { oneRow: compact }]}>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value, picture, compact }}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onclick={() => onchange(option.value)}
        />
        {@render picture?.(option.value)}
        {option.label}
        {#if option.note}<small>{withUnits(option.note)}</small>{/if}
      </label>
    {/each}
  </div>
  {#if hint}<p class="hint">{hint}</p>{/if}
</fieldset>

<style>
  legend {
    padding: 0 0 0.25rem;
    font-weight: 700;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    padding: 0.2rem;
  }
  .oneRow {
    flex-wrap: nowrap;
    gap: 0;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.5rem;
    padding: 0.1rem 0.4rem;
    border: 3px solid transparent;
    border-radius: calc(var(--radius) - 0.15rem);
    font: 400 1rem/1.05 var(--font-display);
    text-align: center;
  }
  .picture {
    flex-basis: 0;
    gap: 0.25rem;
    padding: 0.4rem 0.1rem 0.3rem;
  }
  .compact {
    flex-basis: 0;
    align-content: center;
    padding: 0;
    font-size: 0.925rem;
  }
  small {
    font: 700 0.75rem/1.2 var(--font-body);
  }
  .compact small {
    font-size: 0.7rem;
    letter-spacing: -0.02em;
    line-height: 1;
  }
  .chosen {
    border-color: var(--ink);
    background: var(--yellow);
    color: var(--ink);
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  input:disabled {
    cursor: default;
  }
  p {
    margin-top: 0.3rem;
  }
</style>
