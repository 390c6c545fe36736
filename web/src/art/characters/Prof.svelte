<!-- La Prof, an owl who has counted your cards. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path
  d="M14 104c0-14 4-22 3-40-1-12 0-20 3-26L10 28l22 2h36l22-2-10 10c3 6 4 14 3 26-1 18 3 26 3 40z"
  fill="#a8703f"
/>
<path d="M30 104c-2-28 42-28 40 0z" fill="#ffe9c7" stroke="none" />
<path
  d="M50 46c-12-14-29-6-29 10s18 22 29 14c11 8 29 2 29-14s-17-24-29-10z"
  fill="#ffe9c7"
  stroke="none"
/>
<path d="M31 22v11c12-4 26-4 38 0V22z" fill="#38334d" />
<path d="m16 19 34-11 34 11-34 9z" fill="#4d4869" />
<path d="m50 18 24 4v10" stroke="#ffc933" stroke-width="2.500" />
<path d="m74 30-3 9h7z" fill="#ffc933" stroke-width="2" />
<Eye x={36} y={53} r={10} lid="#a8703f" droop={0.4} tilt={10} look={[0, 0.15]} white="#ffd23a" />
<Eye x={64} y={53} r={10} lid="#a8703f" droop={0.2} tilt={-4} pupil={0.36} white="#ffd23a" />
<path
  d="M22 58h25c0 14-25 14-25 0zM53 58h25c0 14-25 14-25 0zM47 59h6"
  fill="#fff6"
  stroke="#d11f3a"
/>
<path d="M44 65c2-5 10-5 12 0l-6 12z" fill="#ff9430" stroke-width="2.500" />
<path d="m50 87-13-6v13zl13-6v13z" fill="#d11f3a" stroke-width="2.500" />
<circle cx="50" cy="87" r="3" fill="#d11f3a" stroke-width="2.500" />
