// Every staged scene of a game of nine, in every language, on a small phone and on the TV.
import type { Page } from '@playwright/test';
import type { Card, ChallengeView, Lesson, Localized, Scene, State } from '../../src/wire';
import { FULLEST, FULLEST_BY_HAND, misfits, screenStages } from '../challenges/staged';
import { expect, test } from '../support';
import { inHand, tap } from '../support/play';
import { button } from '../support/screens';
import { faultsOfLayout } from '../table/places';
import { NIGHT_SCENES, SCENES, stageScenes, untilDrawn, watched } from '../table/scenes';
import { cardsFile, LARGEST, longestWord, SUBJECTS } from './cards';
import { longestForfeit, longestRemark } from './longest';
import { watchPainting } from './measure';
import { LANGUAGES, NAMES, Tour } from './tour';

test.use({ serve: { flags: ['--public-url', 'https://fatto.example/'] } });

const { over, roundOver, nightOver } = SCENES;
const ENDINGS = { over, roundOver, nightOver };
const ACTS: Card[] = ['cartina', 'previsione', 'impasta', 'passa', 'bastarda', 'aiuto', 'bianca'];
const LESSONS: Lesson[] = [
  'peek',
  'dodge',
  'stop',
  'unlucky',
  'rescue',
  'hide',
  'challenge',
  'done',
];

/** The number of discards picks which of its lines the mascot says. */
function playing(card: Card, discards = 1): State {
  const { view } = SCENES.bystander;
  const play = { seat: 3, card, against: 6, name: null };
  return {
    ...SCENES.bystander,
    view: view?.chain
      ? { ...view, discard: Array<Card>(discards).fill(card), chain: { ...view.chain, play } }
      : null,
  };
}

/** Seat 0 is the viewer's. */
function challenged(view: Pick<ChallengeView, 'stage' | 'task'>, seat: number): State {
  const { stage } = view;
  const tally = stage === 'result' ? { passed: 3, failed: 4 } : null;
  const task = view.task.type === 'table' ? { ...view.task, tally } : view.task;
  const plain = {
    by_bot: false,
    swapped_by: null,
    your_vote: null,
    can_swap: stage === 'ready' && seat === 0,
  };
  const passed = stage === 'result' ? false : null;
  const challenge = {
    seat,
    level: 4,
    passed,
    away: stage === 'voting' ? [4] : [],
    ...plain,
    stage,
    task,
  };
  const timer = { left_ms: 20_000, total_ms: 20_000, running: false };
  return { ...SCENES.waiting, move_for_in_ms: undefined, timer, challenge };
}

const exit: State = {
  ...SCENES.out,
  log: undefined,
  events: [{ type: 'out', seat: 4, hand: ['stop', 'passa'] }],
  trap: { hider: 1, victim: 4, depth: 12, fate: 'out' },
};
const fatto: State = { ...SCENES.out, log: undefined, events: [{ type: 'drew_fatto', seat: 3 }] };
const onTv = (state: State): State => ({
  ...watched(state),
  challenge: state.challenge && { ...state.challenge, can_swap: false },
});

const DRAWINGS = [0, 1, 2, 3, 4, 5].map((id) => ({
  id,
  author: id,
  subject: SUBJECTS[id % 2] as Localized,
  passed: true,
  path: 'M9,9l99,99',
}));

const spelt = LANGUAGES.flatMap(
  (it) => cardsFile<{ spell: { levels: string[] } }>(it, 'words').spell.levels,
);
const toSpell: [Scene, number] = [
  { type: 'spell', word: longestWord(spelt.join(' ')), letters: [] },
  26,
];

const onScreen = [...FULLEST, ...FULLEST_BY_HAND].flatMap((kind) =>
  screenStages(kind).map(
    ([stage, task]) => [`${kind[0].type} ${stage}`, challenged({ stage, task }, 0)] as const,
  ),
);
const [, [, spelling]] = screenStages(toSpell) as [unknown, [unknown, ChallengeView['task']]];

const atTable = Object.entries(LARGEST).flatMap(([name, task]) => {
  const stages = ['ready', 'running', 'voting', 'result'] as const;
  return stages
    .slice(0, /title|word/.test(name) ? 1 : 4)
    .flatMap((stage) => [
      [`judged ${name} ${stage}`, challenged({ stage, task }, 1)] as const,
      ...(name === 'answer'
        ? []
        : [
            [
              `own ${name} ${stage}`,
              challenged({ stage, task: { ...task, answer: null } }, 0),
            ] as const,
          ]),
    ]);
});

