<script lang="ts">
  import { GOLD, INK } from '../../art/palette';
  import Keys from '../board/Keys.svelte';
  import type { KindProps } from '../board/play';
  import { repeatFilter } from '../board/repeats';
  import { sizeToFit } from '../board/shrink';
  import { boardWords } from './words';

  let { scene, play }: KindProps<'sofa'> = $props();

  const TILE = 20;
  const SHORTCUTS = ['arrowleft', 'arrowright'];

  const way = $derived(scene.way.map(([x, y]) => ({ x: x * TILE, y: y * TILE })));
  const line = (points: typeof way): string => `M${points.map(({ x, y }) => [x, y]).join(' ')}`;
  const floor = $derived.by(() => {
    const [xs, ys] = [way.map(({ x }) => x), way.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - 16, Math.min(...ys) - 16];
    return [left, top, Math.max(...xs) + 16 - left, Math.max(...ys) + 16 - top].join(' ');
  });

  // The walker waits at the corner that is asked about, facing the way that they came along.
  const walked = $derived(way.slice(0, (play.slip ?? play.entries.length) + 2));
  const NOWHERE = { x: 0, y: 0 };
  const [from = NOWHERE, at = NOWHERE] = $derived(walked.slice(-2));
  const facing = $derived((Math.atan2(at.x - from.x, from.y - at.y) * 180) / Math.PI);
  const sofa = $derived(way.at(-1) ?? NOWHERE);
  const size = $derived(sizeToFit(boardWords().turns, 7.5));
  const counts = repeatFilter();

  function take(turn: number, event: Event): void {
    const to = way[walked.length] ?? NOWHERE;
    const goesRight = (at.x - from.x) * (to.y - at.y) > (at.y - from.y) * (to.x - at.x);
    if (counts(turn, event, turn === Number(goesRight))) play.give?.(turn);
  }
</script>

<div class="floor">
  <svg viewBox={floor} stroke={INK} aria-hidden="true">
    <path d={line(way)} stroke-width="13" />
    <path d={line(way)} stroke="var(--cream)" stroke-width="10" />
    <path d={line(walked)} stroke="#8a4fe0" stroke-width="4" stroke-dasharray="0 6.667" />
    <g transform="translate({sofa.x} {sofa.y}) scale(0.85)" fill="var(--red)">
      <rect x="-9" y="-9" width="18" height="12" rx="4" />
      <path d="M-12-2h5v4h14v-4h5v10h-24z" />
    </g>
    <g class="walker" style:translate="{at.x}px {at.y}px">
      <g transform="rotate({facing}) scale(0.85)">
        <path d="M0-13 6-4H-6z" fill="#ff9430" />
        <circle r="7.500" fill={GOLD} />
        {#each [-3, 3] as x (x)}
          <circle cx={x} cy="-2.500" r="2.700" fill="#fff" stroke-width="1" />
          <circle cx={x} cy="-3.600" r="0.500" />
        {/each}
      </g>
    </g>
  </svg>
</div>
<Keys
  {play}
  count={2}
  columns={2}
  aspect={2.3}
  describe={(turn) => ({ shortcut: SHORTCUTS[turn] })}
  onpress={take}
>
  {#snippet face(turn)}<span style:font-size={size}>{boardWords().turns[turn]}</span>{/snippet}
</Keys>

<style>
  .floor {
    position: relative;
    flex: 3.3 1 0;
    align-self: stretch;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .walker {
    transition: translate 160ms ease-out;
  }
  @container board (aspect-ratio > 1.5) {
    .floor {
      flex-grow: 1;
    }
  }
</style>
