// For tests: the table at its fullest, as hand-made states: nine players, long names and twenty cards.
import { MAX_NAME_CHARS } from '../limits';
import type {
  Award,
  Card,
  ChallengeView,
  Moment,
  Move,
  Player,
  RoomInfo,
  Scene,
  SeenEvent,
  State,
  View,
} from '../wire';

const NAMES = [
  'Maria Concetta Annunziata Rossi',
  'Massimiliano Della Valle Alberti',
  'Sara',
  'W'.repeat(MAX_NAME_CHARS),
  'Niccolò <b>',
  'Bot Bartolomeo',
  'Francesca',
  'Anna Chiara',
  'Pierfrancesco (2)',
  'Late Lucia',
];
const KINDS: Card[] = ['cartina', 'stop', 'specchio', 'previsione', 'impasta'];
KINDS.push('passa', 'bastarda', 'grazie', 'aiuto', 'bianca');
const HAND: Card[] = [...KINDS, ...KINDS.slice(1), 'bianca'];
const TARGETS = [1, 2, 3, 4, 5, 6, 7, 8];

const players = NAMES.map((name, id): Player => ({
  id,
  name,
  avatar: id,
  bot: id === 5 ? 'hard' : null,
  wins: [2, 0, 1, 12][id] ?? 0,
  online: id !== 3,
  autopilot: id === 6,
  gone: false,
}));

const room: RoomInfo = {
  players,
  host: 0,
  owner: 0,
  claims: [],
  game: 1,
  rules: {
    mode: 'standard',
    direction: 'clockwise',
    stop_cancels_cartina: true,
    bastarda_stacks: false,
    deck: {},
    quick_deck: false,
    cards_per_fatto: 0,
    first_level: 0,
    first_out_loses: false,
  },
  options: {
    first: null,
    pace: 'normal',
    prompt_seconds: 60,
    show_risk: true,
    night: null,
    challenges: {
      place: 'room',
      sort: 'mixed',
      physical: true,
      table_levels: true,
      pack_alone: false,
      left_out: [],
      own_cards: true,
    },
  },
  pack: null,
  problem: null,
  locked: false,
  full: false,
  paused: false,
  solo: false,
  one_phone: false,
  only_bots: false,
  skipping: false,
};

const view: View = {
  seat: 0,
  phase: 'turn',
  turn: 0,
  owed: 2,
  attacked: true,
  alive: Array<boolean>(9).fill(true),
  hand: HAND,
  hand_sizes: [20, 5, 12, 20, 1, 6, 7, 3, 4],
  deck_size: 56,
  discard: ['passa', 'stop', 'grazie', 'bastarda'],
  winner: null,
  loser: null,
  known_deck: [],
  asked: [0],
  chain: null,
  choice: null,
  unplayable: [{ card: 'specchio', reason: 'only_as_response' }],
  risk: { fatto: 8, among: 56 },
  challenges_passed: [1, 0, 2, 3, 0, 0, 0, 1, 0],
  cards_in_game: Object.fromEntries([...KINDS, 'fatto'].map((card) => [card, 10])),
  dealt_cartine: true,
};

const three = { seat: 3, card: 'bianca', against: 0, name: 'previsione' } as const;
const cartina = { seat: 0, card: 'cartina', against: null, name: null } as const;
const gave: SeenEvent = { type: 'moved', from: 0, to: 8, how: 'given', card: 'previsione' };
const log: SeenEvent[] = [
  { type: 'drew', seat: 2, card: null },
  { type: 'played', play: three, revealed: false },
  { type: 'moved', from: 1, to: 3, how: 'named', card: 'previsione' },
];

const onTurn: Move[] = [
  { type: 'draw' },
  ...KINDS.slice(3, 7).map((card): Move => ({ type: 'play', card })),
  ...TARGETS.flatMap((target): Move[] => [
    ...KINDS.slice(7).map((card): Move => ({ type: 'play', card, target })),
    ...KINDS.map((name): Move => ({ type: 'combo', target, name })),
  ]),
];

