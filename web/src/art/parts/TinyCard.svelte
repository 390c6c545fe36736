<!-- A face-down card as a prop in a drawing. -->
<script lang="ts">
  const { x, y, turn }: { x: number; y: number; turn: number } = $props();
</script>

<g transform="translate({x} {y}) rotate({turn})">
  <rect x="-11" y="-15" width="22" height="30" rx="3.500" fill="#fff" />
  <path d="M-6.500-10.500h13v21h-13z" fill="#ff6b35" stroke="#ff6b35" stroke-width="2" />
  <path d="M0-6v6M0 5.500v.100" stroke="#fff" stroke-width="3.600" />
</g>
