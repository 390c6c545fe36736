<!-- A horned goose, delighted to be giving someone two turns. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';

  /** Without the badge, for its act. */
  const { bare = false }: { bare?: boolean } = $props();
</script>

<Limb d="M22 100C6 96 6 82 12 70" colour="#d41f3a" />
<path d="m17 56 4 19-17-5z" fill="#d41f3a" />
<path
  d="M32 24C22 20 20 10 23 2c4 7 10 9 18 11zM56 12c6-1 10-4 13-10 4 8 2 16-4 21z"
  fill="#d41f3a"
/>
<path
  d="M28 38c0-18 10-27 22-27 14 0 22 10 22 24 0 12-10 18-12 28-1 10 18 14 18 32 0 14-12 22-30 22-16 0-28-10-30-30 6 4 14 2 18-2 8-12-8-28-8-47z"
  fill="#fff"
/>
<path d="M34 97c4 10 18 12 26 2M41 99c3 2 7 2 10 0" />
<path d="M62 42c10-2 24 4 38 14-12 8-32 6-42-2z" fill="#8f1230" />
<path d="m69 41 3 7 5-8 4 6 4-8 4 5 3-7" fill="#fff" stroke-width="2" />
<path d="M58 52c12 4 26 4 42 3-2 9-32 15-42 3z" fill="#ff9d1f" />
<path d="M54 46c4-14 12-16 22-16 10 0 20-4 30-5 2 8-18 14-32 16-8 1-12 6-16 12z" fill="#ff9d1f" />
<path d="M76 34h3" stroke-width="2.500" />
<Eye
  x={46}
  y={32}
  r={9.5}
  lid="#d9d2ea"
  droop={0.4}
  tilt={24}
  look={[0.25, 0.2]}
  pupil={0.34}
  white="#ffe14d"
/>
<path d="m36 23 21 11" stroke-width="5" />
{#if !bare}<path
    d="m96 70 6 7 9-1 1 9 7 6-5 8 2 9-9 2-4 8-8-4-9 3-3-8-9-4 3-8-4-9 8-4 2-9 9 1z"
    fill="#ffd23a"
  />
  <path d="m84 93 7 8m0-8-7 8M96 88c2-7 13-5 11 2-1 4-8 8-10 13h11" stroke-width="3.800" />{/if}
<path d="m107 40 9-2M108 47l8 2" />