async function staged(page: Page, path: string, unscrolled?: string) {
  const tour = await Tour.of(page, unscrolled);
  const put = await stageScenes(page, path);
  // Once the acts have come, they are in every scene from its start.
  const seen = (state: State) => (path.includes('tv') ? watched(state) : state);
  await put(seen(SCENES.bystander));
  await untilDrawn(page, SCENES.bystander);
  let games = 1;
  async function show(name: string, state: State): Promise<void> {
    await put(state);
    await untilDrawn(page, state);
    if (state.events.some(({ type }) => type === 'out' || type === 'drew_fatto'))
      await page.locator('.splash').last().waitFor();
    await tour.look(name, ...(state.challenge ? (state.you ? [misfits] : []) : [faultsOfLayout]));
  }

  /** Each scene of its show, and then its result. */
  async function showEnding(name: string, state: State): Promise<void> {
    const game = ++games;
    const drawings = DRAWINGS.map((drawing) => ({ ...drawing, game }));
    await put({ ...state, log: undefined, drawings, room: { ...state.room, game } });
    await page.locator(state === roundOver ? '[data-results]' : '[data-scene]').waitFor();
    for (let step = 0; await page.locator('[data-scene]').isVisible(); step++) {
      await tour.look(
        `${name} ${step} ${await page.locator('[data-scene]').getAttribute('data-scene')}`,
      );
      await tap(page.locator('[data-scene] > .anywhere'));
    }
    await page.locator('[data-results]').waitFor();
    await tour.look(name, faultsOfLayout);
  }

  async function showLongest(): Promise<void> {
    for (const [name, longest] of Object.entries({ longestRemark, longestForfeit })) {
      await tour.inEachLanguage(`${path} ${name}`, async (language) => {
        const [state, words] = longest(language, 'ABCD');
        await page.evaluate(`speak('${language}')`);
        await put(seen(state));
        await expect(page.locator('main')).toContainText(words);
        return page.evaluate<string[]>(`speak('${language}').then(faultsOfText)`);
      });
    }
  }
  return { tour, show, showEnding, showLongest };
}

test('the table, its sheets and a night', async ({ phone }) => {
  const page = await phone({ path: null });
  const { tour, show } = await staged(page, '#/r/ABCD/token');
  for (const [name, state] of Object.entries({ ...SCENES, ...NIGHT_SCENES })) {
    if (!(name in ENDINGS)) await show(name, state);
  }
  for (const card of ACTS) await show(`act ${card}`, playing(card));
  // Its name leaves the bubble least room.
  for (const line of [2, 3]) await show(`act previsione ${line}`, playing('previsione', line));
  for (const lesson of LESSONS) await show(`lesson ${lesson}`, { ...SCENES.lesson, lesson });
  await show('held', { ...SCENES.threeBianche, held_by: 0 });
  for (const name of ['deepChain', 'waiting', 'out'] as const)
    await show(`watched ${name}`, watched(SCENES[name]));

  await show('turn', SCENES.turn);
  for (const name of ['What happened', /^Discards/, /^Sara/, 'Menu']) {
    await button(page, name).click();
    await page.getByRole('dialog').waitFor();
    await tour.look(`sheet ${name}`);
    await page.keyboard.press('Escape');
  }
  for (const card of ['specchio', 'bastarda', 'previsione', 'bianca'] as const) {
    await inHand(page, card).dispatchEvent('click');
    await tour.look(`${card} lifted`, faultsOfLayout);
  }
  await show('a night', NIGHT_SCENES.nightTurn);
  await page.locator('[data-night-score]').click();
  await page.getByRole('dialog').waitFor();
  await tour.look('standings');
  await page.keyboard.press('Escape');
  // These stay on screen while time is held.
  await show('FATTO!', fatto);
  await show('exit', exit);
  expect(tour.faults).toEqual([]);
});

test('every kind of challenge, and the largest cards', async ({ phone }) => {
  const page = await phone({ path: null });
  const { tour, show } = await staged(page, '#/r/ABCD/token');
  for (const [name, state] of [...onScreen, ...atTable]) await show(name, state);
  await show('the longest word to spell', challenged({ stage: 'running', task: spelling }, 0));
  expect(tour.faults).toEqual([]);
});

test('each ending, and its picture', async ({ phone }) => {
  const page = await phone({ path: null });
  const { tour, showEnding, showLongest } = await staged(page, '#/r/ABCD/token');
  await showLongest();
  const painting = await page.evaluateHandle(watchPainting, NAMES);
  for (const [name, state] of Object.entries(ENDINGS)) {
    await showEnding(name, state);
    await button(page, 'Album').click();
    await tour.look(`album of ${name}`);
    await page.keyboard.press('Escape');
    const opener = await button(page, 'Picture').elementHandle();
    await tour.inEachLanguage(`picture of ${name}`, async (language) => {
      await page.evaluate(`speak('${language}')`);
      await opener?.click();
      await page.locator('dialog .buttons button:last-of-type:enabled').waitFor();
      const faults = [
        ...(await painting.evaluate((take) => take())),
        ...(await page.evaluate<string[]>('faultsOfText()')),
      ];
      await page.keyboard.press('Escape');
      await page.locator('dialog').waitFor({ state: 'detached' });
      return faults;
    });
  }
  expect(tour.faults).toEqual([]);
});

test('the TV', async ({ phone }) => {
  const page = await phone({ path: null, viewport: { width: 1280, height: 720 }, hasTouch: false });
  const { tour, show, showEnding, showLongest } = await staged(page, '#/tv/ABCD', '*');
  const { turn, threeBianche, deepChain, give, aim, name, rescue, hide, paused, out } = SCENES;
  const { nightTurn, siren, briefing, racing, raceResult, between } = NIGHT_SCENES;
  const scenes = [
    ...Object.entries({
      turn,
      threeBianche,
      deepChain,
      give,
      aim,
      name,
      rescue,
      hide,
      paused,
      out,
    }),
    ...Object.entries({ nightTurn, siren, briefing, racing, raceResult, between }),
    ...onScreen.filter(([name]) => /ready|(higher|weekday|ink) running/.test(name)),
    ...atTable.filter(([name]) => /^own (card|drawing|title|word)/.test(name)),
  ];
  for (const [name, state] of scenes) await show(`TV ${name}`, onTv(state));
  await showLongest();
  await show('TV exit', watched(exit));
  for (const [name, state] of Object.entries({ over, nightOver }))
    await showEnding(`TV ${name}`, watched(state));
  expect(tour.faults).toEqual([]);
});
