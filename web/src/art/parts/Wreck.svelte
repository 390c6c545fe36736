<!-- What the night has done to a portrait: one more thing for each mark. It lies over any face. -->
<script lang="ts">
  import { GOLD, INK } from '../palette';
  import Sparkle from './Sparkle.svelte';

  const { marks }: { marks: number } = $props();
</script>

<!-- The haze rises. -->
<g transform="translate(0 {6 - Math.min(marks, 7) * 2})" fill="#f1ecff" stroke-width="2.500">
  <path d="M-4 72c8-8 18-2 17 6 9-3 15 4 13 10 8-2 13 4 12 26H-4z" />
  <path d="M104 68c-9-6-18 0-16 9-9-2-14 5-12 11-8-1-12 5-11 26h39z" />
</g>
<!-- A traffic cone, from who knows where. -->
<g transform="translate(39 30) rotate(-24)">
  <path d="M-14 0-4-27h8L14 0z" fill="#ff7a1a" />
  <path d="m-10-10 3-9H7l3 9z" fill="#fff" stroke-width="2" />
  <rect x="-20" y="-2" width="40" height="6" rx="2" fill="#ff7a1a" />
</g>
{#if marks >= 2}
  <!-- Friends had a marker. -->
  <path
    d="M54 73c-6-9-12 2-19 2-3 0-5-3-3-6-8 8 6 19 22 8 16 7 28-7 18-13 3 3 1 6-2 7-6 1-12-7-16 2z"
    transform="rotate(-8 54 73)"
    fill={INK}
    stroke="#fff"
    stroke-width="1.200"
  />
{/if}
{#if marks >= 3}
  <!-- They slept on the pizza. -->
  <g transform="translate(77 33) rotate(12)" stroke-width="2.500">
    <path d="M-12-8h24L3 18c0 9-6 9-6 0z" fill={GOLD} />
    <rect x="-14" y="-13" width="28" height="7" rx="3.500" fill="#d98a3d" />
    <path d="M-4-1h0M4 2h0M-1 9h0" stroke="#e0332b" stroke-width="5" />
  </g>
{/if}
{#if marks >= 4}
  <Sparkle x={14} y={48} /><Sparkle x={58} y={12} size={0.8} /><Sparkle x={87} y={62} size={0.8} />
{/if}
{#if marks >= 5}
  <!-- Something has begun to grow. -->
  <g transform="translate(23 86) rotate(-10)" stroke-width="2.500">
    <path d="M-3 0v-12h6V0" fill="#fff" />
    <path d="M-11-11c0-15 22-15 22 0z" fill="#e0332b" />
    <path d="M-4-15h0M3-17h0" stroke="#fff" stroke-width="3.500" />
  </g>
{/if}
