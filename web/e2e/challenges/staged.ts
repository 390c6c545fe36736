// Shows a page any challenge at once, by rewriting the state on its way from a real room.
import type { Page, WebSocketRoute } from '@playwright/test';
import type {
  ChallengeTask,
  ChallengeView,
  Course,
  Puzzle,
  Scene,
  Stage,
  State,
  TableCard,
} from '../../src/wire';
import { merged } from '../../src/net/lean';
import type { Room } from '../support';
import type { PhoneOptions } from '../support/phone';
import { only, stage, startDuel } from './duel';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The fullest scene of each kind, as at the last level, with the number of values it asks for. */
export const FULLEST: [Scene, number][] = [
  [{ type: 'clock', target_ms: 7000, margin_ms: 40 }, 1],
  [{ type: 'count', numbers: upTo(30).map((n) => 99 - ((n * 7) % 30) * 3), from: 99, by: 3 }, 30],
  [{ type: 'cups', cups: 5, ball: null, swap: null }, 1],
  [{ type: 'ink', words: upTo(28).map((n) => [(n * 3 + 1) % 4, n % 4]) }, 28],
  [{ type: 'odd', faces: upTo(30).map((n) => (n * 5) % 36) }, 1],
  [{ type: 'sequence', lit: null }, 20],
  [{ type: 'spell', word: null, letters: [...'ABCEGILMNOPRSTV'] }, 26],
  [{ type: 'sums', sums: upTo(12).map((n) => [60 + n, n % 2 ? 28 : -28]) }, 12],
  [{ type: 'weekday', start: 2, hops: upTo(9).map((n) => (n % 2 ? -88 : 99)) }, 1],
  [
    {
      type: 'higher',
      animals: upTo(8),
      claims: upTo(7).map((n) => [n + 1, n, false]),
      highest: false,
    },
    1,
  ],
  [{ type: 'munchies', snacks: [22, 8, 12, 19, 14, 23] }, 1],
  [{ type: 'sofa', way: upTo(22).map((n) => [Math.floor(n / 2) % 7, Math.ceil(n / 2) % 7]) }, 20],
];

const course: Course = {
  spots: upTo(60).map((tick) => [[500, 200 + tick * 10]]),
  reach: 100,
  slack: 5,
};

/** The kinds for the hands, which have words only around their pad. */
export const FULLEST_BY_HAND: [Scene, number][] = [
  [{ type: 'line', course, sway: upTo(60) }, 1],
  [{ type: 'roll', course }, 1],
  [
    {
      type: 'twister',
      course: {
        ...course,
        spots: upTo(60).map((tick) => [
          [300, 200 + tick],
          [700, 500],
        ]),
      },
    },
    1,
  ],
  [{ type: 'glass', course }, 1],
  [{ type: 'beat', rhythm: { period_ms: 600, heard: 6, taps: 12, margin_ms: 40 } }, 1],
];

export const JUST_ASKED = { elapsed_ms: 0, limit_ms: 15_000, frame: null, frame_ms: 0, round: 0 };

const EXAMPLE: Puzzle = {
  show: [],
  question: { type: 'weekday', start: 2, hops: [2] },
  answer: [4],
  answer_ms: 20_000,
};

/** Each stage of an on-screen challenge. Every instruction is shown with the bulkiest example. */
export function screenStages([scene, steps]: [Scene, number]): [Stage, ChallengeTask][] {
  const task = { type: 'screen', kind: scene.type, stand_in: 'top_level' } as const;
  const none = { example: null, shown: null, solution: null };
  const answer = upTo(steps).map((step) => (scene.type === 'sums' ? 32 : step % 4));
  const entries = answer.slice(0, steps / 2);
  const solution = { scene, answer, entries: [...entries, 3], mistake: true };
  return [
    ['ready', { ...task, ...none, example: EXAMPLE }],
    ['running', { ...task, ...none, shown: { scene, entries, steps, ...JUST_ASKED } }],
    ['result', { ...task, ...none, solution }],
  ];
}

export function tableTask(card: TableCard): ChallengeTask {
  const people = { partners: [0, 0].slice(0, card.partners), judges: [0], voted: [] };
  return { ...card, type: 'table', ...people, reminded: false, tally: { passed: 1, failed: 0 } };
}

/** A page with seat 1 of two, and the function that shows it a challenge. */
export async function stagedPage(room: Room, options?: PhoneOptions) {
  await room.join('Mariagiovanna Esposito');
  const token = await room.join('Sara');
  await startDuel(room, only('weekday'));
  const page: Page = await room.openPhone({ ...options, path: null });
  let socket: WebSocketRoute;
  let state: State;
  await page.routeWebSocket(/socket/, (route) => {
    socket = route;
    route.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.type === 'state' && state?.challenge) return;
      if (message.type === 'state') state = merged(state ?? null, message);
      route.send(text);
    });
  });
  await page.goto(`./${options?.path ?? `#/r/${room.code}/${token}`}`);
  await stage(page, 'ready').locator('[data-kind]').waitFor();

  async function show(
    view: Pick<ChallengeView, 'stage' | 'task'> & Partial<ChallengeView>,
    seat = 1,
  ) {
    const passed = view.stage === 'result' ? false : null;
    const plain = { can_swap: false, swapped_by: null, your_vote: null, away: [] };
    const challenge = { seat: 1, level: 4, passed, by_bot: false, ...plain, ...view };
    const timer = { left_ms: 20_000, total_ms: 20_000, running: false };
    state = { ...state, prompt: state.prompt + 1, events: [], challenge, timer, seat };
    socket.send(JSON.stringify(state));
    await page.locator(`[data-prompt="${state.prompt}"]`).waitFor({ state: 'attached' });
  }
  return { page, show };
}

/** What sticks out of the challenge's box or of its own, and keys too small for a finger. */
export function misfits(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const root = document.querySelector('[data-stage]') as Element;
    const outside = (node: Element, frame: Element, slack: number) => {
      const [inner, outer] = [node.getBoundingClientRect(), frame.getBoundingClientRect()];
      const over = [outer.left - inner.left, inner.right - outer.right];
      return (
        inner.width > 0 &&
        Math.max(...over, outer.top - inner.top, inner.bottom - outer.bottom) > slack
      );
    };
    const faults = [
      ...root.querySelectorAll<HTMLElement>('button, p, h2, h3, article, .tile'),
    ].filter((node) => {
      const { width, height } = node.getBoundingClientRect();
      const range = document.createRange();
      range.selectNodeContents(node);
      return (
        outside(node, root, 0) ||
        outside(node, node.closest('.box') ?? root, 8) ||
        (node.matches('.tile, button:not(:has(.mark))') &&
          range.getBoundingClientRect().width > width + 1) ||
        (node.matches('button:enabled') && Math.min(width, height) < 32)
      );
    });
    return faults.map((node) => `${node.tagName} ${node.textContent}`);
  });
}
