import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER } from '../../build/texts/folders';
import { expect, test } from '../support';
import { faultsOfText, watchPainting } from './measure';

const LONG = 'Donaudampfschifffahrt';

test('the measure tells each kind of fault, and lets a name be cut', async ({ page }) => {
  const faultsOf = async (html: string) => {
    await page.setContent(`<!doctype html><body style="font: 20px monospace">${html}`);
    return page.evaluate(faultsOfText, { names: ['Pierfrancesco'], unscrolled: '.whole' });
  };
  const narrow = (style: string, text = LONG) => `<p style="width: 5em; ${style}">${text}</p>`;
  const dotted = 'overflow: hidden; text-overflow: ellipsis';
  for (const [html, ...faults] of [
    [narrow('overflow: hidden'), `"${LONG}" is cut`],
    [narrow(dotted), `"${LONG}" is cut`],
    [narrow(dotted, '<bdi>Pierfrancesco</bdi>')],
    [narrow(dotted, `<bdi>${LONG}</bdi>`), `"${LONG}" is cut`],
    [narrow('overflow: hidden', '<bdi>Pierfrancesco</bdi>'), '"Pierfrancesco" is cut'],
    [narrow('height: 1em; overflow: hidden', 'eins zwei drei'), '"eins zwei drei" is cut'],
    [narrow('background: red'), `"${LONG}" leaves its box`],
    [narrow('margin-left: -2em'), `"${LONG}" leaves the screen`],
    [narrow('overflow-wrap: anywhere'), `"${LONG}" is broken`],
    [narrow('overflow-wrap: anywhere', 'Donau&shy;dampf&shy;schiff Pierfrancesco')],
    [`<div style="display: flex">${narrow('')}<p>Kapitän</div>`, `"${LONG}" overlaps "Kapitän"`],
    [narrow('height: 1em; overflow: auto', 'eins zwei drei')],
    ['<p class="whole" style="height: 1em; overflow: auto">a<br>b', '"ab" must be scrolled'],
    [`a<input size="5" placeholder="${LONG}">`, `"${LONG}" is cut`],
    ['', 'it has no text'],
  ]) {
    expect(await faultsOf(html ?? ''), html).toEqual(faults);
  }

  const painting = await page.evaluateHandle(watchPainting, ['Pierfrancesco']);
  await page.evaluate(() => {
    const pen = document.createElement('canvas').getContext('2d');
    pen?.fillText('eins', 10, 20);
    pen?.fillText('zwei', 15, 20);
    pen?.fillText('drei', 295, 20);
    pen?.fillText('vier', 10, 50, 5);
    pen?.fillText('\u2068Pierfr…\u2069 \u2068gewi…\u2069', 10, 80);
  });
  expect(await painting.evaluate((take) => take())).toEqual([
    '"eins" overlaps "zwei"',
    '"drei" leaves the picture',
    '"vier" is squeezed',
    '"Pierfr… gewi…" is cut',
  ]);
});

test('the font has every letter and mark of every language, also in capitals', async ({
  phone,
}) => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  const written = files
    .filter((file) => file.endsWith('.json'))
    .map((file) =>
      JSON.stringify(JSON.parse(new TextDecoder().decode(readFileSync(join(FOLDER, file))))),
    )
    .join('');
  // An arrow is no letter, and is shown in the device's own font.
  const signs = [...new Set(written + written.toUpperCase())].filter((sign) => sign !== '→');
  const page = await phone();
  await page.evaluate(
    async (signs) => {
      document.body.replaceChildren(
        // A space alone would not be drawn.
        ...signs.map((sign) =>
          Object.assign(document.createElement('h2'), { textContent: `a${sign}a` }),
        ),
      );
      await document.fonts.load('1em "Lilita One"');
      document.body.getBoundingClientRect();
    },
    [...signs, 'Ж'],
  );

  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const { nodeIds } = await devtools.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector: 'h2',
  });
  const used = await Promise.all(
    nodeIds.map((nodeId) => devtools.send('CSS.getPlatformFontsForNode', { nodeId })),
  );
  const borrowed = [...signs, 'Ж'].filter((_, place) =>
    used[place]?.fonts.some((font) => !font.isCustomFont),
  );
  // That one is there to show that a missing letter is noticed.
  expect(borrowed).toEqual(['Ж']);
});
