<!-- A face-down card, as wide as its parent. -->
<script lang="ts">
  import Logo from './Logo.svelte';
  import { INK } from './palette';
  import CardFrame from './parts/CardFrame.svelte';

  const SPIRAL =
    'M50 70a5 5 0 0 1 10 0 15 15 0 0 1-30 0 25 25 0 0 1 50 0 35 35 0 0 1-70 0 45 45 0 0 1 90 0 55 55 0 0 1-110 0 65 65 0 0 1 130 0 75 75 0 0 1-150 0 85 85 0 0 1 170 0';
</script>

<CardFrame colour="#ff6b35">
  <svg viewBox="0 0 100 142" fill="none">
    <path d="M0 0h100v142H0z" fill="#ff6b35" />
    <path d={SPIRAL} stroke="#d9342b" stroke-width="10" stroke-linecap="round" />
    <rect x="0" y="0" width="100" height="142" rx="11" stroke="#fff8e7" stroke-width="11" />
    <rect x="5.500" y="5.500" width="89" height="131" rx="5" stroke={INK} stroke-width="2" />
  </svg>
  <span><Logo /></span>
</CardFrame>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    scale: 1.02;
  }
  span {
    position: absolute;
    top: 50cqw;
    left: -1cqw;
    width: 97cqw;
    rotate: -32deg;
  }
</style>
