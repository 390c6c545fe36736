<!-- Where people are, which decides the challenges that they can play. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import type { Place } from '../wire';

  interface Props {
    value: Place;
    disabled?: boolean;
    /** Only the row of places, for those who have been asked already. */
    bare?: boolean;
    onchange: (place: Place) => void;
  }

  const { bare, ...choice }: Props = $props();

  const words = $derived(t.challenges.settings);
  const options = $derived(
    optionsOf(words.places).map((place) => (bare ? { ...place, hint: undefined } : place)),
  );
</script>

<Choice label={words.where} {options} compact unlabelled={bare} {...choice} />
