<!-- The winner's cup, the only one at the table with its eyes wide open. As wide as its parent. -->
<script lang="ts">
  import { GOLD, INK } from './palette';
  import Eye from './parts/Eye.svelte';
  import Limb from './parts/Limb.svelte';
  import Sparkle from './parts/Sparkle.svelte';
  import Sticker from './parts/Sticker.svelte';
</script>

<Sticker>
  <Limb d="M30 26C2 18 6 60 38 62M90 26c28-8 24 34-8 36" colour={GOLD} />
  <path d="M53 76h14c0 12 2 18 12 22H41c10-4 12-10 12-22z" fill="#f0a91c" />
  <path d="M27 14h66c2 40-8 66-33 66S25 54 27 14z" fill={GOLD} />
  <path d="M34 24c0 12 0 20 3 30" stroke="#fff4c2" stroke-width="4" />
  <rect x="22" y="7" width="76" height="11" rx="5" fill="#ffe27a" />
  <rect x="32" y="97" width="56" height="19" rx="4" fill="#7a3fd1" />
  <path d="M50 103h20v7H50z" fill={GOLD} stroke-width="2" />
  <Eye x={50} y={37} r={9.5} lid={GOLD} pupil={0.5} /><Eye
    x={72}
    y={37}
    r={9.5}
    lid={GOLD}
    pupil={0.5}
  />
  <path d="M47 53h28c0 21-28 21-28 0z" fill={INK} />
  <path d="M50 55h22l-1 4H51z" fill="#fff" stroke="none" />
  <Sparkle x={14} y={86} size={1.2} /><Sparkle x={104} y={80} />
</Sticker>
