<!-- A quick reaction, as wide as its parent. -->
<script lang="ts">
  import { GOLD, INK } from './palette';
  import Eye from './parts/Eye.svelte';
  import Sparkle from './parts/Sparkle.svelte';
  import Sticker from './parts/Sticker.svelte';

  const { reaction }: { reaction: 'laugh' | 'shock' | 'clap' | 'evil' | 'cry' | 'sleepy' } =
    $props();
  const HEAD = 'M14 66c0-32 18-50 46-50s46 18 46 50c0 28-18 44-46 44S14 94 14 66z';
  const TEAR = '#5cc8ff';
</script>

{#snippet glove(transform: string)}
  <g {transform}>
    <path d="M-16 34h32v14h-32z" fill="#f2479b" />
    <path
      d="M-16 35c-6-8-14-16-19-28-3-9 7-12 12-5l3 4v-38c0-8 11-8 11 0v-7c0-8 11-8 11 0v3c0-8 11-8 11 0v10c0-8 10-8 10 0v36c0 12-3 18-7 25z"
      fill="#fff"
    />
    <path d="M-9-32v24M2-36v27M13-26v19" />
  </g>
{/snippet}

<Sticker>
  <g stroke-width="4.500">
    {#if reaction === 'laugh'}
      <g transform="rotate(-14 60 60)">
        <path d={HEAD} fill={GOLD} />
        <path d="m34 38 16 9-18 5M86 38l-16 9 18 5" stroke-width="6" />
        <path d="M30 64h60c0 48-60 48-60 0z" fill={INK} />
        <path d="M35 67h50l-2 8H37z" fill="#fff" stroke="none" />
        <path d="M45 92c6-12 24-12 30 0-8 7-22 7-30 0z" fill="#ff6f9c" stroke="none" />
        <path
          d="M24 54C4 54-2 68 6 73s16-3 18-19zM96 54c20 0 26 14 18 19s-16-3-18-19z"
          fill={TEAR}
        />
      </g>
    {:else if reaction === 'shock'}
      <path d="M22 50C22 22 38 8 60 8s38 14 38 42c0 20-12 66-38 66S22 70 22 50z" fill="#9fe6ff" />
      <Eye x={38} y={44} r={19} lid={TEAR} pupil={0.22} /><Eye
        x={81}
        y={42}
        r={22}
        lid={TEAR}
        pupil={0.18}
      />
      <ellipse cx="60" cy="87" rx="12" ry="18" fill={INK} />
      <path d="m12 18-6-7M108 12l6-7M12 76l-8 4M108 76l8 4" />
    {:else if reaction === 'clap'}
      {@render glove('translate(72 68) rotate(16)')}
      {@render glove('translate(50 70) rotate(-20)')}
      <Sparkle x={12} y={26} size={1.4} /><Sparkle x={58} y={10} size={1.2} /><Sparkle
        x={108}
        y={20}
        size={1.4}
      />
    {:else if reaction === 'evil'}
      <path
        d="M22 44C8 34 8 16 13 5c6 12 16 17 29 18zM98 44c14-10 14-28 9-39-6 12-16 17-29 18z"
        fill="#fff1cf"
      />
      <path d={HEAD} fill="#f5453f" />
      <Eye
        x={41}
        y={54}
        r={14}
        lid="#b5152b"
        droop={0.45}
        tilt={24}
        look={[0.2, 0.25]}
        pupil={0.3}
        white="#ffe14d"
      />
      <Eye
        x={79}
        y={54}
        r={14}
        lid="#b5152b"
        droop={0.45}
        tilt={-24}
        look={[-0.2, 0.25]}
        pupil={0.3}
        white="#ffe14d"
      />
      <path d="M28 74c20 9 44 9 64 0-6 33-58 33-64 0z" fill="#fff" />
      <path d="m37 80 7 14 8-12 8 15 8-15 8 12 7-14" stroke-width="3" />
    {:else if reaction === 'cry'}
      <path d={HEAD} fill="#c9b8fa" />
      <path
        d="M26 54h16v52c8 0 8 10 0 10H14c-8 0-6-10 2-10 6 0 10-10 10-52zM94 54H78v52c-8 0-8 10 0 10h28c8 0 6-10-2-10-6 0-10-10-10-52z"
        fill={TEAR}
      />
      <path
        d="M24 54c8-5 16-5 24-1M96 54c-8-5-16-5-24-1M32 40c6 0 12-3 16-8M88 40c-6 0-12-3-16-8"
        stroke-width="6"
      />
      <path d="M49 92c-2-34 24-34 22 0-6-4-16-4-22 0z" fill={INK} />
    {:else}
      <path d={HEAD} fill="#86d93b" transform="translate(0 4)" />
      <path
        d="M15 54C14 24 34 8 58 10c-14-8-34-6-46 8l12 6M15 54c20-14 50-22 78-18C86 20 72 11 58 10"
        fill="#5b6cf5"
      />
      <circle cx="11" cy="21" r="8" fill="#fff" />
      <path d="M30 68c6 7 16 7 22 0M68 66c6 7 16 7 22 0" stroke-width="6" />
      <ellipse cx="60" cy="92" rx="8" ry="9" fill={INK} />
      <circle cx="82" cy="87" r="12" fill="#dff7ff" stroke-width="3" />
      <path d="M96 6h20L97 26h20" stroke-width="6" />
    {/if}
  </g>
</Sticker>
