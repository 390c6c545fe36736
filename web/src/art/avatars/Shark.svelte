<!-- A shark, pleased to meet you. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M42 24C46 12 54 6 64 5c-3 7-3 14-1 21z" fill="#3f8be0" />
<path d="M12 104C8 56 24 20 50 20s42 36 38 84z" fill="#5aa9f5" />
<path d="M16 104c-2-32 10-52 34-52s36 20 34 52z" fill="#fff" stroke="none" />
<Eye x={33} y={43} r={7.5} lid="#3f8be0" look={[0.2, 0]} /><Eye
  x={67}
  y={43}
  r={7.5}
  lid="#3f8be0"
  look={[-0.2, 0]}
/>
<path d="M24 62c16 3 36 3 52 0-2 32-50 32-52 0z" fill="#a81f3d" />
<path
  d="m27 63 6 9 5-8 6 9 6-9 6 9 6-9 5 8 6-9M37 83l4-6 5 8 4-7 4 7 5-8 4 6"
  fill="#fff"
  stroke-width="2"
/><path d="M46 48h.100M54 48h.100" />
