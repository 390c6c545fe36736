<!-- The places fill from the last to the first, and each player has the spotlight in turn. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Name from '../../ui/Name.svelte';
  import Places from '../Places.svelte';
  import type { Place } from '../story';
  import { words } from '../words';
  import Spotlight from './Spotlight.svelte';

  const { places, index, isSharedWin }: { places: Place[]; index: number; isSharedWin: boolean } =
    $props();
  const place = $derived(places[index]);
</script>

<div class="countdown">
  {#if isSharedWin}
    <Spotlight actor={undefined}><p class="name shared">{t.result.sharedWin}</p></Spotlight>
  {:else if place}
    {#key index}
      <Spotlight actor={place.actor} out={place.isBaked} cup={place.rank === 1}>
        <p class="rank">{words().place({ place: place.rank })}</p>
        <p class="name"><Name name={place.actor.name} /></p>
      </Spotlight>
    {/key}
  {/if}
  <Places {places} untold={index} />
</div>

<style>
  .countdown {
    --flow: row;
    --figure: 6.5em;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1em;
  }
  .rank {
    color: var(--yellow);
    font-size: 3.4em;
  }
  .name {
    font-size: 1.7em;
    line-height: 1.25;
  }
  .shared {
    color: var(--yellow);
  }
  @container (min-aspect-ratio: 5/4) {
    .countdown {
      --flow: column;
      --figure: 11.5em;
      grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr);
      gap: 2em;
      padding-bottom: 1em;
    }
    .rank {
      font-size: 4.4em;
    }
    .name {
      font-size: 2.6em;
    }
  }
</style>
