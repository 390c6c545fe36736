<!-- Speed lines, rushing past from right to left. -->
<script lang="ts"></script>

<div></div>

<style>
  div {
    inset: 2.6em -20em 2.2em -20em;
    background:
      linear-gradient(90deg, #fff 35%, #0000 0) 0 0 / 10em 0.2em repeat-x,
      linear-gradient(90deg, #fff 22%, #0000 0) 5em 35% / 10em 0.2em repeat-x,
      linear-gradient(90deg, #fff 45%, #0000 0) 2em 68% / 10em 0.2em repeat-x,
      linear-gradient(90deg, #fff 28%, #0000 0) 7em 100% / 10em 0.2em repeat-x;
    opacity: 0.8;
    animation: rush 260ms linear infinite;
  }
  @keyframes rush {
    to {
      translate: -10em 0;
    }
  }
</style>
