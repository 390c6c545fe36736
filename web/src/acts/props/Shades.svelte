<!-- Sunglasses, for whoever has got away with it. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Prop from './Prop.svelte';
</script>

<Prop box="0 0 60 26">
  <path
    d="M1 2h58v8c0 17-25 18-27 1h-4C26 28 1 27 1 10z"
    fill={INK}
    stroke="#ffc933"
    stroke-width="2.500"
  />
  <path d="m9 15 7-8M40 15l7-8" stroke="#fff" stroke-width="2.500" />
</Prop>
