import { readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

const server = process.env.FATTO_SERVER ?? 'http://127.0.0.1:4200';
const LICENSES = 'licenses.txt';

/** Vite lists the licences of bundled code only, and the font comes in through a style sheet. */
function fontLicense(): Plugin {
  return {
    name: 'font-license',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const notices = bundle[LICENSES];
        if (notices?.type !== 'asset') return this.error(`${LICENSES} was not written`);
        const file = new URL('node_modules/@fontsource/lilita-one/LICENSE', import.meta.url);
        notices.source += `\n## Lilita One (OFL-1.1)\n\n${readFileSync(file, 'utf8')}`;
      },
    },
  };
}

export default defineConfig({
  // Relative addresses let a proxy serve the game under any sub-path.
  base: './',
  plugins: [svelte(), fontLicense()],
  // The content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0, license: { fileName: LICENSES } },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
