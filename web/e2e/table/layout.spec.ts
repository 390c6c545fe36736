// The table on screens of other shapes. `fit` has the upright small phone and the TV, in every language.
import type { State } from '../../src/wire';
import { expect, expectAccessible, test } from '../support';
import { inHand, tap } from '../support/play';
import { faultsOfLayout, NO_INSETS, type Insets } from './places';
import { NIGHT_SCENES, scene, SCENES, stageScenes, untilDrawn, watched } from './scenes';

// Without an address that phones can reach, the shared screen has no QR code to lay out.
test.use({ serve: { flags: ['--public-url', 'https://fatto.example/'] } });

/** Width, height, and the notch and home bar of a phone that has them. */
type Screen = [number, number, Partial<Insets>?];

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

const bySize = [4, 5, 6, 7, 8].map((size): [string, State] => {
  const players = SCENES.turn.room.players.map((player) => ({ ...player, name: 'Francesca' }));
  const alive = Array<boolean>(size).fill(true);
  return [`${size} players`, scene([{ type: 'draw' }], { alive }, { players })];
});

const RUNS: [route: string, locale: string, screens: Screen[], scenes: [string, State][]][] = [
  ['r', 'it', [[640, 360]], [...own, ...seatless, ...night]],
  ['r', 'it', LARGER, fullest],
  ['r', 'en', [[360, 520]], [...fullest, ...bySize]],
  ['tv', 'it', [[1024, 768]], [...seatless, ...nightOnTv]],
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
        await untilDrawn(page, state);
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
    await untilDrawn(page, state);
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
