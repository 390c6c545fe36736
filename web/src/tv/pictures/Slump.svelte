<!-- A body that has become one with the sofa. Its head is laid over it. -->
<script lang="ts">
  import { GOLD } from '../../art/palette';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
  import Glyph from './Glyph.svelte';
</script>

<path d="M18 102h9l-2 10h-5zM93 102h9l-2 10h-5z" fill="#8a5429" />
<path d="M14 84V56c0-10 6-14 14-14 20 4 44 4 64 0 8 0 14 4 14 14v28z" fill="#ee3b3b" />
<path d="M26 56h.100M94 56h.100" stroke="#a81f2d" stroke-width="4" />
<path d="M14 90h92v13H14z" fill="#a81f2d" />
<path d="M18 78c24 6 60 6 84 0v13c-24 5-60 5-84 0z" fill="#ff7061" />
<path
  d="M3 74c0-12 19-12 19 0v29H7V81c-3-2-4-4-4-7zM117 74c0-12-19-12-19 0v29h15V81c3-2 4-4 4-7z"
  fill="#ee3b3b"
/>
<Limb d="M44 68C32 72 22 58 12 62c-6 3-7 12-6 22M78 68c8 2 10 8 9 14" colour="#1fcfb2" />
<Limb d="M53 86c-10 4-11 12-12 23M69 86c10 4 10 12 13 23" colour="#5b6cf5" />
<path d="M44 60h34c4 10 4 20 0 27-10 4-24 4-34 0-4-7-4-17 0-27z" fill="#1fcfb2" />
<path d="M46 116H30c-3-10 16-14 16-4zM77 116h16c3-10-16-14-16-4z" fill="#fff" />
<path d="m52 73 19 2-11 13z" fill={GOLD} stroke-width="2" />
<path d="m52 73 19 2" stroke="#c98a4b" stroke-width="3.500" />
<path d="M58 79h.100M63 80h.100" stroke="#ee3b3b" />
<Glyph sign="z" x={90} y={28} size={14} turn={10} fill="#d9d2ea" />
<Glyph sign="Z" x={104} y={16} size={20} turn={16} fill="#d9d2ea" />
<Sparkle x={20} y={24} /><Sparkle x={36} y={8} size={0.7} />
