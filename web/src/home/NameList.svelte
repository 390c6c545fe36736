<!-- A field for each person's name. Enter moves on to the next, and makes one if need be. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import { MAX_PLAYERS, MIN_PLAYERS } from '../box';
  import { t } from '../i18n/index.svelte';
  import Button from '../ui/Button.svelte';
  import LanguagePicker from '../ui/LanguagePicker.svelte';
  import { freeAvatar, languageOf, type Person } from './party';

  interface Props {
    people: Person[];
    /** Whose name needs mending, and why. */
    fault: { person: Person; text: string } | null;
    /** Enter was pressed, and there is no field to go on to. */
    ondone: () => void;
  }

  let { people = $bindable(), fault, ondone }: Props = $props();

  const id = $props.id();
  const words = $derived(t.home.onePhone);
  const full = $derived(people.length >= MAX_PLAYERS);
  let list: HTMLElement;

  export async function focus(place: number): Promise<void> {
    await tick();
    list.querySelectorAll('input')[place]?.focus();
  }

  function add(): void {
    people.push({ name: '', avatar: freeAvatar(people, people.at(-1)?.avatar ?? 0) });
    void focus(people.length - 1);
  }

  async function remove(place: number): Promise<void> {
    people.splice(place, 1);
    await tick();
    // Not a field, which would bring up a phone's keyboard.
    list.children[Math.min(place, people.length - 1)]?.querySelector('button')?.focus();
  }

  function moveOn(event: KeyboardEvent, place: number): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (place < people.length - 1) void focus(place + 1);
    else if (full || !people[place]?.name.trim()) ondone();
    else add();
  }
</script>

<ol class="plain" bind:this={list}>
  {#each people as person, place (person)}
    {const faulty = $derived(fault?.person === person)}
    {const called = $derived(person.name.trim() || words.name({ place: place + 1 }))}
    <li>
      <button
        type="button"
        aria-label={words.avatar({ place: place + 1, avatar: t.home.avatars[person.avatar] ?? '' })}
        onclick={() => (person.avatar = freeAvatar(people, person.avatar))}
      >
        <Avatar avatar={person.avatar} />
      </button>
      <input
        class="input"
        data-player={place}
        aria-label={words.name({ place: place + 1 })}
        aria-invalid={faulty}
        aria-describedby={faulty ? id : undefined}
        placeholder={words.name({ place: place + 1 })}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="next"
        bind:value={person.name}
        onkeydown={(event) => moveOn(event, place)}
      />
      <LanguagePicker
        short
        person={{
          name: called,
          language: languageOf(person),
          onchange: (language) => (person.language = language),
        }}
      />
      {#if people.length > MIN_PLAYERS}
        <Button
          tone="ghost"
          size="small"
          aria-label={words.remove({ name: called })}
          onclick={() => remove(place)}
        >
          <Icon name="close" />
        </Button>
      {/if}
      {#if faulty}<p {id} class="alert" role="alert">{fault?.text}</p>{/if}
    </li>
  {/each}
</ol>
<Button tone="paper" data-do="add-player" disabled={full} onclick={add}>
  {#if full}{words.full}{:else}<Icon name="plus" />{words.add}{/if}
</Button>

<style>
  ol {
    display: grid;
    gap: 0.45rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.5rem;
  }
  button {
    width: 2.9rem;
    border-radius: 50%;
  }
  input {
    flex: 1;
    width: 0;
    font-size: 1.15rem;
  }
  [aria-invalid='true'] {
    border-color: var(--text-alert);
  }
  p {
    width: 100%;
  }
</style>
