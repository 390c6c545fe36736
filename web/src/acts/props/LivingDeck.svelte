<!-- The deck as one of the cast, for the cards that have no other victim. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Prop from './Prop.svelte';

  const { asleep = false }: { asleep?: boolean } = $props();
</script>

<Prop box="0 0 80 100">
  <rect x="10" y="8" width="66" height="90" rx="9" fill="#fff8e7" />
  <rect x="6" y="5" width="66" height="90" rx="9" fill="#fff8e7" />
  <rect x="2" y="2" width="66" height="90" rx="9" fill="#fff8e7" />
  <rect x="9" y="9" width="52" height="76" rx="5" fill="#ff6b35" stroke-width="2" />
  {#if asleep}
    <path d="M15 40c4 7 12 7 16 0M39 40c4 7 12 7 16 0" />
    <ellipse cx="35" cy="62" rx="5" ry="6" fill={INK} />
    <path d="M39 67c0 12 6 12 6 6 0-3-3-5-6-6z" fill="#a8ecff" stroke-width="2" />
  {:else}
    <Eye x={22} y={38} r={12} lid="#d9342b" pupil={0.22} look={[-0.3, 0]} />
    <Eye x={48} y={38} r={12} lid="#d9342b" pupil={0.22} look={[-0.3, 0]} />
    <path d="M22 76c0-24 26-24 26 0-8-4-18-4-26 0z" fill={INK} />
  {/if}
</Prop>
