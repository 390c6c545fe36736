// Reads a saved game from anywhere. What passes here is safe to show, and quick to step through.
import { CARDS } from '../art/palette';
import { MAX_PLAYERS } from '../box';
import type * as Wire from '../wire';
import { tableAt } from './playback';
import {
  flag,
  isObject,
  list,
  nullable,
  object,
  oneOf,
  optional,
  tagged,
  text,
  whole,
  type Check,
} from './shape';

export const MAX_MEBIBYTES = 4;
const FORMAT = 'fatto-game';
const VERSION = 1;
const MAX_NAME = 400;
const MAX_CARDS = 2000;
const MAX_STEPS = 20_000;
const MAX_EVENTS_IN_STEP = 16;
const MAX_CHART_POINTS = 500;
const MAX_TURNING_POINTS = 20;

export type FileProblem = 'too_large' | 'not_a_game' | 'newer' | 'damaged' | 'unreadable';

export class FileError extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem);
  }
}

const card = oneOf(CARDS);
const cards = list(card, 0, MAX_CARDS);
const count = whole(0xffff);
const percent = whole(100);

function eventShape(seat: Check): Check {
  const play = object<Wire.Play>({ seat, card, against: nullable(seat), name: nullable(card) });
  return tagged<Wire.GameEvent>({
    drew: { seat, card },
    peeked: { seat, cards: list(card, 0, 10) },
    shuffled: { seat, deck: cards },
    moved: { from: seat, to: seat, how: oneOf(['stolen', 'given', 'named']), card },
    hid: { seat, depth: count },
    turn_began: { seat, owed: count },
    played: { play, revealed: flag },
    responded: { seat, card },
    cancelled: { play },
    turned_back: { play, by: seat },
    found_nothing: { seat, target: seat, card },
    named: { seat, target: seat, card },
    missed: { seat, target: seat, card },
    revealed: { from: seat, user: seat, card, usable: flag },
    skipped: { seat },
    attacked: { seat, target: seat, owed: count },
    drew_fatto: { seat },
    challenge_began: { seat },
    challenge_ended: { seat, passed: flag },
    out: { seat, hand: cards },
    won: { seat },
  });
}

function analysisShape(players: number, steps: number): Check {
  const seat = whole(players - 1);
  const step = whole(steps);
  const move = tagged<Wire.Move>({
    draw: {},
    play: { card, target: optional(seat) },
    combo: { target: seat, name: card },
    allow: {},
    respond: { card },
    give: { card },
    name: { card },
    aim: { target: seat },
    challenge: {},
    verdict: { passed: flag },
    hide: { depth: count },
  });
  const chances = object<Wire.Chances>({ step, percent: list(percent, players, players) });
  const turn = object<Wire.TurningPoint>({
    from: step,
    to: step,
    seat,
    before: percent,
    after: percent,
  });
  const choice = object<Wire.CostlyChoice>({
    step,
    made: move,
    better: move,
    cost: percent,
    margin: percent,
    mistake: flag,
  });
  const choices = object<Wire.SeatChoices>({ weighed: whole(1e9), costliest: nullable(choice) });
  return object<Wire.Analysis>({
    chances: list(chances, 2, MAX_CHART_POINTS),
    margin: percent,
    turning_points: list(turn, 0, MAX_TURNING_POINTS),
    choices: list(choices, players, players),
  });
}

function hasShape(file: Record<string, unknown>): boolean {
  const players = Array.isArray(file.players) ? file.players.length : 0;
  const steps = Array.isArray(file.steps) ? file.steps.length : 0;
  const seat = whole(players - 1);
  const player = object<Wire.SavedPlayer>({ name: text(MAX_NAME), avatar: whole(255), bot: flag });
  const step = object<Wire.SavedStep>({
    events: list(eventShape(seat), 1, MAX_EVENTS_IN_STEP),
    chosen_for: optional(seat),
  });
  // The rules are there for other readers: playback needs none.
  return object<Omit<Wire.SavedGame, 'format' | 'rules'>>({
    version: oneOf([VERSION]),
    players: list(player, 2, MAX_PLAYERS),
    deal: object<Wire.Deal>({
      hands: list(cards, players, players),
      deck: cards,
      alive: list(flag, players, players),
      turn: seat,
      owed: count,
    }),
    steps: list(step, 1, MAX_STEPS),
    analysis: nullable(analysisShape(players, steps)),
  })(file);
}

/** Whether the chart runs from the deal to the end, and has something to share out at each point. */
function isChartable({ chances, turning_points }: Wire.Analysis, steps: number): boolean {
  return (
    chances[0]?.step === 0 &&
    chances.at(-1)?.step === steps &&
    chances.every(({ step }, index) => step > (chances[index - 1]?.step ?? -1)) &&
    chances.every(({ percent }) => percent.some((share) => share > 0)) &&
    turning_points.every(({ from, to }) => from < to)
  );
}

function holdsTogether(game: Wire.SavedGame): boolean {
  if (game.deal.deck.length + game.deal.hands.flat().length > MAX_CARDS) return false;
  if (game.analysis && !isChartable(game.analysis, game.steps.length)) return false;
  try {
    return tableAt(game, game.steps.length).winner !== null;
  } catch {
    return false;
  }
}

/** Throws a `FileError` for anything but a whole game. */
export function checkGame(file: unknown): Wire.SavedGame {
  if (!isObject(file) || file.format !== FORMAT) throw new FileError('not_a_game');
  if (typeof file.version === 'number' && file.version > VERSION) throw new FileError('newer');
  const game = file as Wire.SavedGame;
  if (!hasShape(file) || !holdsTogether(game)) throw new FileError('damaged');
  return game;
}

export async function openGame(file: Blob): Promise<Wire.SavedGame> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) throw new FileError('too_large');
  const json = await file.text().catch(() => {
    throw new FileError('unreadable');
  });
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new FileError(json.includes(`"${FORMAT}"`) ? 'damaged' : 'not_a_game');
  }
  return checkGame(parsed);
}

export function downloadGame(game: Wire.SavedGame): void {
  const now = new Date();
  const localTime = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const link = document.createElement('a');
  link.download = `fatto-${localTime.slice(0, 16).replace('T', '-').replace(':', '')}.json`;
  link.href = URL.createObjectURL(new Blob([JSON.stringify(game)], { type: 'application/json' }));
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
