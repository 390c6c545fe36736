<!-- Lola Bluff, who looks over her sunglasses and gives nothing away. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import TinyCard from '../parts/TinyCard.svelte';
</script>

<path
  d="M20 84C6 80 6 68 12 61 4 50 10 38 17 35c-1-14 10-22 20-20 6-9 22-9 28 0 12-1 20 9 18 20 9 5 11 18 5 26 6 8 4 20-8 23z"
  fill="#e2372b"
/>
<path d="M24 104c0-12 8-15 18-16V76h16v12c10 1 18 4 18 16z" fill="#c98a5e" />
<path d="M41 86c6 3 12 3 18 0" stroke-width="5" />
<circle cx="25" cy="72" r="6" stroke="#ffd23a" />
<path d="M25 46c14-1 28-8 34-18 3 8 9 14 16 17 2 24-10 38-25 38S23 70 25 46z" fill="#dc9f72" />
<path d="M24 33c4-8 10-10 16-9M68 23c4 1 7 4 8 8" stroke="#ff8a6b" stroke-width="2.500" />
<Eye x={38} y={50} r={7} lid="#a56bf2" droop={0.46} look={[0.35, 0.2]} />
<Eye x={62} y={49} r={7} lid="#a56bf2" droop={0.3} tilt={-8} look={[0.35, 0.1]} />
<path d="m31 49-4-3M69 46l4-3" stroke-width="2.500" />
<path
  d="M24 55l23 3c0 11-21 12-23-3zM76 55l-23 3c0 11 21 12 23-3zM47 59h6"
  fill={INK}
  stroke-width="2"
/>
<path d="m32 59 2 3M61 60l2 3" stroke="#fff" stroke-width="1.500" />
<path d="M41 73c3-4 7-4 9-2 3-3 7-3 10 0-3 9-15 9-19 2z" fill="#f5173f" stroke-width="2" />
<path d="m43 73.500 15-1M65 70h0" stroke-width="2" />
<g transform="scale(.7)">
  <TinyCard x={101} y={121} turn={4} /><TinyCard x={115} y={119} turn={28} />
</g>
