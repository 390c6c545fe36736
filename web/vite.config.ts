import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const server = process.env.FATTO_SERVER ?? 'http://127.0.0.1:4200';

export default defineConfig({
  // Relative addresses let a proxy serve the game under any sub-path.
  base: './',
  plugins: [svelte()],
  // The content security policy allows no data: URLs.
  build: { assetsInlineLimit: 0 },
  server: { proxy: { '/api': { target: server, ws: true } } },
});
