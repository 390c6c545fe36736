<!-- What the table agrees before the deal. Everyone sees it, and the host changes it. -->
<script lang="ts">
  import ChallengeSettings from '../challenges/ChallengeSettings.svelte';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { configure } from '../room/configure';
  import { wordScale } from '../room/night';
  import PlaceChoice from '../room/PlaceChoice.svelte';
  import type { Changes } from '../room/settings';
  import Choice from '../ui/Choice.svelte';
  import Fold from '../ui/Fold.svelte';
  import { optionsOf } from '../ui/options';
  import Toggle from '../ui/Toggle.svelte';
  import type { RoomInfo } from '../wire';
  import DeckSettings from './DeckSettings.svelte';
  import LockToggle from './LockToggle.svelte';
  import ModeArt from './ModeArt.svelte';
  import RoomLength from './RoomLength.svelte';
  import TurnSettings from './TurnSettings.svelte';

  const { client, room }: { client: RoomClient; room: RoomInfo } = $props();

  const words = $derived(t.lobby.settings);
  const { rules, options } = $derived(room);
  const disabled = $derived(!client.isHost || !client.online);
  const houseRuled = $derived(
    !rules.stop_cancels_cartina || rules.bastarda_stacks || !options.show_risk,
  );
  const retimed = $derived(
    options.pace !== 'normal' || options.prompt_seconds !== 60 || rules.direction !== 'clockwise',
  );
  const change = (changes: Changes): void => configure(client, changes);
</script>

<section class="paper stack">
  <header>
    <h2>{words.title}</h2>
    {#if !client.isHost}<p class="hint">{words.chosenByHost}</p>{/if}
  </header>
  <!-- The host chooses it beside the button that starts the game, unless a night is under way. -->
  {#if !client.isHost || room.night}
    <RoomLength {client} {room} />
  {/if}
  {#if options.night && rules.first_out_loses}<p class="hint">{wordScale(room)}</p>{/if}
  {#if !rules.no_deck}
    <Choice
      label={words.mode}
      options={optionsOf(words.modes)}
      value={rules.mode}
      {disabled}
      onchange={(mode) => change({ rules: { mode } })}
    >
      {#snippet picture(mode)}<ModeArt {mode} />{/snippet}
    </Choice>
  {/if}
  {#if rules.mode !== 'cartine_only' || rules.no_deck}
    <PlaceChoice
      value={options.challenges.place}
      {disabled}
      onchange={(place) => change({ options: { challenges: { place } } })}
    />
    <ChallengeSettings {client} />
  {/if}

  <Fold title={words.turns} icon="clock" note={retimed && words.changed}>
    <TurnSettings {room} {disabled} {change} />
  </Fold>
  {#if !rules.no_deck}
    <Fold title={words.houseRules} icon="home" note={houseRuled && words.changed}>
      {#if rules.mode !== 'challenges_only' && rules.deck.stop !== 0}
        <Toggle
          label={words.stopCartina}
          hint={words.stopCartinaHint}
          checked={rules.stop_cancels_cartina}
          {disabled}
          onchange={(stop_cancels_cartina) => change({ rules: { stop_cancels_cartina } })}
        />
      {/if}
      {#if rules.deck.bastarda !== 0}
        <Toggle
          label={words.stacks}
          hint={words.stacksHint}
          checked={rules.bastarda_stacks}
          {disabled}
          onchange={(bastarda_stacks) => change({ rules: { bastarda_stacks } })}
        />
      {/if}
      <Toggle
        label={words.risk}
        hint={words.riskHint}
        checked={options.show_risk}
        {disabled}
        onchange={(show_risk) => change({ options: { show_risk } })}
      />
    </Fold>
    <DeckSettings {room} {disabled} {change} />
  {/if}
  {#if client.isHost && client.invites}<div class="lock"><LockToggle {client} /></div>{/if}
</section>

<style>
  section {
    padding: 0.8rem 0.8rem 0.1rem;
  }
  h2 {
    font-size: 1.3rem;
  }
  .lock {
    margin-top: -0.75rem;
    padding: 0.6rem 0;
    border-top: 2px solid var(--well);
  }
</style>
