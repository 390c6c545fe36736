<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Keys from '../board/Keys.svelte';
  import type { KindProps } from '../board/play';
  import Fit from '../Fit.svelte';

  let { scene, play }: KindProps<'weekday'> = $props();
</script>

<Fit most={1.4}>
  <p class="paper" tabindex="-1">
    <span>{t.challenges.today({ day: t.challenges.days[scene.start] ?? '' })}</span>
    {#each scene.hops as hop, index (index)}
      <b class={{ back: hop < 0 }}>
        {t.challenges[hop > 0 ? 'forward' : 'back']({ days: Math.abs(hop) })}
      </b><wbr />
    {/each}
    <span>{t.challenges.whatDay}</span>
  </p>
</Fit>
<Keys {play} count={7} columns={2} aspect={2.9} grow={1.15}>
  {#snippet face(day)}{t.challenges.days[day]}{/snippet}
</Keys>

<style>
  p {
    padding: 0.5em;
    font-weight: 700;
    line-height: 1.5;
    text-align: center;
  }
  span {
    display: block;
  }
  b {
    margin: 0 0.12em;
    padding: 0.05em 0.3em;
    border-radius: 0.3em;
    background: var(--yellow);
    white-space: nowrap;
  }
  .back {
    background: var(--blue);
  }
</style>
