<!-- Where people are, which decides the challenges that they can play. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import type { IconName } from '../art/icons';
  import { t } from '../i18n/index.svelte';
  import type { RoomClient } from '../room/client.svelte';
  import { configure } from '../room/configure';
  import Choice from '../ui/Choice.svelte';
  import { optionsOf } from '../ui/options';
  import type { Place } from '../wire';

  let { client, value, disabled }: { client: RoomClient; value: Place; disabled: boolean } =
    $props();

  const PICTURES: Record<Place, IconName> = {
    room: 'home',
    video: 'tv',
    voice: 'sound',
    no_call: 'phone',
  };
  const words = $derived(t.challenges.settings);
</script>

<Choice
  label={words.where}
  options={optionsOf(words.places)}
  {value}
  {disabled}
  onchange={(place) => configure(client, { options: { challenges: { place } } })}
>
  {#snippet picture(place)}<span><Icon name={PICTURES[place]} /></span>{/snippet}
</Choice>

<style>
  span {
    font-size: 1.5rem;
  }
</style>
