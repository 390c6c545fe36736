<!-- A hand mirror blows a raspberry as an arrow bounces off it. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
</script>

<g transform="rotate(12 72 60)">
  <path d="M68 84h14l-2 12 4 16c0 10-18 10-18 0l4-16z" fill="#ffc933" />
  <path d="M65 10c0-11 20-11 20 0" fill="#ffc933" />
  <ellipse cx="75" cy="48" rx="37" ry="42" fill="#ffc933" />
  <ellipse cx="75" cy="48" rx="28" ry="33" fill="#c9f4ff" />
  <path d="M52 38 72 18l9 0-31 32z" fill="#fff" stroke="none" />
  <Eye x={64} y={40} r={9} lid="#7fd0ee" droop={0.4} tilt={6} look={[-0.35, 0.2]} />
  <path d="m93 35-12 5 12 5" stroke-width="3.500" />
  <path d="M66 59v9c0 13 18 13 18 0v-10" fill="#ff6f9c" />
  <path d="M60 55c8 6 22 6 30-1M75 61v8" />
</g>
<Limb d="M4 94c12-6 24-14 33-28C30 54 24 44 17 34" colour="#ee3b3b" />
<path d="m5 16 25 13-22 15z" fill="#ee3b3b" />
<Sparkle x={40} y={68} size={1.7} fill="#fff" /><Sparkle x={104} y={100} />
