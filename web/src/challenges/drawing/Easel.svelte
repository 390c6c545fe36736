<!-- The paper of a drawing card: its player draws on it under the handicap, and all others watch. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import type { Handicap, TracePoint } from '../../wire';
  import type { Cast, ChallengeClient } from '../cast';
  import { now } from '../now';
  import { traceSender } from '../trace.svelte';
  import { inkAt, pathOf, SIDE, stillSeen, turnAt } from './ink';
  import Paper from './Paper.svelte';

  interface Props {
    client: ChallengeClient;
    cast: Cast;
    handicap: Handicap;
  }

  let { client, cast, handicap }: Props = $props();

  /** At this rate the room takes a whole minute of drawing. */
  const POINT_MS = 20;

  // svelte-ignore state_referenced_locally (a new prompt makes a new easel)
  const send = traceSender(client, () => cast.state.prompt);
  /** From the first touch, this page knows more than the room has told it. */
  let own: TracePoint[] | undefined = $state.raw();
  let finger: number | undefined;

  const twisted = $derived('twists' in cast.challenge.task);
  const judged = $derived(cast.challenge.stage === 'voting');
  const points = $derived(own ?? client.trace);
  const hasPen = $derived(cast.role === 'player' || client.holds?.(cast.challenge.seat) === true);
  const drawing = $derived(hasPen && cast.challenge.stage === 'running');
  // On a shared phone the judges watch the same screen, and the player's eyelids.
  const dark = $derived(drawing && handicap === 'blind' && cast.role === 'player');
  const ms = $derived(drawing && ['turning', 'fading'].includes(handicap) ? runMs(now()) : 0);
  const seen = $derived(drawing ? stillSeen(handicap, points, ms) : points);

  /** By the room's clock, so that it goes on through a reload. */
  function runMs(at: number): number {
    const { total_ms = 0, left_ms = 0 } = cast.state.timer ?? {};
    return Math.max(0, total_ms - left_ms + at - client.receivedAt);
  }

  function ink(event: PointerEvent & { currentTarget: SVGSVGElement }): void {
    const lands = event.type === 'pointerdown';
    if (!drawing || (!lands && event.pointerId !== finger)) return;
    const [lastMs, pen] = points.at(-1) ?? [0, 0];
    const at = runMs(performance.now());
    if (event.type === 'pointermove' && Math.abs(at - lastMs) < POINT_MS) return;
    finger = event.type === 'pointerup' ? undefined : event.pointerId;
    if (lands) event.currentTarget.setPointerCapture(event.pointerId);

    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const onPaper = (fromMiddle: number): number =>
      SIDE * (0.5 + fromMiddle / Math.min(width, height));
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const point = inkAt(handicap, at, pen + Number(lands), onPaper(x), onPaper(y));
    own = [...points, point];
    send([point]);
  }
</script>

<div class={{ drawing, twisted, judged }} data-easel={drawing ? 'yours' : 'theirs'}>
  <Paper
    path={dark ? '' : pathOf(seen)}
    side={SIDE}
    turn={turnAt(handicap, ms)}
    label={t.challenges.drawingBy({ name: cast.name })}
    note={dark ? t.challenges.eyesShut : undefined}
    onpointerdown={ink}
    onpointermove={ink}
    onpointerup={ink}
  />
</div>

<style>
  div {
    position: relative;
    flex: 1.9 1 0;
    min-width: 0;
    min-height: 0;
    user-select: none;
    -webkit-user-select: none;
  }
  div > :global(svg) {
    position: absolute;
  }
  /* The card then has more to say. */
  .twisted {
    flex-grow: 1.2;
  }
  .twisted.judged {
    flex-grow: 0.75;
  }
  .drawing {
    cursor: crosshair;
    touch-action: none;
  }
  @container challenge (aspect-ratio > 1.3) {
    div {
      flex-grow: 1.2;
    }
  }
</style>
