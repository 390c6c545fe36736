// For tests: a night's screens at their fullest, with the players of `fixtures.ts`.
import type { NightView, Racer, RoadblockView, Scene, State } from '../wire';
import { challengeOf, SCENES } from './fixtures';

/** Ids, best first. */
const ORDER = [3, 2, 0, 8, 6, 4, 7, 5, 1];

function nightAt(stage: NightView['stage']): NightView {
  const points = ORDER.map((player, index) => ({
    player,
    points: 128 - index * 13,
    place: index + 1,
    marks: [0, 0, 0, 1, 2, 3, 4, 5, 6][index] ?? 0,
    gained: {
      survived: player === 1 ? 0 : 8,
      challenges: index % 3 === 0 ? 16 : 0,
      trap: player === 3 ? 8 : 0,
      roadblock: [6, 4, 2][index] ?? 0,
    },
  }));
  return { round: 6, of: 7, stage, worth: 8, points };
}

function inNight(state: State, stage: NightView['stage']): State {
  const { room } = state;
  const players = room.players.slice(0, ORDER.length).map((player) => ({ ...player, wins: 0 }));
  const rules = { ...room.rules, first_out_loses: true };
  const options = { ...room.options, night: { rounds: 7 } };
  return { ...state, room: { ...room, players, rules, options, night: nightAt(stage) } };
}

const question: Scene = {
  type: 'sums',
  sums: [
    [34, 8],
    [61, -7],
    [25, 19],
  ],
};
const answer = [42, 54, 44];
const example = { show: [], question, answer, answer_ms: 9_000 };
const timing = { frame: null, frame_ms: 0, round: 0, elapsed_ms: 0, limit_ms: 20_000 };
const shown = { scene: question, entries: [], steps: 3, ...timing };

const racersWho = (how: (player: number) => Partial<Racer>): Racer[] =>
  ORDER.map((_, player) => ({ player, status: 'called', done: 0, steps: 3, ...how(player) }));

/** Every third has crashed, from `first` on, and every third is through. */
const underWay = (first: number): Racer[] =>
  racersWho((player) => {
    if (player % 3 === first) return { status: 'failed', done: player % 2 };
    if (player % 3 === 2) return { status: 'passed', done: 3, ms: 10_340 + player * 777 };
    return { status: 'racing', done: 2 };
  });

const placed = underWay(0)
  .map((racer): Racer => ({ ...racer, status: racer.ms ? 'passed' : 'failed' }))
  .sort((one, other) => other.done - one.done)
  .map((racer, index) => ({ ...racer, place: index + 1, points: [6, 4, 2][index] ?? 0 }));

function stopped(stage: RoadblockView['stage'], more: Partial<RoadblockView>): State {
  const racers = racersWho(() => ({}));
  const roadblock: RoadblockView = {
    stage,
    kind: 'sums',
    double: true,
    timed: true,
    racers,
    ...more,
  };
  const timer = { left_ms: 2_500, total_ms: 7_000, running: true };
  return { ...inNight(SCENES.roundOver, 'roadblock'), timer, roadblock };
}

const between = inNight(SCENES.roundOver, 'between');
const lucia = SCENES.turn.room.players.slice(-1);

export const NIGHT_SCENES = {
  nightTurn: inNight(SCENES.turn, 'playing'),
  nightChallenge: { ...inNight(SCENES.waiting, 'playing'), challenge: challengeOf(0) },
  siren: stopped('siren', {}),
  briefing: stopped('ready', { example }),
  racing: stopped('racing', { shown, racers: underWay(1) }),
  crashed: stopped('racing', {
    shown,
    racers: underWay(0),
    solution: { scene: question, answer, entries: [41], mistake: true },
  }),
  raceResult: stopped('result', { racers: placed }),
  between,
  latecomer: {
    ...between,
    seat: null,
    you: { id: 9, host: false, missed: 0 },
    room: {
      ...between.room,
      players: [...between.room.players.map((one) => ({ ...one, gone: one.id === 7 })), ...lucia],
    },
  },
} satisfies Record<string, State>;
