<!-- Picks the phone's language or, given `person`, that of one of the people on it. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { LANGUAGES, locale, t } from '../i18n/index.svelte';
  import type { Language } from '../wire';
  import { toast } from './toasts.svelte';

  interface Props {
    /** With no `language` they read the phone's. */
    person?: { name: string; language?: Language; onchange: (language: Language) => void };
    /** Shows the language's code in place of its name. */
    short?: boolean;
  }

  const { person, short }: Props = $props();

  const chosen = $derived(person?.language ?? locale.own);

  async function choose(select: HTMLSelectElement): Promise<void> {
    const language = select.value;
    try {
      await (person ? locale.prepare(language) : locale.choose(language));
      if (select.value === language) person?.onchange(language);
    } catch {
      select.value = chosen;
      toast(t.refusals.codes.offline);
    }
  }
</script>

<label class={{ short }}>
  {#if short}<b aria-hidden="true">{chosen}</b>{/if}
  <Icon name="globe" />
  <select
    class="well"
    aria-label={person ? t.common.languageOf({ name: person.name }) : t.common.language}
    value={chosen}
    onchange={(event) => choose(event.currentTarget)}
  >
    {#each LANGUAGES as { value, label } (value)}
      <option {value} lang={value}>{label}</option>
    {/each}
  </select>
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
    align-items: center;
  }
  label > :global(svg) {
    position: absolute;
    left: 0.6rem;
    pointer-events: none;
  }
  select {
    min-height: 2.5rem;
    padding: 0 0.8rem 0 2.2rem;
    border: 0;
    appearance: none;
    color: inherit;
    font: 400 1rem var(--font-display);
    cursor: pointer;
  }
  .short {
    flex-direction: column-reverse;
    justify-content: center;
    width: 2.75rem;
    height: 2.75rem;
    margin-inline: -0.4rem;
    border-radius: 0.6rem;
    font: 400 0.85rem/1.1 var(--font-display);
    text-transform: uppercase;
  }
  .short > :global(svg) {
    position: static;
  }
  .short select {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: 0;
    background: none;
    box-shadow: none;
    color: transparent;
    text-transform: none;
  }
  option {
    background: var(--paper);
    color: var(--ink);
  }
</style>
