<!-- An octopus in a lifebelt helps itself to a card. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
  import TinyCard from '../parts/TinyCard.svelte';

  /** Without the card, for its act. */
  const { bare = false }: { bare?: boolean } = $props();
</script>

<Limb d="M30 84C12 80 20 62 12 56 6 52 2 58 5 62" colour="#ff8fb8" />
<Limb d="M90 82c16-4 10-22 14-36" colour="#ff8fb8" />
{#if !bare}<TinyCard x={104} y={26} turn={16} />{/if}
<Limb d="M104 47c1-5-1-8-5-8" colour="#ff8fb8" />
<ellipse cx="60" cy="84" rx="43" ry="21" fill="#fff" />
<path
  d="M36 78C24 66 22 54 24 42 27 20 42 10 58 10s30 10 32 32c1 12 0 24-8 36-10 9-36 9-46 0z"
  fill="#ff8fb8"
/>
<path d="M33 34c2-7 7-12 13-15" stroke="#ffd6e6" stroke-width="4" />
<path d="M72 21h.100M80 29h.100M70 29h.100" stroke="#e0568d" stroke-width="5" />
<Eye x={45} y={49} r={11} lid="#e0568d" look={[0.25, -0.2]} pupil={0.33} />
<Eye x={71} y={47} r={12.5} lid="#e0568d" look={[0.3, -0.25]} pupil={0.3} />
<path d="M49 75c0-14 20-15 20-1 0 5-20 6-20 1z" fill={INK} />
<path d="M53 76c2-4 10-5 12 0z" fill="#ff5a6e" stroke="none" />
<path
  d="m18 80 18-2c2 3 6 4 10 5l-8 19c-12-4-23-11-20-22zM102 80l-20-2c-2 3-6 4-10 5l10 19c12-4 23-11 20-22z"
  fill="#ee3b3b"
/>
<path
  d="M4 106c6 0 9-3 11-7 4 8 18 8 22 0 4 8 19 8 23 0 4 8 19 8 23 0 4 8 18 8 22 0 2 4 5 7 11 7-2 8-8 11-16 11H20c-8 0-14-3-16-11z"
  fill="#2f7df6"
/>
<path d="M14 22c-6 8-5 13 0 13s6-5 0-13z" fill="#a8ecff" stroke-width="2.500" />
