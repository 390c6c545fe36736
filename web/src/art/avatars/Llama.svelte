<!-- An unimpressed llama. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path
  d="M32 32C22 22 22 8 27 5c8 4 14 14 14 22zM68 32C78 22 78 8 73 5c-8 4-14 14-14 22z"
  fill="#fff1d6"
/>
<path d="M30 104V72c-10-8-8-22-4-34 6-18 42-18 48 0 4 12 6 26-4 34v32z" fill="#fff1d6" />
<path d="M28 84c14 6 30 6 44 0v11c-14 6-30 6-44 0z" fill="#f2479b" />
<path
  d="M33 32c-6-8 2-15 8-12 3-8 15-8 18 0 6-3 14 4 8 12-4 5-10 3-11 1-3 4-9 4-12 0-1 2-7 4-11-1z"
  fill="#e3a35c"
/>
<Eye x={37} y={47} r={7.5} lid="#e3c08c" droop={0.45} look={[0.3, 0.2]} /><Eye
  x={63}
  y={47}
  r={7.5}
  lid="#e3c08c"
  droop={0.45}
  look={[0.3, 0.2]}
/>
<ellipse cx="50" cy="67" rx="15" ry="13" fill="#e3c08c" />
<path d="M45 70v8h10v-8" fill="#fff" stroke-width="2" /><path
  d="m45 60 5 4 5-4M50 64v5m-9 0c6 2 12 2 18 0"
  stroke-width="2.500"
/>