export function scene(
  legal: Move[],
  changes: Partial<View> = {},
  inRoom: Partial<RoomInfo> = {},
  more: Partial<State> = {},
): State {
  return {
    seq: 1,
    prompt: 1,
    seat: 0,
    you: { id: 0, host: true, missed: 0 },
    view: { ...view, ...changes },
    legal,
    events: [],
    log,
    timer: { left_ms: 45_000, total_ms: 60_000, running: true },
    challenge: null,
    lesson: null,
    room: { ...room, ...inRoom },
    ...more,
  };
}

const responses = [0, 1, 2, 0, 3].map((seat, index) => ({
  seat,
  card: index % 3 === 0 ? ('specchio' as const) : ('stop' as const),
}));
const known = (['fatto', 'previsione', 'bianca', 'fatto'] as const).map((card, index) => ({
  depth: index === 3 ? 21 : index,
  card,
}));
const peeked: SeenEvent = { type: 'peeked', seat: 0, cards: ['fatto', 'previsione', 'bianca'] };
const answers: Move[] = [
  { type: 'allow' },
  { type: 'respond', card: 'stop' },
  { type: 'respond', card: 'specchio' },
];
const theirs = { turn: 3, asked: [3] };
const duel = { alive: [true, true], owed: 1 };
const fallen = { alive: view.alive.map((_, seat) => seat % 4 !== 0), hand: [] };
const scored = players.map((player) => ({
  ...player,
  marks: [5, 5, 0, 1, 3, 1][player.id],
  played: player.id < 8 ? 15 : 2,
  points: [31, 28, 104, 112, 55, 70, 70, 48, 9][player.id],
}));
const awards: Award[] = [
  { seats: [0, 8], feat: { type: 'most', of: 'responses', count: 12 } },
  { seats: [1], feat: { type: 'hiding', depth: 12, fatal: true, victim: 3 } },
  { seats: [6, 4], feat: { type: 'luck', percent: 67 } },
  { seats: [2], feat: { type: 'most', of: 'challenges', count: 3 } },
];
const moments: Moment[] = [
  { type: 'escape', who: 6, how: { type: 'dodge', card: 'passa', knew: false, victim: 7 } },
  {
    type: 'fight',
    blows: [{ by: 3, card: 'grazie' }, ...responses.map(({ seat, card }) => ({ by: seat, card }))],
  },
  { type: 'trap', hider: 1, victim: 3, depth: 12, fate: 'out' },
];
const finishers = [3, 0, 8, 1, 6, 2, 7, 5, 4];
const forfeit = { player: 4, prank: 'paparazzo' } as const;
const lostRound: Partial<View> = {
  ...theirs,
  phase: 'over',
  alive: view.alive.map((_, seat) => seat !== 1),
  loser: 1,
};
const afterRound: Partial<RoomInfo> = {
  players: scored.map((player) => ({ ...player, wins: 0 })),
  rules: { ...room.rules, first_out_loses: true },
  ending: { order: [[0, 2, 3, 4, 5, 6, 7, 8], [1]], awards, moments },
};

