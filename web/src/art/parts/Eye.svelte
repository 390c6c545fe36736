<!-- The eye that the whole cast shares. Heavy lids are the house style. -->
<script lang="ts">
  import { INK } from '../palette';
  import { getMarks, isBaked, isStartled } from './mood';

  interface Props {
    x: number;
    y: number;
    r: number;
    /** The eyelid's colour. */
    lid: string;
    /** How far the lid is down, from 0 (wide open) to 1 (shut). */
    droop?: number;
    /** The lid's slant in degrees. */
    tilt?: number;
    /** Where the pupil is, in radii from the centre. */
    look?: [number, number];
    /** The pupil's size, in radii. */
    pupil?: number;
    white?: string;
  }
  const {
    x,
    y,
    r,
    lid,
    droop = 0,
    tilt = 0,
    look = [0, 0],
    pupil = 0.42,
    white = '#fff',
  }: Props = $props();

  const baked = isBaked();
  const startled = isStartled();
  const marks = getMarks();
  const WHITES = ['#ffc4c4', '#ffa9ab', '#ff8f94'];
  const tint = $derived(baked() ? WHITES[2] : (WHITES[Math.min(marks(), 3) - 1] ?? white));
  /** With many marks the two eyes no longer agree. A portrait's middle is at 50. */
  const astray = $derived(marks() < 3 ? 0 : x < 50 ? -1 : 1);
  const { closed, dx, dy, size } = $derived.by(() => {
    const dazed = { dx: astray * 0.35, dy: 0.3 };
    if (baked()) return { ...dazed, closed: 0.56, size: r * 0.34 };
    if (startled()) return { dx: 0, dy: 0, closed: 0, size: r * 0.22 };
    const size = r * pupil;
    if (marks() > 0) return { ...dazed, closed: Math.max(droop, 0.42) - astray * 0.17, size };
    return { dx: look[0], dy: look[1], closed: droop, size };
  });
  const edge = $derived(r * (2 * closed - 1));
  const half = $derived(Math.sqrt(r * r - edge * edge));
</script>

<g transform="translate({x} {y})">
  <circle {r} fill={tint} />
  <circle cx={dx * r} cy={dy * r} r={size} fill={INK} stroke="none" />
  <circle
    cx={dx * r + size * 0.35}
    cy={dy * r - size * 0.35}
    r={size * 0.32}
    fill="#fff"
    stroke="none"
  />
  {#if closed > 0}
    <path
      d="M{-half} {edge}A{r} {r} 0 {closed > 0.5 ? 1 : 0} 1 {half} {edge}z"
      fill={lid}
      transform="rotate({tilt})"
    />
  {/if}
</g>
