<!-- A snail in sunglasses leaves on a skateboard, faster than it has ever been. -->
<script lang="ts">
  import { INK } from '../palette';
  import Limb from '../parts/Limb.svelte';
</script>

<path d="M2 44h12M0 58h8M3 72h6" />
<g transform="rotate(-9 60 90)">
  <circle cx="34" cy="107" r="8" fill="#ffd23a" /><circle cx="88" cy="107" r="8" fill="#ffd23a" />
  <path d="M34 107h.100M88 107h.100" stroke-width="5" />
  <Limb d="M8 90c4 6 8 7 14 7h76c6 0 10-1 14-7" colour="#f2479b" />
  <Limb d="M88 48c0-8-2-14-4-20M102 48c1-8 2-14 3-20" colour="#c9ee6b" />
  <path
    d="M14 91c8-8 20-10 32-10l30-6c2-8 0-14 2-22 4-16 34-16 35 4 1 20-7 34-25 34z"
    fill="#c9ee6b"
  />
  <circle cx="47" cy="55" r="30" fill="#ff8f2b" />
  <path d="M74 60c-4 16-20 26-38 21 16 0 30-8 38-21z" fill="#e06a12" stroke="none" />
  <path
    d="M47 56a4 4 0 0 1 8 0 10 10 0 0 1-20 0 16 17 0 0 1 32 0c0 14-10 24-24 28"
    transform="translate(-2 0)"
  />
  <path d="M25 46c2-6 6-10 11-13" stroke="#ffd9a8" />
  <path d="M71 17h47v8c0 13-20 14-22 1h-3c-2 13-22 12-22-1z" fill={INK} />
  <path d="m78 27 5-6M102 27l5-6" stroke="#fff" stroke-width="2.500" />
  <path d="M87 57c6 3 14 3 20-1-1 9-5 13-10 13s-9-4-10-12z" fill="#fff" />
  <path d="M94 60v8M101 60v7" stroke-width="1.600" />
</g>
