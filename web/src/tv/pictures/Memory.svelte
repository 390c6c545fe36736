<!-- A goldfish with a string round its tail cannot think what it was for. -->
<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
  import Glyph from './Glyph.svelte';
</script>

<path
  d="M30 34C16 43 8 56 8 72c0 20 11 35 26 43h42c15-8 26-23 26-43 0-16-8-29-22-38z"
  fill="#e3f8ff"
/>
<path
  d="M14 52c9-5 13 4 22 0s12 3 20 0 12 3 20 0 12 3 20 0c4 6 6 13 6 20 0 20-11 35-26 43H34C19 107 8 92 8 72c0-7 2-14 6-20z"
  fill="#4fc3ff"
/>
<path d="M24 107c9-5 18-1 30-3s22-2 32 3l-10 8H34z" fill="#ffe3b3" />
<rect x="25" y="27" width="60" height="9" rx="4.500" fill="#fff" />
<path
  d="M38 80C30 78 26 68 18 67c-2 6 0 11 3 15-3 4-3 9 0 14 8-2 10-10 17-11zM48 66c0-10 10-13 21-7"
  fill="#ff6b35"
/>
<path d="M35 82c5-15 17-23 30-23 14 0 24 10 24 21S79 100 65 100c-13 0-25-6-30-18z" fill="#ff9430" />
<path d="M56 86c-6 0-10 4-10 9 6 1 11-2 12-6" fill="#ff6b35" stroke-width="2.500" />
<path d="M38 77c-7-8-1-13 2-8s1 8-2 8c8-6 13 0 7 2zm0 1v10" stroke="#fff" stroke-width="2.500" />
<Eye x={63} y={73} r={9} lid="#ff6b35" droop={0.4} look={[0.2, 0.1]} pupil={0.33} />
<Eye x={81} y={71} r={8} lid="#ff6b35" droop={0.4} look={[0.3, 0.1]} pupil={0.33} />
<ellipse cx="77" cy="89" rx="4.500" ry="4" fill={INK} stroke="#ff6f9c" stroke-width="2.500" />
<circle cx="93" cy="59" r="2.500" fill="#fff" stroke-width="2" />
<circle cx="98" cy="47" r="4" fill="#fff" stroke-width="2.500" />
<circle cx="100" cy="20" r="18" fill="#fff" />
<Glyph sign="?" x={100} y={20} size={27} turn={10} fill={GOLD} />
<Sparkle x={14} y={18} size={1.1} />
