<!-- Ciccio Nebbia, happy in his own fog. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<circle cx="18" cy="55" r="6" fill="#ffc49b" /><circle cx="82" cy="55" r="6" fill="#ffc49b" />
<path d="M23 36C10 72 26 88 50 88s40-16 27-52z" fill="#ffc49b" />
<circle cx="66" cy="11" r="6.500" fill="#ffd23a" />
<path d="M24 32c0-25 46-29 52-4z" fill="#3fb65f" />
<path d="M20 31c18-9 42-11 59-5l1 10c-18-5-40-4-59 5z" fill="#ffd23a" />
<path d="M31 28v8M43 25v8M56 24v8M68 24v8" stroke="#d99a12" stroke-width="2" />
<path d="M27 65h3M70 64h3" stroke="#ff8f7a" stroke-width="9" />
<Eye x={37} y={50} r={8} lid="#e8a172" droop={0.5} tilt={-10} look={[-0.3, 0.3]} />
<Eye x={63} y={48} r={9} lid="#e8a172" droop={0.3} tilt={8} look={[0.35, 0.1]} />
<path d="M37 66c8 3 19 3 27-1-2 16-24 16-27 1z" fill="#7a1f3d" />
<path d="M45 68.500V73h6v-4.500" fill="#fff" stroke-width="2" />
<path d="M45 57c-2 7 12 7 10 0" fill="#ff9d80" stroke-width="2.500" />
<path
  d="M-2 76c2-9 15-9 18-1 7-2 13 2 13 8 6-3 13 0 15 5 4-5 12-5 16-1 1-6 8-9 13-7 0-9 11-12 16-6 4-5 11-4 13 0v30H-2z"
  fill="#fff"
/>
<path d="M24 90c3-2 7 0 7 3M66 92c1-4 6-5 9-2" stroke="#b9c6e8" stroke-width="2.500" />
