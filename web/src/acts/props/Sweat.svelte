<!-- Drops that fly off the portrait in which it stands. -->
<script lang="ts">
  import Prop from './Prop.svelte';
</script>

<div>
  <Prop box="0 0 100 50">
    <path
      d="M16 26C2 12-6 26 4 28zM22 10C16-8 2 0 10 7zM84 26c14-14 22 0 12 2zM78 10c6-18 20-10 12-3z"
      fill="#a8ecff"
      stroke-width="2"
    />
  </Prop>
</div>

<style>
  div {
    inset: 8% -16% auto;
    animation: spray 450ms ease-out infinite;
  }
  @keyframes spray {
    from {
      transform: scale(0.7);
    }
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: scale(1.2);
    }
  }
</style>
