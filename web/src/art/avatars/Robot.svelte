<!-- The bots' face. -->
<script lang="ts">
  import Eye from '../parts/Eye.svelte';
</script>

<path d="M50 26V14" /><circle cx="50" cy="12" r="5.500" fill="#ee3b3b" />
<path d="M41 78h18v12H41z" fill="#6e6987" /><rect
  x="22"
  y="87"
  width="56"
  height="24"
  rx="8"
  fill="#bfc4d9"
/>
<rect x="9" y="43" width="82" height="20" rx="5" fill="#ffc933" /><rect
  x="18"
  y="25"
  width="64"
  height="56"
  rx="13"
  fill="#d5daeb"
/>
<Eye x={37} y={46} r={10} lid="#8f96b5" white="#7ff0ff" /><Eye
  x={63}
  y={46}
  r={10}
  lid="#8f96b5"
  white="#7ff0ff"
/>
<rect x="33" y="63" width="34" height="11" rx="4" fill="#fff" /><path
  d="M42 64v9M50 64v9M58 64v9"
  stroke-width="2"
/>
