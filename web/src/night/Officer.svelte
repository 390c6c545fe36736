<!-- A police dog who has heard every excuse, with his paddle up. -->
<script lang="ts">
  import { GOLD, INK } from '../art/palette';
  import Eye from '../art/parts/Eye.svelte';
  import Limb from '../art/parts/Limb.svelte';
  import Sticker from '../art/parts/Sticker.svelte';
</script>

<Sticker>
  <path d="M34 120c0-44 72-44 72 0z" fill="#2f56b8" />
  <path d="m50 92 38 28h12L58 88z" fill="#fff" stroke-width="2.500" />
  <g class="arm">
    <Limb d="M42 106C26 106 20 96 19 84" colour="#2f56b8" />
    <path d="M16 50h5l1 36h-5z" fill="#fff" stroke-width="2.500" />
    <circle cx="18" cy="36" r="17" fill="#fff" /><circle cx="18" cy="36" r="10" fill="#e0332b" />
    <circle cx="19" cy="80" r="7" fill="#d99a52" />
  </g>
  <path
    d="M48 38C34 42 34 74 42 78c8-2 10-20 6-40zM92 38c14 4 14 36 6 40-8-2-10-20-6-40z"
    fill="#7a4a24"
  />
  <path d="M46 36h48c4 30 0 56-24 56S42 66 46 36z" fill="#d99a52" />
  <Eye x={60} y={53} r={7.5} lid="#b87a38" droop={0.5} tilt={10} look={[0.3, 0.3]} />
  <Eye x={81} y={52} r={8.5} lid="#b87a38" droop={0.2} tilt={-12} look={[0.2, 0.1]} />
  <path d="M70 66c-22-4-26 24-12 26 6 0 10-4 12-9 2 5 6 9 12 9 14-2 10-30-12-26z" fill="#ffe3b3" />
  <path d="M63 65h14c0 11-14 11-14 0zM70 73v10" fill={INK} />
  <path d="M47 32 38 18c14-18 50-18 64 0l-9 14z" fill="#fff" />
  <path d="M47 28h46v8H47z" fill="#2f56b8" /><path d="M44 36h52c-6 10-46 10-52 0z" fill={INK} />
  <circle cx="70" cy="18" r="5.500" fill={GOLD} stroke-width="2.500" />
</Sticker>

<style>
  .arm {
    transform-origin: 42px 106px;
    animation: wave 450ms 8 alternate ease-in-out;
  }
  @keyframes wave {
    to {
      rotate: -14deg;
    }
  }
</style>
