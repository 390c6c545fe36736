<!-- A moka pot that has had too much of its own coffee. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
  import Limb from '../parts/Limb.svelte';
</script>

<Limb d="M72 33h12v22" colour="#4a4560" />
<circle cx="49" cy="12" r="5" fill="#4a4560" />
<path d="m32 72-10 32h54L66 72z" fill="#bfc4d9" /><path
  d="m42 78-3 24M56 78l3 24"
  stroke-width="2"
/>
<path d="M10 28h64l-7 42H31l-5-26z" fill="#e4e8f5" /><path d="m24 28 25-12 25 12z" fill="#bfc4d9" />
<path d="M30 70h38v8H30z" fill="#4a4560" />
<Eye x={39} y={44} r={9} lid="#bfc4d9" pupil={0.24} /><Eye
  x={60}
  y={43}
  r={10.5}
  lid="#bfc4d9"
  pupil={0.2}
/>
<path d="m39 61 4-2 4 4 4-4 4 4 4-2" stroke-width="2.500" />
