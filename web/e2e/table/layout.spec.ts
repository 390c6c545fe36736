import type { Page } from '@playwright/test';
import type { State } from '../../src/wire';
import { expect, expectAccessible, test } from '../support';
import { inHand, tap } from '../support/play';
import { NIGHT_SCENES, scene, SCENES, stageScenes, watched } from './scenes';

// Without an address that phones can reach, the shared screen has no QR code to lay out.
test.use({ serve: { flags: ['--public-url', 'https://fatto.example/'] } });

/** Parts of the table that must each have a place of their own. */
const PARTS = [
  'main > header > *:not(.gap, .sr-only)',
  '[data-seat] > :not(.sr-only)',
  '[data-turn]',
  '[data-anchor=stage] > :not(.centre, .piles, [data-turn])',
  '[data-anchor=deck] > *',
  '.centre > .act',
  '.act :is(.title, .risk, .bubble, .plate)',
  '.centre > :last-child > p',
  '[data-lesson] p',
  '.line > *',
  '.strip > *',
  '[data-anchor=hand] button',
  '.watching > *',
  '[data-roadblock] :is(header > *, [role=status]:not(.sr-only), .brief, figure, li, [data-kind])',
  '.loser > *',
  '.standings :is(li, p)',
  '[data-night] footer > *',
  '.buttons button',
  '.hero > *',
  '.next > *',
  // Its box, since on a phone the summary in it is meant to scroll.
  '.winner > .story',
];

interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

function faultsOfLayout(page: Page, insets: Insets): Promise<string[]> {
  return page.evaluate(
    ({ parts, insets }) => {
      const SLACK = 3;
      const faults: string[] = [];
      const boxes = parts.flatMap((part) =>
        [...document.querySelectorAll(part)].map((node) => {
          const name = `${part} "${node.ariaLabel ?? node.textContent.trim().slice(0, 20)}"`;
          const box = node.getBoundingClientRect();
          // On a short screen the hand is clipped, and its cards seem to sink behind the buttons.
          const hand = node.closest('[data-anchor=hand]');
          if (hand && getComputedStyle(hand).clipPath !== 'none') {
            box.height = hand.getBoundingClientRect().bottom - box.top;
          }
          return { part, node, name, box };
        }),
      );
      if (boxes.length < 6) faults.push('the parts were not found');
      for (const [index, { part, node, name, box }] of boxes.entries()) {
        const outside = Math.max(
          insets.left - box.left,
          insets.top - box.top,
          box.right - (innerWidth - insets.right),
          box.bottom - (innerHeight - insets.bottom),
        );
        if (outside > 1) faults.push(`${name} is ${outside} px outside`);
        const scrolls = getComputedStyle(node).overflowY === 'auto';
        if (scrolls && node.scrollHeight > node.clientHeight + 1) faults.push(`${name} is cut off`);
        if (node.matches('p, h2, .buttons *') && node.scrollWidth > node.clientWidth + 1) {
          faults.push(`${name} is too narrow for its text`);
        }
        for (const other of boxes.slice(index + 1)) {
          // Cards fan over each other, and the deck wears its labels.
          if (other.part === part && /hand|deck/.test(part)) continue;
          if (node.contains(other.node)) continue;
          const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
          const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
          if (across > SLACK && down > SLACK) faults.push(`${name} overlaps ${other.name}`);
        }
      }
      for (const card of document.querySelectorAll('[data-anchor=hand] li')) {
        const { left, top, height } = card.getBoundingClientRect();
        // The harness's style sheet would hide a card that is still guarded.
        document.adoptedStyleSheets = [];
        const touched = document.elementFromPoint(left + 10, top + height / 2);
        if (!card.contains(touched)) faults.push('a card in hand cannot be touched');
      }
      for (const name of document.querySelectorAll('section [data-card] .name')) {
        if (!name.checkVisibility()) faults.push('a peeked card has no name');
      }
      for (const name of document.querySelectorAll('main bdi')) {
        const cut = name.scrollWidth > name.clientWidth;
        if (cut && name.textContent === 'Francesca') faults.push('"Francesca" is cut short');
        const number = name.nextElementSibling?.getBoundingClientRect();
        const place = name.closest('li, button')?.getBoundingClientRect();
        if (number && place && number.right > place.right + 1) faults.push('a "(2)" is cut off');
      }
      if (document.documentElement.scrollWidth > innerWidth) faults.push('it scrolls sideways');
      return faults;
    },
    { parts: PARTS, insets },
  );
}

