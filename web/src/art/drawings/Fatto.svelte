<!-- A face so baked that it melts, with smoke coming out of its ears. -->
<script lang="ts">
  import { INK } from '../palette';
  import Eye from '../parts/Eye.svelte';
  import Sparkle from '../parts/Sparkle.svelte';
</script>

<path
  d="M26 58C16 58 13 52 13 48 3 48 1 36 8 33 4 23 17 17 22 25c9-1 11 10 6 14zM94 58c10 0 13-6 13-10 10 0 12-12 5-15 4-10-9-16-14-8-9-1-11 10-6 14z"
  fill="#d9d2ea"
/>
<path d="M58 18C58 10 53 7 48 8M62 18c0-9 4-14 11-14" />
<path
  d="M21 58c0-27 17-42 39-42s39 15 39 42v32a5.500 5.500 0 0 1-11 0c0-4-6-4-6 1v12a6 6 0 0 1-12 0c0-5-7-5-7 0a6 6 0 0 1-12 0c0-5-7-5-7 0v7a6 6 0 0 1-12 0V92c0-9-11-9-11-34z"
  fill="#a5e635"
/>
<path d="M29 38c4-9 11-14 19-16-7 5-11 10-13 17-2 3-7 2-6-1z" fill="#e0ff9a" stroke="none" />
<path d="M91 38c5 9 6.500 14 6.500 22v30c0 5-7 5-7 0z" fill="#7cc224" stroke="none" />
<path d="M33 67c6 4 14 4 20 1" stroke="#5f9e1b" />
<Eye
  x={43}
  y={51}
  r={13}
  lid="#7cc224"
  droop={0.52}
  tilt={-10}
  look={[-0.15, 0.3]}
  pupil={0.33}
  white="#ff8f94"
/>
<circle cx="75" cy="48" r="16" fill="#ffd9d9" />
<path
  d="M75 48a2.500 2.500 0 0 1 5 0 5.500 5.500 0 0 1-11 0 8.500 8.500 0 0 1 17 0 11 11 0 0 1-9 11"
  stroke="#e8283c"
  transform="translate(-1 -1)"
/>
<path d="M37 76c14 3 32 1 47-6 0 13-10 22-24 22-12 0-20-6-23-16z" fill={INK} />
<path d="M47 77.500V84h8v-6.500" fill="#fff" stroke-width="2" />
<path d="M60 85c4-4 12-6 17-3l3 14c2 12-16 15-18 4z" fill="#ff6f9c" />
<path d="m69 86 2 10" stroke-width="2" />
<Sparkle x={11} y={78} /><Sparkle x={111} y={72} size={0.8} /><Sparkle x={88} y={8} size={0.8} />
