<!-- Who plays on this phone. One tap then deals. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../art/Icon.svelte';
  import { MAX_PLAYERS, MIN_PLAYERS } from '../box';
  import { locale, t } from '../i18n/index.svelte';
  import { MAX_NAME_CHARS } from '../limits';
  import Casting from '../opponents/Casting.svelte';
  import type { Cardboard } from '../room/cardboard';
  import LengthChoice from '../room/LengthChoice.svelte';
  import { rulesFor } from '../room/length';
  import type { Opening } from '../room/seats';
  import { usualMode } from '../room/usual';
  import { router } from '../router.svelte';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import Page from '../ui/Page.svelte';
  import { FormRequest } from '../ui/request.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { toastDuring } from '../ui/toasts.svelte';
  import NameList from './NameList.svelte';
  import { eveningOf, isBadName, lastParty, seatParty } from './party';

  const { cardboard, justChallenges }: { cardboard?: Cardboard; justChallenges?: boolean } =
    $props();

  const words = $derived(t.home.onePhone);
  const request = new FormRequest();
  let { people, bots, length } = $state(lastParty());
  if (untrack(() => justChallenges)) length = 'just_challenges';
  let names: NameList;
  let footer: HTMLElement;
  let tried = $state(false);

  const named = $derived(people.filter(({ name }) => name.trim()));
  const noDeck = $derived(cardboard ? 'cardboard' : rulesFor(length).no_deck);
  const earlier = $derived(eveningOf(named, noDeck));
  const freeSeats = $derived(MAX_PLAYERS - Math.max(named.length, MIN_PLAYERS));
  // People come before bots.
  const botCount = $derived(Math.min(bots.count, freeSeats));
  const fault = $derived.by(() => {
    const bad = named.find(({ name }) => isBadName(name.trim()));
    if (bad) return { person: bad, text: t.refusals.codes.bad_name({ max: MAX_NAME_CHARS }) };
    const blank = people.find((person) => !named.includes(person));
    return blank && named.length < MIN_PLAYERS ? { person: blank, text: words.tooFew } : null;
  });

  function begin(then: Opening['then']): void {
    tried = true;
    if (fault) return void names.focus(people.indexOf(fault.person));
    const party = {
      people: named.map((person) => ({ ...person, name: person.name.trim() })),
      bots: { ...bots, count: botCount },
      length,
      cardboard,
    };
    void request.run(() => toastDuring(seatParty(party, then), t.home.shuffling));
  }
</script>

<div class="narrow">
  <Page
    title={cardboard
      ? t.challenges.companion.named
      : justChallenges
        ? t.lobby.settings.lengths.just_challenges.label
        : words.title}
  >
    <p>{cardboard ? t.challenges.companion.whoPlays : words.intro}</p>
    <section class="paper stack" aria-label={t.lobby.players.title}>
      <NameList
        bind:this={names}
        bind:people
        fault={tried ? fault : null}
        ondone={() => footer.querySelector<HTMLElement>('[data-do=start]')?.focus()}
      />
      {#if !cardboard}
        <Stepper
          label={t.home.botCount}
          value={botCount}
          min={0}
          max={freeSeats}
          onchange={(count) => (bots.count = count)}
        />
        <Casting
          bots={{ ...bots, count: botCount }}
          most={freeSeats}
          onchange={(change) => (bots = { ...bots, ...change })}
        />
        {#if botCount > (bots.characters?.length ?? 0)}
          <Choice
            label={t.home.botLevel}
            options={optionsOf(t.lobby.levels)}
            value={bots.level}
            onchange={(level) => (bots.level = level)}
          />
        {/if}
        <LengthChoice
          value={length}
          mode={usualMode('phone')}
          players={Math.max(named.length, MIN_PLAYERS) + botCount}
          onchange={(chosen) => (length = chosen)}
        />
      {/if}
    </section>
    <footer bind:this={footer}>
      {#if request.problem}<p class="alert" role="alert">{request.problem}</p>{/if}
      {#if earlier?.about}
        {const code = $derived(earlier.code)}
        {const date = $derived(
          new Date(earlier.about.at).toLocaleDateString(locale.language, {
            day: 'numeric',
            month: 'long',
          }),
        )}
        <p role="status">{words.met({ date })}</p>
        <div class="either">
          <Button tone="green" onclick={() => router.replace({ page: 'room', code })}>
            {words.carryOn}
          </Button>
          <Button tone="paper" data-do="start" onclick={() => begin('deal')}>{words.afresh}</Button>
        </div>
      {:else}
        <Button tone="green" size="large" data-do="start" onclick={() => begin('deal')}>
          <Icon name="play" />{noDeck ? t.lobby.start : t.home.deal}
        </Button>
      {/if}
      <Button
        tone="paper"
        size={earlier ? 'medium' : 'large'}
        aria-label={words.settings}
        onclick={() => begin('lobby')}
      >
        <Icon name="settings" />
      </Button>
    </footer>
  </Page>
</div>

<style>
  .narrow {
    max-width: 30rem;
    margin: auto;
  }
  /* What the keyboard focuses must not hide behind the footer. */
  :global(html):has(.narrow) {
    scroll-padding-bottom: 9rem;
  }
  section {
    padding: 0.7rem;
  }
  footer {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
    margin: auto 0 calc(-1rem - var(--safe-bottom));
    padding: 0.55rem 0.55rem calc(0.8rem + var(--safe-bottom));
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--felt-deep);
  }
  .either {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .either > :global(button) {
    padding-inline: 0.3em;
  }
  footer p {
    grid-column: 1 / -1;
  }
</style>
