<!-- An outlined letter or sign in a picture, centred on its place. -->
<script lang="ts">
  interface Props {
    sign: string;
    x: number;
    y: number;
    size: number;
    turn?: number;
    fill: string;
  }
  const { sign, x, y, size, turn = 0, fill }: Props = $props();
</script>

<text
  transform="translate({x} {y}) rotate({turn})"
  dy="0.350em"
  font-size={size}
  {fill}
  stroke-width="4.500"
  paint-order="stroke"
  text-anchor="middle"
>
  {sign}
</text>

<style>
  text {
    font-family: var(--font-display);
    font-weight: 400;
  }
</style>