/** Width, height, and the notch and home bar of a phone that has them. */
type Screen = [number, number, Partial<Insets>?];

const SMALLEST: Screen[] = [
  [360, 640],
  [640, 360],
];
const LARGER: Screen[] = [
  [390, 844, { top: 47, bottom: 34 }],
  [844, 390, { left: 47, right: 47, bottom: 21 }],
  [768, 1024],
  [1366, 680],
];

const own: [string, State][] = Object.entries(SCENES);
const fullest = own.filter(([name]) => /peek|deepChain|aim|hide|lesson|over|Over/.test(name));
const seatless = (['deepChain', 'waiting', 'out', 'over', 'roundOver'] as const).map(
  (name): [string, State] => [`watched ${name}`, watched(SCENES[name])],
);

const night: [string, State][] = Object.entries(NIGHT_SCENES);
const nightOnTv = (['nightTurn', 'siren', 'briefing', 'raceResult', 'between'] as const).map(
  (name): [string, State] => [`watched ${name}`, watched(NIGHT_SCENES[name])],
);

/** Waits for what a night's screens download. */
async function untilLoaded(page: Page, { roadblock, room }: State): Promise<void> {
  if (roadblock?.example ?? roadblock?.shown) await page.locator('[data-kind]').waitFor();
  else if (roadblock) await page.locator('[data-roadblock]').waitFor();
  else if (room.night?.stage === 'between') await page.locator('[data-night]').waitFor();
}

const bySize = [4, 5, 6, 7, 8].map((size): [string, State] => {
  const players = SCENES.turn.room.players.map((player) => ({ ...player, name: 'Francesca' }));
  const alive = Array<boolean>(size).fill(true);
  return [`${size} players`, scene([{ type: 'draw' }], { alive }, { players })];
});

const RUNS: [route: string, locale: string, screens: Screen[], scenes: [string, State][]][] = [
  ['r', 'it', SMALLEST, [...own, ...seatless, ...night]],
  ['r', 'it', LARGER, fullest],
  ['r', 'en', SMALLEST, own],
  ['r', 'en', [[360, 520]], [...fullest, ...bySize]],
  [
    'tv',
    'it',
    [
      [1280, 720],
      [1024, 768],
    ],
    [...seatless, ...nightOnTv],
  ],
];

for (const [route, locale, screens, scenes] of RUNS) {
  const sizes = screens.map(([width, height]) => `${width}x${height}`).join(' ');
  test(`nothing overlaps or leaves the safe area: ${locale}, ${sizes}`, async ({ phone }) => {
    const page = await phone({ path: null, locale });
    const show = await stageScenes(page, `#/${route}/ABCD/token`);
    const devtools = await page.context().newCDPSession(page);
    const faults: string[] = [];
    for (const [width, height, notches] of screens) {
      const insets = { ...NO_INSETS, ...notches };
      await page.setViewportSize({ width, height });
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      const check = async (name: string) => {
        const found = await faultsOfLayout(page, insets);
        faults.push(...found.map((fault) => `${width}x${height} ${name}: ${fault}`));
      };
      for (const [name, state] of scenes) {
        await show(state);
        if (state.view?.chain) await page.locator('[data-act] .lane').waitFor();
        await untilLoaded(page, state);
        await check(name);
        for (const card of name === 'turn' ? (['specchio', 'bianca'] as const) : []) {
          await inHand(page, card).dispatchEvent('click');
          await check(`${card} lifted`);
        }
      }
    }
    expect(faults).toEqual([]);
  });
}

test('axe finds nothing serious on any screen of the table', async ({ phone }) => {
  const page = await phone({ path: null });
  const show = await stageScenes(page, '#/r/ABCD/token');
  for (const [name, state] of [...own, ...night]) {
    await show(state);
    await untilLoaded(page, state);
    await test.step(name, () => expectAccessible(page));
  }
  await show(SCENES.turn);
  await tap(inHand(page, 'bianca'));
  await page.getByRole('button', { name: 'React' }).click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (const name of ['What happened', /^Discards/, /^Sara/]) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }

  const tv = await phone({ path: null, viewport: { width: 1280, height: 720 } });
  await (
    await stageScenes(tv, '#/tv/ABCD')
  )(watched(SCENES.deepChain));
  await expectAccessible(tv);
});
