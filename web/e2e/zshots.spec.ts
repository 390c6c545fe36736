import { readFileSync } from 'node:fs';
import { test } from './support';
import { SCENES, stageScenes } from './table/scenes';
const V1 = readFileSync(new URL('fixtures/progress-v1.json', import.meta.url), 'utf8');
const D = '/tmp/shots/solo/';
test('shots', async ({ phone, room }) => {
  const shot = async (p: any, n: string, fullPage = false) => {
    await p.waitForTimeout(900);
    await p.screenshot({ path: `${D}${n}.png`, fullPage });
  };
  const page = await phone();
  await page.locator('[data-duel]').waitFor({ timeout: 120000 });
  await shot(page, 'a1');
  await page.getByRole('button', { name: 'Choose your opponents' }).click();
  await page.locator('summary').click();
  await page.locator('[data-character=lola]').click();
  await shot(page, 'a2');
  const it = await phone({ locale: 'it-IT' });
  await it.evaluate((v) => {
    localStorage.setItem('fatto.1.progress', v);
    localStorage.setItem('fatto.1.played', 'true');
  }, V1);
  await it.reload();
  await it.locator('[data-duel]').waitFor();
  await shot(it, 'a3');
  await it.goto('./#/phone');
  await it.locator('summary', { hasText: 'Personaggi' }).click();
  await it.locator('[data-character=tino]').click();
  await shot(it, 'a4');
  await it.goto('./#/progress');
  await it.locator('[data-kind=sums]').waitFor();
  await shot(it, 'p', true);
  const faces = await it.locator('li > svg').evaluateAll((l) => l.map((e) => e.outerHTML));
  await page.goto('./#/progress');
  await page.locator('[data-kind=sums]').waitFor();
  await page.waitForTimeout(1500);
  const plain = await page.locator('li > svg').evaluateAll((l) => l.map((e) => e.outerHTML));
  await page.setViewportSize({ width: 1200, height: 640 });
  await page.evaluate(
    (h) => {
      document.body.innerHTML = h;
      document.body.style.display = 'grid';
      document.body.style.gridTemplateColumns = 'repeat(4,1fr)';
      document.body.style.gap = '10px';
    },
    [...plain, ...faces.slice(0, 2)].join(''),
  );
  await shot(page, 'faces');
  const sara = await room.phone('Sara', { locale: 'it-IT' });
  await sara.getByRole('button', { name: 'Personaggi' }).click();
  for (const c of ['ciccio', 'nonna', 'prof']) {
    await sara.locator(`[data-character=${c}]`).click();
    await sara.waitForTimeout(400);
  }
  await shot(sara, 'b1');
  await sara.keyboard.press('Escape');
  await shot(sara, 'b2');
  const p = await phone({ path: null, locale: 'it-IT' });
  const show = await stageScenes(p, './#/watch/KMNP');
  const cast = [undefined, 'ciccio', 'nonna', 'prof', 'tino', 'gazza', 'lola'] as const;
  const base = SCENES.turn;
  const players = base.room.players.map((x, i) => ({ ...x, character: cast[i] }));
  await show({ ...base, room: { ...base.room, players } });
  await p.waitForTimeout(1500);
  await show({
    ...base,
    room: { ...base.room, players },
    remark: { seat: 3, topic: 'out', line: 2 },
  });
  await shot(p, 'b3');
  await show({
    ...base,
    view: { ...base.view!, alive: [true, true], owed: 1 },
    room: { ...base.room, players: players.slice(0, 2) },
    remark: { seat: 1, topic: 'hit', line: 0 },
  });
  await shot(p, 'b4');
});
