<!-- A pigeon wearing the slice of bread that it was eating. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M22 104c2-20 4-36 4-56 0-44 48-44 48 0 0 20 2 36 4 56z" fill="#a3acd1" />
<path d="M12 76c-4-14 14-16 14-12 12 12 36 12 48 0 0-4 18-2 14 12l-4 4v16H16V80z" fill="#c98a45" />
<path d="M20 72c18 12 42 12 60 0l-3 7v11H23V79z" fill="#ffe9c7" stroke="none" />
<path d="M46 15c-2-5-5-7-8-7M52 15c0-5 2-8 5-9" />
<Eye x={35} y={40} r={10} lid="#7d86b0" look={[-0.2, 0]} pupil={0.36} white="#ffb53d" />
<Eye x={65} y={40} r={10} lid="#7d86b0" look={[0.2, 0]} pupil={0.36} white="#ffb53d" />
<path d="M42 53h16l-8 14z" fill="#ff9db8" /><path
  d="M42 53c0-8 8-6 8-3 0-3 8-5 8 3z"
  fill="#fff"
  stroke-width="2.500"
/>
