<!-- An angel and a devil both talk at someone who has stopped following. -->
<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
</script>

<path d="M26 116c-2-34 8-62 34-62s36 28 34 62z" fill="#a5e635" />
<path d="M84 78c5 10 7 22 7 36h-8c2-12 2-24 1-36z" fill="#7cc224" stroke="none" />
<Limb d="M32 104C12 102 14 82 31 80M88 104c20-2 18-22 1-24" colour="#a5e635" />
<Eye x={49} y={78} r={10.5} lid="#7cc224" droop={0.25} look={[-0.45, -0.1]} pupil={0.33} />
<Eye x={72} y={78} r={10.5} lid="#7cc224" droop={0.25} look={[0.45, -0.1]} pupil={0.33} />
<rect x="46" y="96" width="28" height="10" rx="5" fill="#fff" />
<path d="M53 97v8M60 97v8M67 97v8" stroke-width="2" />
<path d="M12 42C2 44-2 34 0 24c6 2 10 6 12 10z" fill="#d9d2ea" />
<ellipse cx="24" cy="9" rx="13" ry="4.500" fill={GOLD} stroke-width="2.500" />
<path d="M8 38c0-12 8-20 19-20s19 8 19 20c0 14-14 20-32 24 3-4 3-6 2-9-5-3-8-8-8-15z" fill="#fff" />
<Eye x={23} y={33} r={6} lid="#d9d2ea" droop={0.45} look={[0.3, 0.35]} />
<Eye x={37} y={33} r={6} lid="#d9d2ea" droop={0.45} look={[0.3, 0.35]} />
<ellipse cx="31" cy="47" rx="4.500" ry="4" fill={INK} />
<path d="M79 25c-4-6-4-12 0-18 2 6 5 9 10 12zM99 19c5-3 8-6 10-12 4 6 4 12 0 18z" fill={GOLD} />
<path
  d="M113 38c0-12-8-20-19-20s-19 8-19 20c0 14 14 20 32 24-3-4-3-6-2-9 5-3 8-8 8-15z"
  fill="#ee3b3b"
/>
<Eye x={85} y={33} r={6} lid="#a81f2d" droop={0.42} tilt={22} look={[-0.3, 0.3]} />
<Eye x={99} y={33} r={6} lid="#a81f2d" droop={0.42} tilt={-22} look={[-0.3, 0.3]} />
<path d="M83 43c6 2 12 2 18-1-1 10-15 12-18 1z" fill="#fff" stroke-width="2.500" />
<path d="m52 42 4 4m-3-13 4 1M69 42l-4 4m3-13-4 1" stroke-width="2.500" />
