<!-- An award or a title: who holds it, and for what. -->
<script lang="ts">
  import Name from '../ui/Name.svelte';
  import { shorten } from '../ui/names';
  import Face from './Face.svelte';
  import type { Honour } from './honours';

  const { honour }: { honour: Honour } = $props();
  const { title, emblem, holders, names, fact } = $derived(honour);
</script>

<div class="honour">
  <span class={['figure', { held: holders.length > 0, shared: holders.length > 1 }]}>
    {#each holders as actor (actor.id)}<span><Face {actor} /></span>{/each}
    <svg viewBox="-5 -5 34 34" aria-hidden="true" style:background={emblem.colour}>
      <path d={emblem.path} />
    </svg>
  </span>
  <div>
    <p class="who">
      <b>{title}</b>
      <span class="names">
        {#each names as name, index (index)}
          <span>
            <Name name={names.length > 1 ? shorten(name) : name} />{index < names.length - 1
              ? ','
              : ''}
          </span>
        {/each}
      </span>
    </p>
    {#if fact}<p class="fact">{fact}</p>{/if}
  </div>
</div>

<style>
  .honour {
    display: grid;
    grid-template-columns: var(--figure, 2.3em) minmax(0, 1fr);
    align-items: center;
    gap: 0.7em;
    line-height: 1.15;
  }
  .figure {
    position: relative;
    aspect-ratio: 1;
  }
  .figure > * {
    position: absolute;
    width: 100%;
  }
  .shared > span {
    width: 66%;
  }
  .shared > span:nth-of-type(2) {
    top: 34%;
    left: -8%;
  }
  .shared > span:first-of-type {
    top: -4%;
    right: -4%;
  }
  .shared > span:nth-of-type(3) {
    top: -8%;
    left: -12%;
  }
  svg {
    border: 0.11em solid var(--ink);
    border-radius: 50%;
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .held > svg {
    right: -16%;
    bottom: -8%;
    width: 56%;
  }
  .who {
    display: flex;
    flex-flow: var(--who-flow, row wrap);
    column-gap: 0.5em;
    font-family: var(--font-display);
    letter-spacing: 0.02em;
  }
  b {
    color: var(--purple);
    font-size: var(--title-size, 1em);
    font-weight: 400;
  }
  .names,
  .names > span {
    display: flex;
    min-width: 0;
    max-width: 100%;
  }
  .names {
    flex-wrap: var(--names-wrap, nowrap);
    column-gap: 0.25em;
  }
  .names :global(.whole) {
    min-width: 0;
  }
  .fact {
    color: var(--text-soft);
    font-size: 0.85em;
  }
</style>
