<!-- How long a game is to be, with each length's minutes at this table. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import type { Mode } from '../wire';
  import { kindOfLength, NIGHTS, wordLength, wordMinutes, type Length } from './length';

  interface Props {
    value: Length;
    mode: Mode;
    players: number;
    /** The rules are only like those of `value`, so its minutes would be wrong. */
    inexact?: boolean;
    disabled?: boolean;
    unlabelled?: boolean;
    onchange: (length: Length) => void;
  }

  const { value, mode, players, inexact, ...choice }: Props = $props();

  const words = $derived(t.lobby.settings);

  const kind = $derived(kindOfLength(value));
  const noteOn = (length: Length): string =>
    inexact && length === value ? words.changed : wordMinutes(length, mode, players);
  const kinds = $derived(
    optionsOf(words.lengths).map(({ value: offered, label, hint }) => {
      const length =
        offered !== 'night' ? offered : kind === 'night' ? value : (NIGHTS[0] as Length);
      // A night's hint goes under its second row.
      const said = inexact ? words.otherLength : hint;
      return { value: length, label, note: noteOn(length), hint: kind === 'night' ? '' : said };
    }),
  );
  const nights = $derived(
    [...NIGHTS, 'rounds' as const].map((length) => ({
      value: length,
      label: wordLength(length),
      note: length === 'rounds' || inexact ? undefined : noteOn(length),
      hint: inexact
        ? words.otherLength
        : length === 'rounds'
          ? words.rounds.endlessHint
          : words.lengths.night.hint,
    })),
  );
</script>

<div>
  <Choice label={words.length} options={kinds} {value} compact {...choice} />
  {#if kind === 'night'}
    <div class="nights">
      <Choice label={words.rounds.label} options={nights} {value} compact {...choice} unlabelled />
    </div>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.15rem;
  }
  /* It may reach under whatever stands beside the first row. */
  .nights {
    margin-right: calc(-1 * var(--beside, 0px));
  }
</style>
