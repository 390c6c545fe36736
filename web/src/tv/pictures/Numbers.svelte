<!-- A calculator overheats on a very easy sum. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Glyph from './Glyph.svelte';
</script>

<path d="M78 22c-8-2-8-12 0-13 1-9 14-10 17-3 9-3 16 7 9 13-1 8-11 9-15 5z" fill="#d9d2ea" />
<Limb d="M30 74C10 76 6 58 20 46" colour="#7fd8ff" />
<Limb d="M92 76c12 4 18-2 19-10" colour="#7fd8ff" />
<Limb d="M48 102v11h-8M74 102l2 11h8" colour="#7fd8ff" />
<g transform="rotate(-6 60 60)">
  <rect x="27" y="14" width="67" height="92" rx="10" fill="#5b6cf5" />
  <rect x="34" y="21" width="53" height="19" rx="4" fill="#d6f5b0" />
  <path
    d="M39 27c3-3 7-1 5 3l-5 5h6M48 31h5m-2.500-2.500v5M56 27c3-3 7-1 5 3l-5 5h6M66 29.500h5m-5 4h5"
    stroke-width="2"
  />
  <path d="M82 26h-5l-1 4c8-2 8 7 0 5" stroke="#e8283c" stroke-width="2.400" />
  <Eye x={47} y={54} r={10} lid="#3f4cc4" droop={0.5} tilt={-12} look={[0.1, 0.3]} />
  <circle cx="73" cy="54" r="11.500" fill="#fff" />
  <path
    d="M72 54a1.800 1.800 0 0 1 3.600 0 4 4 0 0 1-8 0 6.200 6.200 0 0 1 12.400 0 8 8 0 0 1-6 7.500"
    stroke-width="2"
  />
  <path d="m47 71 5-2 5 3 5-3 5 3 5-2" />
  <g fill="#fff" stroke-width="2.200">
    <path d="M36 79h10v8H36zM50 79h10v8H50zM36 91h10v8H36zM50 91h10v8H50zM64 91h10v8H64z" />
    <path d="M64 79h10v8H64z" fill={INK} />
    <path d="M78 79h9v20h-9z" fill="#ff9430" />
  </g>
</g>
<Glyph sign="7" x={11} y={20} size={26} turn={-18} fill="#ff8fb8" />
<Glyph sign="3" x={109} y={44} size={24} turn={16} fill="#a5e635" />
<Glyph sign="%" x={13} y={99} size={22} turn={-10} fill="#ff9430" />
