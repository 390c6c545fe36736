// Draws the favicon and the home-screen icons in public/ from the FATTO! card's art: npm run icons
import { writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';

const PICTURES = { 'apple-touch-icon.png': 180, 'icon-192.png': 192, 'icon-512.png': 512 };

const vite = await createServer({ server: { middlewareMode: true, ws: false }, logLevel: 'error' });
const { render } = await vite.ssrLoadModule('svelte/server');
const { default: Fatto } = await vite.ssrLoadModule('/src/art/drawings/Fatto.svelte');
const { INK } = await vite.ssrLoadModule('/src/art/palette.ts');
const { chromiumOptions } = await vite.ssrLoadModule('/e2e/support/programs.ts');
const face = render(Fatto).body.replace(/<!--.*?-->/g, '');
await vite.close();

const svg = (viewBox, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" fill="none" stroke="${INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">${content}</svg>\n`;

await writeFile('public/favicon.svg', svg('2 2 116 116', face));

// Launchers may crop an icon to the circle in its middle 80%, hence the margin.
const tile = `<style>
  body { margin: 0; background: repeating-conic-gradient(#1c6647 0 15deg, #15523c 0 30deg) }
  svg { display: block }
  .cut * { stroke: #fff; stroke-width: 9 }
  .cut [stroke='none'] { display: none }
</style>${svg('-20 -20 160 160', `<g class="cut">${face}</g>${face}`)}`;

const browser = await chromium.launch(chromiumOptions());
for (const [name, size] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(tile);
  await page.screenshot({ path: `public/${name}` });
}
await browser.close();
