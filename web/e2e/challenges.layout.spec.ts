import type { TableCard } from '../src/wire';
import { FULLEST, misfits, screenStages, stagedPage, tableTask } from './challenges/staged';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support';

const SIZES = [
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

test('the fullest puzzles and cards fit a small phone, and pass axe', async ({ room, server }) => {
  const { page, show } = await stagedPage(room, { locale: 'it-IT' });
  const cards = (await (await fetch(`${server.url}api/challenges`)).json()) as TableCard[];
  const length = ({ text, pass, answer }: TableCard) => `${text.it}${pass.it}${answer?.it}`.length;
  const longest = cards.toSorted((a, b) => length(b) - length(a))[0] as TableCard;
  const wall = 'W'.repeat(300);
  const twist = 'Una mano batte sulla testa e l’altra gira sulla pancia, sempre.';
  const twists = [1, 2, 3].map(() => ({ text: { it: twist, en: twist } }));
  const twisted = { ...tableTask(longest), twists };
  const tasks = [twisted, tableTask({ ...longest, text: { it: wall, en: wall } })];

  for (const size of SIZES) {
    await page.setViewportSize(size);
    const upright = size.height > size.width;
    // Upright, `fit` measures the puzzles in every language.
    for (const [stage, task] of upright ? [] : FULLEST.flatMap(screenStages)) {
      await show({ stage, task, can_swap: stage === 'ready' });
      expect(await misfits(page), `${stage} at ${size.width}`).toEqual([]);
      if (stage !== 'ready') await expectAccessible(page);
    }
    for (const stage of ['ready', 'running', 'voting', 'result'] as const) {
      for (const task of tasks) {
        await show(
          { stage, task, can_swap: stage === 'ready', away: stage === 'voting' ? [1] : [] },
          0,
        );
        expect(await misfits(page), `card ${stage} at ${size.width}`).toEqual([]);
      }
      if (upright) await expectAccessible(page);
    }
    await expectNoSidewaysScroll(page);
  }
});

test('a card names its partners, and holds the answer that a judge was sent', async ({
  room,
  server,
}) => {
  const { page, show } = await stagedPage(room);
  const cards = (await (await fetch(`${server.url}api/challenges`)).json()) as TableCard[];
  const card = cards.find(({ partners, answer }) => partners === 1 && answer) as TableCard;
  const task = { ...tableTask(card), reminded: true };
  await show({ stage: 'voting', task }, 0);
  await expect(page.locator('article')).toContainText(
    card.text.en.replaceAll('{1}', 'Mariagiovanna Esposito'),
  );
  await expect(page.getByRole('note')).toHaveText(
    `For the judges only ${card.answer?.en.replaceAll('{1}', 'Mariagiovanna Esposito')}`,
  );
  await expect(page.getByText('Last call')).toBeVisible();

  const veiled_text = { it: 'Di’ «…».', en: 'Say “…”.' };
  const text = { it: 'Di’ «divano».', en: 'Say “divano”.' };
  await show({ stage: 'running', task: tableTask({ ...card, text }), veiled_text });
  await expect(page.locator('article .slot')).toHaveText(['divano']);
});
