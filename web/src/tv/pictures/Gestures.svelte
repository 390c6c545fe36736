<!-- A flamingo in a sweatband stands on one leg, for now. -->
<script lang="ts">
  import { INK } from '../../art/palette';
  import Eye from '../../art/parts/Eye.svelte';
  import Limb from '../../art/parts/Limb.svelte';
  import Sparkle from '../../art/parts/Sparkle.svelte';
</script>

<ellipse cx="56" cy="114" rx="30" ry="5" fill="#4fc3ff" />
<Limb d="M54 82v31h9" colour="#ff9430" />
<Limb d="M62 80l20 15-34 4" colour="#ff9430" />
<path d="M48 103h12v7H48z" fill="#7fd8ff" stroke-width="2.500" />
<path
  d="M70 62c10-10 24-12 44-14-1 6-4 9-8 11 2 1 4 2 5 3-4 4-9 6-14 6 0 2 1 3 2 5-8 3-18 2-26-1z"
  fill="#fa58a8"
/>
<path
  d="M14 66c10 0 14-10 32-10 8 0 14 3 18 2 8-3-10-16-10-32C54 12 62 4 74 4s19 8 19 18-8 17-20 15c3 10 12 18 10 30-2 13-14 19-30 19-20 0-32-8-39-20z"
  fill="#ff8fb8"
/>
<path
  d="M54 68C46 50 30 36 8 30c-1 7 1 11 5 14-3 0-5 1-7 2 2 6 6 10 12 11-1 2-2 3-3 5 8 10 26 16 36 12"
  fill="#fa58a8"
/>
<path d="m20 46 14 10M24 59l12 5" stroke="#c92f7e" stroke-width="2.500" />
<path d="M88 20c14-4 26 4 22 22-6-6-14-9-24-9z" fill="#fff" />
<path d="M103 22c6 3 9 10 7 20-3-3-6-5-10-7 3-3 4-8 3-13z" fill={INK} />
<path
  d="M55 14 44 7l-2 9zM55 16l-11 6 7 5zM58 10c9-3 20-3 30-1l4 7c-12-3-25-2-37 2z"
  fill="#2f7df6"
  stroke-width="2.500"
/>
<Eye x={68} y={25} r={7} lid="#fa58a8" droop={0.45} tilt={-10} look={[0.2, 0.25]} />
<Eye x={82} y={24} r={7} lid="#fa58a8" droop={0.2} tilt={10} look={[0.1, 0.3]} />
<path d="M28 88c-3 5-3 10 0 15M19 86c-4 7-4 14 0 21" stroke-width="2.500" />
<Sparkle x={104} y={94} size={1.2} /><Sparkle x={24} y={13} size={0.9} />
