// Draws the picture that a chat shows of a link, from the home page's art: npm run invitation
import { chromium } from '@playwright/test';
import { createServer } from 'vite';

const vite = await createServer({ server: { host: '127.0.0.1', port: 0 }, logLevel: 'error' });
await vite.listen();
const { chromiumOptions } = await vite.ssrLoadModule('/e2e/support/programs.ts');
const { PREVIEW_PICTURE } = await vite.ssrLoadModule('/build/preview.ts');
const browser = await chromium.launch(chromiumOptions());
const viewport = { width: 1200, height: 630 };
const page = await browser.newPage({ viewport, locale: 'it', reducedMotion: 'reduce' });
await page.goto(vite.resolvedUrls.local[0]);
await page.locator('.hero').evaluate((hero) => document.body.replaceChildren(hero));
// Some chats crop it to the square in its middle, which must hold the name.
await page.addStyleTag({
  content: `
    body { display: grid; place-items: center; height: 630px;
      background: repeating-conic-gradient(at 50% 75%, #1c6647 0 9deg, #15523c 0 18deg) }
    .hero { width: 760px !important; scale: 1.15 }
    .hero h1 { inset-inline: 15% !important; outline: none }`,
});
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: `public/${PREVIEW_PICTURE}`, quality: 72, animations: 'disabled' });
await browser.close();
await vite.close();
