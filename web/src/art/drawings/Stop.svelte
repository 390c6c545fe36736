<!-- A traffic warden's white glove, moustache and whistle included. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M38 8h44l31 31v44l-31 31H38L7 83V39z" fill="#b5152b" />
<path d="M41 15h38l27 27v38l-27 27H41L14 80V42z" stroke="#fff" stroke-width="2.500" />
<path d="M42 102h42v16H42z" fill="#27408f" />
<path
  d="M42 103C34 94 22 82 12 66c-5-10 7-16 14-7l7 8-3-45c0-10 14-11 15-1l3 24 1-36c1-10 15-10 15 0l1 35 5-30c2-10 16-8 14 2l-3 32 7-19c4-9 16-5 13 4-4 14-7 24-7 38 0 14-4 24-10 32z"
  fill="#fff"
/>
<path d="M88 58c1 18 0 30-9 43.500h4c7-10 10-20 9.500-33z" fill="#d9d2ea" stroke="none" />
<Eye x={52} y={63} r={8} lid="#d9d2ea" droop={0.36} tilt={22} look={[0.15, 0.15]} />
<Eye x={75} y={63} r={8} lid="#d9d2ea" droop={0.36} tilt={-22} look={[-0.15, 0.15]} />
<path d="m43 53 16 7M84 53l-16 7" stroke-width="4.500" />
<path d="M60 85h22c14-2 16 19 2 20-6 0-10-4-10-10H60z" fill="#ffc933" />
<circle cx="83" cy="95" r="2.500" fill={INK} stroke="none" />
<path
  d="M63 77c-6-5-11-1-15 3-3 3-7 2-9-1 0 11 16 13 24 5 8 8 24 6 24-5-2 3-6 4-9 1-4-4-9-8-15-3z"
  fill={INK}
/>
<ellipse cx="63" cy="74" rx="5" ry="4" fill="#ff9d9d" stroke-width="2.500" />
