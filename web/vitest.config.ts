import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { engine } from './build/engine.ts';

export default defineConfig({
  plugins: [svelte(), engine(undefined)],
  // Svelte's build for servers has no reactivity.
  resolve: { conditions: ['browser'] },
  test: { include: ['{src,scripts}/**/*.test.ts'], environment: 'happy-dom' },
});
