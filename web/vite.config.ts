import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { addresses, addressIn } from './build/addresses.ts';
import { browsers } from './build/browsers.ts';
import { precompress } from './build/compress.ts';
import { engine } from './build/engine.ts';
import { LICENSES, unlistedLicenses } from './build/licenses.ts';
import { serviceWorker } from './build/offline.ts';
import { preview } from './build/preview.ts';
import { pages, texts } from './build/texts/index.ts';

const server = process.env.FATTO_SERVER ?? 'http://127.0.0.1:4200';
const engineFolder = process.env.FATTO_ENGINE || undefined;
// Every page asks for the room at once, and what it shares with other screens would be twenty requests.
const groups = [
  { name: 'start', tags: ['$initial' as const], priority: 1 },
  { name: 'plurals', test: /messageformat|make-plural/ },
  { name: 'room', test: /screens[\\/]Room\.svelte/ },
];

export default defineConfig({
  // Relative addresses let a proxy or a file host serve the game under any sub-path.
  base: './',
  plugins: [
    svelte(),
    browsers(),
    texts(),
    pages(),
    engine(engineFolder),
    unlistedLicenses(),
    preview(addressIn('FATTO_SITE_URL')),
    addresses(),
    serviceWorker({ offline: engineFolder !== undefined }),
    precompress(),
  ],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: LICENSES },
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
