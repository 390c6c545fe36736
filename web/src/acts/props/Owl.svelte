<!-- An owl suit, with whoever wears it looking out from under its beak. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Eye from '../../art/parts/Eye.svelte';
  import Prop from './Prop.svelte';

  interface Props {
    mood?: 'staring' | 'gloating' | 'sulking';
    children?: Snippet;
  }

  const { mood = 'staring', children }: Props = $props();

  const [feathers, dark] = $derived(
    mood === 'sulking' ? ['#c3cedb', '#6f8299'] : ['#c9b8fa', '#7d55e0'],
  );
  const WINGS = {
    staring: 'M16 52C-2 62-2 90 12 104zM84 52c18 10 18 38 4 52z',
    gloating:
      'M18 78C-6 70-14 44-12 24l10 10 2-12 18 30zM82 78c24-8 32-34 30-54l-10 10-2-12-18 30z',
    sulking: 'M16 62C2 76 2 104 8 118l12-20zM84 62c14 14 14 42 8 56L80 98z',
  };
</script>

<span class="owl">
  <Prop box="0 0 100 120">
    <path d={WINGS[mood]} fill={dark} />
    <path
      d="M10 2l24 12q16-5 32 0L90 2c0 30 4 50 2 76-2 50-82 50-84 0-2-26 2-46 2-76z"
      fill={feathers}
    />
    {#if mood === 'gloating'}
      <circle cx="32" cy="31" r="17" fill="#ffd23a" /><circle
        cx="68"
        cy="31"
        r="17"
        fill="#ffd23a"
      />
      <path d="m23 23 17 8-17 7M77 23l-17 8 17 7" stroke-width="5" />
    {:else}
      {#each [-1, 1] as side (side)}
        <Eye
          x={50 + side * 18}
          y={31}
          r={17}
          lid={dark}
          white="#ffd23a"
          droop={mood === 'sulking' ? 0.55 : 0.3}
          tilt={side * (mood === 'sulking' ? 22 : -20)}
          look={[0, 0.3]}
        />
      {/each}
    {/if}
    <path d="M42 39h16l-8 15zM24 119l8-9 8 9zM60 119l8-9 8 9z" fill="#ff9430" />
    {#if mood === 'sulking'}
      <path
        d="M17 42c-12 16-9 24-2 24s10-8 2-24zM83 42c12 16 9 24 2 24s-10-8-2-24z"
        fill="#4fc3ff"
      />
    {/if}
    {#if !children}<path
        d="m30 70 6 6 6-6M58 70l6 6 6-6M44 86l6 6 6-6"
        stroke={dark}
        stroke-width="5"
      />{/if}
  </Prop>
  <span class="wearer">{@render children?.()}</span>
</span>

<style>
  .owl {
    position: relative;
    display: block;
  }
  .wearer {
    position: absolute;
    top: 42%;
    left: 18%;
    width: 64%;
  }
</style>
