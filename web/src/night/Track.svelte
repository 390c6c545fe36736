<!-- The race, a lane for each, and in the end the order. It takes its share of a flex box. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import Icon from '../art/Icon.svelte';
  import { locale, t } from '../i18n/index.svelte';
  import { playerOf } from '../room/everyone';
  import Name from '../ui/Name.svelte';
  import type { RoadblockView, State } from '../wire';
  import Car from './Car.svelte';
  import { wayOf } from './race';
  import { words } from './words';

  const { state, roadblock }: { state: State; roadblock: RoadblockView } = $props();

  const { racers, timed } = $derived(roadblock);
  const isOver = $derived(roadblock.stage === 'result');
  const hundredths = $derived(
    new Intl.NumberFormat(locale.language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  );
</script>

<div class="track" style:--lanes={racers.length}>
  <ol class="plain" aria-label={words().race}>
    {#each racers as racer (racer.player)}
      {const { status, done, steps, ms, place, points } = $derived(racer)}
      <li
        class={{ you: racer.player === state.you?.id }}
        data-status={status}
        animate:flip={{ duration: prefersReducedMotion.current ? 0 : 700 }}
      >
        {#if isOver}
          <span class={['place', { scored: points }]}>
            <span aria-hidden="true">{place}</span>
            {#if place}<span class="sr-only">{words().place({ place })}</span>{/if}
          </span>
        {/if}
        <span class="name"><Name name={playerOf(state.room, racer.player)?.name ?? '?'} /></span>
        <span class="sr-only">
          {words().status[status]}{#if steps > 0}, {words().progress({ done, steps })}{/if}
        </span>
        <span class="road">
          <span class="mover" style:--way={wayOf(racer)}><Car room={state.room} {racer} /></span>
        </span>
        <span class="outcome">
          {#if status === 'failed'}
            <em aria-hidden="true">{words().crash}</em>
          {:else if status === 'passed' && timed && ms !== undefined}
            {t.challenges.seconds({ seconds: hundredths.format(ms / 1000) })}
          {:else if status === 'passed'}
            <Icon name="check" />
          {/if}
        </span>
        {#if isOver}
          <span class="points">
            {#if points}
              <b aria-hidden="true">+{points}</b>
              <span class="sr-only">{t.points.count({ count: points })}</span>
            {/if}
          </span>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .track {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 0;
    container-type: size;
  }
  ol {
    --lane: min((100cqh - 0.6em) / var(--lanes), 14cqw, 5em);
    --car: min(var(--lane) * 1.3 + 0.5em, 15cqw);
    position: relative;
    border-block: 0.25em dashed var(--red);
    background:
      linear-gradient(#343349 0 0) padding-box,
      #fff;
  }
  li {
    display: flex;
    align-items: center;
    height: var(--lane);
    font-family: var(--font-display);
    font-weight: 400;
  }
  li > * {
    flex: none;
    font-size: min(var(--lane) * 0.64, max(3.3cqw, 0.92em));
    line-height: 1.1;
  }
  li:nth-child(even) {
    background: #ffffff12;
  }
  .you .name {
    color: var(--yellow);
  }
  .place {
    width: 1.3em;
    margin-left: 0.15em;
    border-radius: 50%;
    line-height: 1.3;
    text-align: center;
  }
  .scored {
    background: var(--yellow);
    color: var(--ink);
  }
  .name {
    width: max(5.2em, 21cqw);
    padding-left: 0.3em;
    overflow: hidden;
  }
  .road {
    position: relative;
    flex: 1;
    height: 100%;
    background:
      repeating-conic-gradient(#fff 0 25%, var(--ink) 0 50%) right / 0.7em 0.7em repeat-y,
      repeating-linear-gradient(90deg, #fff5 0 0.8em, #fff0 0 1.8em) center / 100% 0.1em no-repeat;
  }
  .mover {
    position: absolute;
    z-index: 1;
    bottom: 0;
    left: calc(var(--way) * (100% - var(--car)));
    width: var(--car);
    transition: left 450ms var(--spring);
  }
  .outcome {
    width: 3.5em;
    text-align: center;
    white-space: nowrap;
  }
  em {
    display: inline-block;
    color: #ff9d92;
    font-size: 0.9em;
    font-style: normal;
    rotate: -7deg;
    animation: stamp 350ms var(--spring);
  }
  .points {
    width: 2em;
  }
  b {
    display: block;
    margin-right: 0.15em;
    border-radius: 0.35em;
    background: var(--green);
    color: var(--ink);
    font-weight: 400;
    line-height: 1.3;
    text-align: center;
    animation: stamp 400ms 700ms var(--spring) backwards;
  }
  @keyframes stamp {
    from {
      scale: 0;
    }
  }
</style>
