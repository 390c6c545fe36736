<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import type { Changes } from '../room/settings';
  import { DEADLINES } from '../room/usual';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import type { RoomInfo } from '../wire';

  interface Props {
    room: RoomInfo;
    disabled: boolean;
    change: (changes: Changes) => void;
  }

  const { room, disabled, change }: Props = $props();

  const words = $derived(t.lobby.settings);
  const { rules, options } = $derived(room);
  // Another client may have set a deadline that is not among ours.
  const deadlines = $derived(
    DEADLINES.includes(options.prompt_seconds) ? DEADLINES : [options.prompt_seconds, ...DEADLINES],
  );
</script>

<label>
  <b>{words.first}</b>
  <select
    class="input"
    {disabled}
    bind:value={() => options.first, (first) => change({ options: { first } })}
  >
    <option value={null}>
      {rules.first_out_loses || rules.first_level > 0 ? words.inTurn : words.atRandom}
    </option>
    {#each room.players as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
<Choice
  label={words.direction}
  options={optionsOf(words.directions)}
  value={rules.direction}
  {disabled}
  onchange={(direction) => change({ rules: { direction } })}
/>
<Choice
  label={words.pace}
  options={optionsOf(words.paces)}
  value={options.pace}
  {disabled}
  onchange={(pace) => change({ options: { pace } })}
/>
{#if room.players.some(({ phone }) => phone !== undefined)}
  <p class="hint">{t.lobby.friends.longerWindow}</p>
{/if}
<Choice
  label={words.deadline}
  options={deadlines.map((value) => ({
    value,
    label: value === null ? words.noDeadline : words.seconds({ seconds: value }),
  }))}
  value={options.prompt_seconds}
  {disabled}
  onchange={(prompt_seconds) => change({ options: { prompt_seconds } })}
/>
{#if room.one_phone}<p class="hint">{t.lobby.friends.noDeadline}</p>{/if}
