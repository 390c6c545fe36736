<!-- La Gazza, a masked magpie with someone's ring. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
</script>

<path
  d="M10 104c2-16 10-26 10-48 0-14 4-22 10-28l-9-11 16 4-1-12 13 10c18 0 25 14 25 35 0 20 8 32 10 50z"
  fill="#33305a"
/>
<path d="M10 104c2-12 6-19 8-28 9 4 13 16 12 28z" fill="#2f9bff" />
<path d="M30 104c-2-18 6-30 21-30s25 12 25 30z" fill="#fff" />
<path d="m21 45-13-6 2 11-4 9 15-6z" fill="#f5453f" />
<path d="M20 40c14-10 40-10 53-3l2 17c-10 4-18 1-23-2-8 7-22 8-32 3z" fill="#f5453f" />
<Eye x={39} y={45} r={8} lid="#33305a" droop={0.3} tilt={14} look={[0.4, 0.15]} />
<Eye x={62} y={43} r={7} lid="#33305a" droop={0.3} tilt={-14} look={[0.4, 0.15]} />
<path d="M48 64c6 10 22 8 33 2z" fill="#e87f1c" />
<circle cx="70" cy="72" r="7" stroke-width="8" />
<circle cx="70" cy="72" r="7" stroke="#ffe066" stroke-width="3.500" />
<path d="M45 62c4-14 28-13 44 3-14 2-32 2-44-3z" fill="#ffb53d" />
<path d="m62 79 4-3h8l4 3-8 8z" fill="#7ff0ff" stroke-width="2" />
<Sparkle x={84} y={42} size={0.85} fill="#fff" />
