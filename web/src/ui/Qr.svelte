<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const code = $derived(encode(text, { ecc: 'M', border: 3 }));
  const path = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label} data-text={text}>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border: var(--outline);
    border-radius: 0.6rem;
    background: #fff;
    shape-rendering: crispEdges;
  }
</style>
