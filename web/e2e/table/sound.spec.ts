import type { Page } from '@playwright/test';
import type { SeenEvent, State } from '../../src/wire';
import { expect, test } from '../support';
import { SCENES, stageScenes, watched } from './scenes';

/** Stands in for the motor and the voices, and notes what they are asked for. */
async function overhear(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const heard: string[] = [];
    Object.assign(window, { heard, SpeechSynthesisUtterance: Object });
    navigator.vibrate = () => heard.push('buzz') > 0;
    Object.assign(speechSynthesis, {
      getVoices: () => [
        { name: 'cloud', lang: 'en-GB', localService: false },
        { name: 'local', lang: 'en-GB', localService: true },
      ],
      speak: (words: SpeechSynthesisUtterance) => heard.push(`${words.voice?.name}: ${words}`),
    });
  });
  return () => page.evaluate<string[]>('heard');
}

const after = (state: State, ...events: SeenEvent[]): State => ({ ...state, events });
const turnOf = (seat: number): SeenEvent => ({ type: 'turn_began', seat, owed: 1 });

test('a phone buzzes for its turn and for a card against it, whatever it holds, unless muted', async ({
  phone,
}) => {
  const page = await phone({ path: null });
  const heard = await overhear(page);
  const show = await stageScenes(page, '#/r/ABCD/token');
  const mute = page.getByRole('button', { name: 'Mute' });
  const shuffled: SeenEvent = { type: 'shuffled', seat: 3 };
  const fatto: SeenEvent = { type: 'drew_fatto', seat: 3 };

  await show(SCENES.waiting);
  await mute.click();
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
  const splashed = page.waitForFunction(() => document.querySelector('.splash') !== null);
  await show(after(SCENES.waiting, fatto));
  await splashed;
  expect(await heard()).toEqual([]);

  await mute.click();
  await show(after(SCENES.turn, turnOf(0)));
  await expect.poll(heard).toHaveLength(1);
  await show(after(SCENES.threeBianche, shuffled));
  await expect.poll(heard).toHaveLength(2);
  await show(after({ ...SCENES.threeBianche, legal: [{ type: 'allow' }] }, shuffled));
  await expect.poll(heard).toHaveLength(3);
});

test('the shared screen calls a turn by name, with a voice that needs no outside host', async ({
  phone,
}) => {
  const tv = await phone({ path: null, viewport: { width: 1280, height: 720 } });
  const heard = await overhear(tv);
  const show = await stageScenes(tv, '#/tv/ABCD');
  await show(watched(SCENES.waiting));
  await show(watched(after(SCENES.waiting, turnOf(2))));
  await expect.poll(heard).toContain('local: Sara, your turn');
});
