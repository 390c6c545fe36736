<!-- Asks for a name and an avatar. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import { t } from '../i18n/index.svelte';
  import type { Identity } from '../net';
  import Button from '../ui/Button.svelte';
  import { FormRequest } from '../ui/request.svelte';
  import { lastIdentity } from './identity';

  interface Props {
    action: string;
    /** Of the name's field. */
    label?: string;
    initial?: Identity;
    /** Other players' avatars, which are not suggested but can still be picked. */
    taken?: number[];
    onsubmit: (identity: Identity) => Promise<void> | void;
    /** Other questions, before the button. */
    children?: Snippet;
  }

  const {
    action,
    label,
    initial = lastIdentity(),
    taken = [],
    onsubmit,
    children,
  }: Props = $props();

  const id = $props.id();
  const request = new FormRequest();
  let field: HTMLInputElement;
  const start = untrack(() => initial);
  const byPreference = t.home.avatars.map((_, step, all) => (start.avatar + step) % all.length);
  let name = $state(start.name);
  let picked: number | undefined = $state();
  const avatar = $derived(
    picked ?? byPreference.find((one) => !taken.includes(one)) ?? start.avatar,
  );
  let nameless = $state(false);
  const problem = $derived(nameless ? t.home.nameNeeded : request.problem);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const identity = { name: name.trim(), avatar };
    nameless = !identity.name;
    if (nameless) return field.focus();
    void request.run(async () => onsubmit(identity));
  }

  /** On a phone the keyboard would cover the avatars. */
  function focusUnlessTouch(input: HTMLInputElement): void {
    if (matchMedia('(pointer: fine)').matches) void tick().then(() => input.focus());
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="named">
    <Avatar {avatar} />
    <label>
      <b>{label ?? t.home.name}</b>
      <input
        class="input"
        autocomplete={label ? 'off' : 'given-name'}
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="go"
        bind:this={field}
        bind:value={name}
        {@attach focusUnlessTouch}
      />
    </label>
  </div>
  <fieldset aria-label={t.home.avatar}>
    {#each t.home.avatars as title, index (index)}
      <label class={{ chosen: index === avatar, taken: taken.includes(index) }}>
        <Avatar avatar={index} />
        <input
          type="radio"
          name={id}
          aria-label={title}
          checked={index === avatar}
          onclick={() => (picked = index)}
        />
      </label>
    {/each}
  </fieldset>
  {@render children?.()}
  {#if problem}<p class="alert" role="alert">{problem}</p>{/if}
  <Button type="submit" size="large" wide>{action}</Button>
</form>

<style>
  .named {
    display: grid;
    grid-template-columns: 4.3rem minmax(0, 1fr);
    align-items: end;
    gap: 0.75rem;
  }
  .input {
    margin-top: 0.25rem;
    font-size: 1.15rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.45rem;
  }
  fieldset label {
    position: relative;
    border-radius: 50%;
    transition: scale 160ms var(--spring);
  }
  .taken:not(.chosen) {
    opacity: 0.4;
  }
  .chosen {
    box-shadow:
      0 0 0 3px var(--yellow),
      0 0 0 6px var(--ink);
    scale: 1.02;
  }
  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 50%;
    outline-offset: 5px;
    appearance: none;
    cursor: pointer;
  }
</style>
