<!-- The game's name, whose O has drawn the wrong card. As wide as its parent. -->
<script lang="ts">
  import { GOLD, INK } from './palette';
  import Eye from './parts/Eye.svelte';

  const LETTERS =
    'M24 76 19 26l25-3M22 52l18-2M53 76l15-52h3l14 51M60 62h18M94 22l32 2M110 24l-2 50M136 31l32-4M152 30l4 47M250 20l-4 34M244 76h0';
  const FACE =
    'M173 50c0-19 12-30 28-30s28 11 28 30v24a4.500 4.500 0 0 1-9 0c0-3-4-3-4 1v12a5 5 0 0 1-10 0v-4c0-4-5-4-5 0a5 5 0 0 1-10 0c0-10-18-9-18-33z';
</script>

<svg
  viewBox="0 2 270 104"
  role="img"
  aria-label="FATTO!"
  fill="none"
  stroke={INK}
  stroke-width="4"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <g stroke="#fff">
    <path d="{LETTERS}M30 50h210" stroke-width="31" />
    <path d={LETTERS} stroke-width="31" transform="translate(0 5)" />
    <path d={FACE} stroke-width="12" transform="translate(0 4)" />
    <path d={FACE} stroke-width="12" />
  </g>
  <path d={LETTERS} stroke-width="23" transform="translate(0 5)" />
  <path d={LETTERS} stroke-width="23" />
  <path d={LETTERS} stroke-width="14" stroke={GOLD} />
  <path
    d="m17 32-1-8 10-1M64 28l2-6M92 19l12 1M135 28l10-1M248 18l-1 8"
    stroke="#fff4c2"
    stroke-width="3"
  />
  <path d={FACE} fill={INK} transform="translate(0 4)" />
  <path d={FACE} fill="#a5e635" />
  <g stroke-width="3">
    <Eye
      x={190}
      y={45}
      r={9.5}
      lid="#7cc224"
      droop={0.52}
      tilt={-10}
      look={[0, 0.32]}
      pupil={0.33}
      white="#ff8f94"
    />
    <Eye
      x={212}
      y={43}
      r={11}
      lid="#7cc224"
      droop={0.4}
      tilt={8}
      look={[0.1, 0.25]}
      pupil={0.3}
      white="#ff8f94"
    />
    <path d="M203 63v7c0 8 11 8 11 0v-10" fill="#ff6f9c" />
    <path d="M187 61c9 5 22 4 31-3" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
