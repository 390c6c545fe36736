<!-- A mug juggles a sock, an apple and a key, and spills. -->
<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
</script>

<Limb d="M48 104l-4 10h-8M70 104l4 10h8" colour="#fff" />
<Limb d="M34 86C18 88 10 78 9 66" colour="#fff" />
<Limb d="M84 96c18 2 26-10 27-28" colour="#fff" />
<Limb d="M84 66c18-4 18 22 0 20" colour={GOLD} />
<path d="M30 56h58v36c0 10-6 15-15 15H45c-9 0-15-5-15-15z" fill={GOLD} />
<path d="M80 62h6v30c0 7-3 11-9 13 2-4 3-8 3-13z" fill="#f0a91c" stroke="none" />
<ellipse cx="59" cy="56" rx="29" ry="7" fill="#8a5429" />
<path d="M33 59c-1 6-2 14 3 14s3-8 5-12" fill="#8a5429" stroke-width="2.500" />
<Eye x={50} y={76} r={9} lid="#f0a91c" look={[-0.35, -0.4]} pupil={0.36} />
<Eye x={71} y={76} r={9} lid="#f0a91c" look={[0.35, -0.4]} pupil={0.36} />
<path d="M60 94c2 10 13 7 10-2" fill="#ff6f9c" stroke-width="2.500" />
<path d="M48 92c7 3 16 3 25-1" />
<g transform="rotate(24 20 32)">
  <path d="M16 10h15v28c0 10-8 12-22 12-9 0-9-12 0-13l7-2z" fill="#fff" />
  <path d="M16 17h15v6H16z" fill="#1fcfb2" stroke-width="2" />
  <path d="M10 37c-10 1-10 13 0 13 2-4 2-9 0-13z" fill="#1fcfb2" />
</g>
<path d="M62 13c-10-6-17 2-15 12s8 15 15 12c7 3 13-2 15-12s-5-18-15-12z" fill="#ee3b3b" />
<path d="M62 13c0-8 6-12 13-11-1 7-6 9-13 11z" fill="#a5e635" stroke-width="2.500" />
<path d="M53 19c-1 2-1 4-1 6" stroke="#ffd9d9" />
<g transform="rotate(-24 100 34)">
  <path d="M96 28h8v12h7v5h-7v3h7v6H96z" fill="#d9d2ea" />
  <circle cx="100" cy="21" r="11" fill="#d9d2ea" />
  <circle cx="100" cy="19" r="3" fill={INK} />
</g>