export const SCENES = {
  turn: scene(onTurn),
  peek: scene(
    onTurn,
    { known_deck: known, risk: { fatto: 1, among: 1 } },
    {},
    { events: [peeked], log: [...log, peeked] },
  ),
  threeBianche: scene(answers, {
    ...theirs,
    phase: 'response',
    chain: { play: three, responses: [], against: 0, outcome: 'takes_effect' },
  }),
  bystander: scene(answers.slice(0, 2), {
    ...theirs,
    phase: 'response',
    chain: {
      play: { seat: 3, card: 'grazie', against: 6, name: null },
      responses: [],
      against: 6,
      outcome: 'takes_effect',
    },
  }),
  ahead: scene(
    answers.slice(0, 2),
    {
      ...theirs,
      phase: 'response',
      chain: {
        play: { seat: 3, card: 'passa', against: 0, name: null },
        responses: [],
        against: 0,
        outcome: 'takes_effect',
      },
    },
    {},
    { ahead: { legal: onTurn, chosen: null } },
  ),
  deepChain: scene(answers, {
    ...theirs,
    phase: 'response',
    known_deck: known,
    chain: { play: three, responses, against: 0, outcome: 'turned_back' },
  }),
  give: scene(
    KINDS.map((card) => ({ type: 'give', card })),
    { turn: 3, phase: 'give', choice: { seat: 0, card: 'bianca', other: 3 } },
  ),
  aim: scene(
    TARGETS.map((target) => ({ type: 'aim', target })),
    { phase: 'aim', choice: { seat: 0, card: 'grazie', other: null } },
  ),
  name: scene(
    KINDS.map((card) => ({ type: 'name', card })),
    { turn: 3, phase: 'name', choice: { seat: 0, card: 'bianca', other: 3 } },
  ),
  rescue: scene([{ type: 'play', card: 'cartina' }, { type: 'challenge' }], { phase: 'rescue' }),
  hide: scene(
    Array.from({ length: 57 }, (_, depth) => ({ type: 'hide', depth })),
    { phase: 'hide' },
  ),
  stoppedCartina: scene(
    [{ type: 'play', card: 'cartina' }, { type: 'challenge' }],
    { phase: 'rescue' },
    {},
    {
      log: [
        { type: 'drew_fatto', seat: 0 },
        { type: 'played', play: cartina, revealed: false },
        { type: 'responded', seat: 8, card: 'stop' },
        { type: 'cancelled', play: cartina },
      ],
    },
  ),
  waiting: scene([], theirs, {}, { move_for_in_ms: 0 }),
  theirTurn: scene([], { ...theirs, known_deck: known }, {}, { log: [gave] }),
  theirRescue: scene([], { ...theirs, phase: 'rescue' }),
  theirHide: scene([], { ...theirs, phase: 'hide' }),
  theirGive: scene([], { ...theirs, phase: 'give', choice: { seat: 6, card: 'bianca', other: 3 } }),
  theirAim: scene([], {
    ...theirs,
    phase: 'aim',
    choice: { seat: 3, card: 'grazie', other: null },
  }),
  theirName: scene([], { ...theirs, phase: 'name', choice: { seat: 6, card: 'bianca', other: 3 } }),
  missed: scene(onTurn, {}, {}, { you: { id: 0, host: true, missed: 1 }, log: [gave] }),
  paused: scene([], theirs, { paused: true }),
  autopilot: scene([], theirs, {
    players: players.map((player) => ({ ...player, autopilot: player.id === 0 })),
  }),
  out: scene([], { ...theirs, ...fallen, phase: 'rescue' }, { only_bots: true }),
  lesson: scene(
    [{ type: 'draw' }],
    duel,
    { players: players.slice(0, 2) },
    { lesson: 'draw', log: [] },
  ),
  over: scene(
    [],
    { ...theirs, phase: 'over', alive: view.alive.map((_, seat) => seat === 3), winner: 3 },
    {
      players: scored,
      call_scores: [0, 8, 1, 6, 2, 7, 5, 4].map((seat) => ({
        seat,
        points: 12,
        made: 5,
        right: 3,
      })),
      ending: { order: finishers.map((seat) => [seat]), awards, moments },
      forfeit,
    },
  ),
  nightOver: scene([], lostRound, {
    ...afterRound,
    night: {
      round: 7,
      of: 7,
      stage: 'over',
      worth: 8,
      points: finishers.map((player, index) => ({
        player,
        points: 112 - 9 * index,
        place: index + 1,
        marks: [0, 0, 1, 0, 1, 0, 0, 2, 3][index] ?? 0,
        gained: { survived: 8, challenges: 0, trap: 0, roadblock: 0 },
      })),
      moments: moments.map((moment, index) => ({ round: 2 * index + 1, moment })),
      most_stoned: 4,
      first_game: 1,
    },
    forfeit,
  }),
  roundOver: scene([], lostRound, afterRound),
};

/** An on-screen challenge that is waiting for its player to be ready. */
export function challengeOf(seat: number): ChallengeView {
  const question: Scene = { type: 'sums', sums: [[3, 4]] };
  const example = { show: [], question, answer: [7], answer_ms: 9000 };
  const task = { kind: 'sums', stand_in: null, example, shown: null, solution: null } as const;
  return {
    seat,
    level: 0,
    stage: 'ready',
    passed: null,
    by_bot: false,
    can_swap: false,
    swapped_by: null,
    your_vote: null,
    away: [],
    task: { type: 'screen', ...task },
  };
}

/** The same moment for someone with no seat. */
export function watched(state: State): State {
  const open = state.view && { ...state.view, seat: null, hand: [], known_deck: [] };
  return { ...state, seat: null, you: null, legal: [], view: open };
}
