<!-- A raccoon says thank you for the card that it has just stolen. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import TinyCard from '../parts/TinyCard.svelte';

  /** Without the card, for its act. */
  const { bare = false }: { bare?: boolean } = $props();
</script>

<path d="M34 114C12 114 0 98 4 76c12 2 18 12 32 16z" fill="#a9a6bd" />
<path d="m6 95 10-12 6 4-11 16zM18 110l9-20 7 2-6 21z" fill={INK} stroke="none" />
<path d="M28 117c0-20 8-32 26-32s26 12 26 32z" fill="#fff" />
<path d="M32 98h44M29 109h50" stroke-width="5" stroke-linecap="butt" />
<Limb d="M76 102c14 2 24-6 26-20" colour="#a9a6bd" />
<path
  d="M20 42C12 30 14 16 20 12c10 0 18 6 22 14M86 42c8-12 6-26 0-30-10 0-18 6-22 14"
  fill="#a9a6bd"
/>
<path
  d="M23 33c-3-5-3-10-1-14 5 1 9 4 11 8zM83 33c3-5 3-10 1-14-5 1-9 4-11 8z"
  fill="#4a4560"
  stroke="none"
/>
<path
  d="M53 22c20 0 32 12 35 26l10 14-8 1 3 8C82 84 68 90 53 90S24 84 13 71l3-8-8-1 10-14c3-14 15-26 35-26z"
  fill="#a9a6bd"
/>
<path
  d="M17 58c4-16 22-20 36-10 14-10 32-6 36 10-8 10-24 12-36 2-12 10-28 8-36-2z"
  fill="#38334d"
/>
<path d="M28 38c5-3 11-3 16 0M62 35c5-5 12-5 17-1" stroke="#fff" stroke-width="4" />
<Eye x={37} y={54} r={8.5} lid="#6e6987" droop={0.42} tilt={8} look={[0.42, 0.15]} />
<Eye x={69} y={54} r={8.5} lid="#6e6987" droop={0.3} tilt={-8} look={[0.42, 0.1]} />
<path
  d="M53 59c9 0 20 8 20 16 0 9-10 13-20 13s-20-4-20-13c0-8 11-16 20-16z"
  fill="#fff"
  stroke="none"
/>
<path d="M39 74c10 5 22 3 30-4-1 9-7 14-15 14-7 0-12-4-15-10z" fill="#fff" stroke-width="2.500" />
<path d="M48 77v6M55 77v7M62 75v6" stroke-width="1.600" />
<path d="M47 64c3-2 9-2 12 0 0 4-3 6-6 6s-6-2-6-6z" fill={INK} />
{#if !bare}<g transform="translate(104 64) scale(1.150)">
    <TinyCard x={0} y={0} turn={14} />
  </g><Sparkle x={106} y={30} />{/if}
<circle cx="101" cy="82" r="6" fill="#4a4560" />
