<!-- While everyone holds still, a fly has the stage to itself. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Prop from './Prop.svelte';
</script>

<span>
  <Prop box="0 0 50 44">
    <path d="m16 34-3 8M24 36v7M31 34l3 8" />
    <ellipse cx="22" cy="27" rx="16" ry="11" fill={INK} />
    <path
      d="M24 19C4 22-2 4 10 4c7 0 12 7 14 15zM25 19C14 4 28-4 32 4c2 5-2 11-7 15z"
      fill="#dff7ff"
    />
    <Eye x={37} y={24} r={8} lid="#7d7599" droop={0.5} white="#ff8f94" look={[0.2, 0.3]} />
  </Prop>
</span>

<style>
  span {
    position: absolute;
    bottom: 5.6em;
    left: 50%;
    width: 2.2em;
    pointer-events: none;
    animation: dawdle 6s ease-in-out infinite;
  }
  @keyframes dawdle {
    0% {
      transform: translate(-18em, 0);
    }
    10% {
      transform: translate(-6em, 2em) rotate(20deg);
    }
    18%,
    36% {
      transform: translate(-2em, -0.2em);
    }
    46% {
      transform: translate(3em, 3em) rotate(360deg);
    }
    56%,
    84% {
      transform: translate(8em, 0) rotate(360deg);
    }
    100% {
      transform: translate(18em, -3em) rotate(340deg);
    }
  }
</style>
