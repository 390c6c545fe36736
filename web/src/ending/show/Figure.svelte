<!-- Someone in a scene, who may keel over or have a feeling at some point in it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Reaction from '../../art/Reaction.svelte';
  import Name from '../../ui/Name.svelte';
  import type { Actor } from '../actor';
  import Face from '../Face.svelte';

  interface Props {
    actor: Actor;
    fallsAtMs?: number;
    feels?: { feeling: ComponentProps<typeof Reaction>['reaction']; atMs: number };
  }

  const { actor, fallsAtMs, feels }: Props = $props();
</script>

<div class="figure">
  <div class={['head', { falls: fallsAtMs }]} style:--at="{fallsAtMs ?? 0}ms">
    <Face {actor} />
    {#if fallsAtMs}<span class="baked"><Face {actor} out /></span>{/if}
  </div>
  {#if feels}
    <span class="feeling" style:--at="{feels.atMs}ms"><Reaction reaction={feels.feeling} /></span>
  {/if}
  <p><Name name={actor.name} /></p>
</div>

<style>
  .figure {
    position: relative;
    display: grid;
    justify-items: center;
    grid-template-columns: var(--head);
  }
  .head {
    position: relative;
    width: 100%;
    border-radius: 50%;
    box-shadow: 0 0 0 0.25em #fff;
  }
  .falls {
    rotate: 22deg;
    animation: keel 600ms var(--at) var(--spring) backwards;
  }
  .baked {
    position: absolute;
    inset: 0;
    animation: appear 200ms var(--at) backwards;
  }
  .feeling {
    position: absolute;
    top: -16%;
    left: -6%;
    width: 48%;
    animation: appear 400ms var(--at) var(--spring) backwards;
  }
  p {
    position: relative;
    max-width: 118%;
    margin-top: -0.5em;
    padding: 0.05em 0.4em;
    border: 0.1em solid var(--ink);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font-size: calc(var(--head) * 0.175);
    line-height: 1.2;
  }
  @keyframes keel {
    from {
      rotate: 0deg;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
