<!-- A three-eyed owl sees three cards in its crystal ball. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
  import TinyCard from '../parts/TinyCard.svelte';
</script>

<path
  d="M22 50C18 36 20 20 16 6c10 2 18 6 23 9 13-6 29-6 42 0 5-3 13-7 23-9-4 14-2 30-6 44 8 18 6 40-6 52H28C16 90 14 68 22 50z"
  fill="#b9773f"
/>
<path
  d="M60 34C48 24 24 30 24 48c0 14 16 20 36 16 20 4 36-2 36-16 0-18-24-24-36-14z"
  fill="#ffe3b3"
  stroke="none"
/>
<Eye x={42} y={45} r={12.5} lid="#8a5229" droop={0.45} look={[0.2, 0.3]} white="#ffd23a" />
<Eye x={78} y={45} r={12.5} lid="#8a5229" droop={0.45} look={[-0.2, 0.3]} white="#ffd23a" />
<Eye x={60} y={22} r={10} lid="#8a5229" pupil={0.48} white="#ff9ad5" />
<path d="M36 117c0-7 4-11 8-12h32c4 1 8 5 8 12z" fill="#ffc933" />
<circle cx="60" cy="85" r="25" fill="#a8ecff" />
<g stroke-width="4.500" transform="translate(60 87) scale(.6)">
  <TinyCard x={-18} y={3} turn={-22} /><TinyCard x={18} y={3} turn={22} /><TinyCard
    x={0}
    y={-2}
    turn={0}
  />
</g>
<path d="M43 75c2-4 5-7 9-8" stroke="#fff" />
<path d="M53 52c3-4 11-4 14 0l-7 13z" fill="#ff8f2b" />
<path
  d="M19 66c-9 14-5 32 10 36 6 1 11-1 11-4l-5-3c5-1 5-5 3-7l-5-1c4-3 2-7-1-8-5-2-9-6-13-13zM101 66c9 14 5 32-10 36-6 1-11-1-11-4l5-3c-5-1-5-5-3-7l5-1c-4-3-2-7 1-8 5-2 9-6 13-13z"
  fill="#8a5229"
/>
<Sparkle x={7} y={44} size={0.8} /><Sparkle x={113} y={36} size={0.8} />
