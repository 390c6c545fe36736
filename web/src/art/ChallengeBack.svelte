<!-- The purple back of a challenge, as wide as its parent: a stopwatch in a sweatband. -->
<script lang="ts">
  import { GOLD } from './palette';
  import CardFrame from './parts/CardFrame.svelte';
  import Eye from './parts/Eye.svelte';
  import Sparkle from './parts/Sparkle.svelte';
  import Sticker from './parts/Sticker.svelte';
</script>

<CardFrame colour="#7a3fd1">
  <span class="border"></span>
  <span class="art">
    <Sticker>
      <path d="M54 14h12v14H54zM88 28l8-8 9 9-8 8z" fill="#d9d2ea" />
      <rect x="46" y="4" width="28" height="12" rx="4" fill={GOLD} />
      <circle cx="60" cy="70" r="45" fill={GOLD} />
      <circle cx="60" cy="70" r="35" fill="#fff" />
      <path
        d="M19 46 4 36l-2 14zM17 52 2 60l10 8zM22 42c24-6 52-6 76 0l7 15c-28-7-62-7-90 0z"
        fill="#ee3b3b"
      />
      <path d="M22 48c24-5 52-5 76 0" stroke="#fff" />
      <Eye x={46} y={68} r={10} lid="#d9d2ea" droop={0.33} tilt={20} look={[0.15, 0.15]} />
      <Eye x={74} y={68} r={10} lid="#d9d2ea" droop={0.33} tilt={-20} look={[-0.15, 0.15]} />
      <rect x="46" y="85" width="28" height="11" rx="5" fill="#fff" />
      <path d="M53 86v9M60 86v9M67 86v9" stroke-width="2" />
      <path d="M108 62c-7 10-6 15 0 15s7-5 0-15z" fill="#7fd8ff" />
      <Sparkle x={18} y={16} />
    </Sticker>
  </span>
  <span class="name"></span>
</CardFrame>

<style>
  span {
    position: absolute;
  }
  .border {
    inset: -2cqw;
    border: 7cqw solid var(--paper);
    border-radius: 12cqw;
    box-shadow: inset 0 0 0 2cqw var(--ink);
  }
  .art {
    inset: 18cqw 10cqw auto;
  }
  .name::before {
    content: 'SFIDA';
  }
  .name {
    inset: 98cqw 0 auto;
    color: var(--yellow);
    font-size: 24cqw;
    text-shadow: var(--text-edge);
    rotate: -4deg;
  }
</style>
