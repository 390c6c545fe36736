import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import browsers from './scripts/browserSupport.js';

/** Everything in `src`, lowest first. Each part imports only from itself and from earlier rows. */
const LAYERS = [
  ['wire.ts', 'random.ts', 'routes.ts', 'storage.ts', 'styles'],
  ['box.ts', 'lengths.ts', 'limits.ts', 'failure.ts', 'sound.ts'],
  ['router.svelte.ts', 'readers.svelte.ts'],
  ['i18n', 'net', 'progress'],
  ['art', 'offline'],
  ['ui'],
  ['room', 'guide'],
  ['opponents'],
  ['packs', 'ownCards', 'home'],
  ['challenges'],
  ['companion', 'sidelines', 'night'],
  ['ending'],
  ['lobby'],
  ['menu', 'daily', 'acts'],
  ['table'],
  ['review', 'passing', 'tv'],
  ['screens'],
  ['App.svelte'],
];

const zones = LAYERS.flatMap((layer, height) =>
  layer.map((part) => ({
    target: `src/${part}`,
    from: 'src',
    // Screens reach a back end through its interface alone.
    except: [
      part,
      ...LAYERS.slice(0, height)
        .flat()
        .map((lower) => (lower === 'net' ? 'net/index.ts' : lower)),
    ],
    message: 'Imports point one way: see LAYERS in eslint.config.js.',
  })),
);

export const BROWSER_SUPPORT = {
  /** The game works without these. */
  optional: [
    // Scripts ask before they use these.
    ...['navigator.wakeLock', 'navigator.vibrate', 'navigator.share', 'Intl.Segmenter'],
    ...['navigator.canShare', 'navigator.userActivation', '.hasBeenActive', '.showPopover'],
    ...['.getCoalescedEvents', 'screen.orientation'],
    // A browser skips these.
    ...['popover', 'autocapitalize', 'cursor', 'resize', 'text-wrap', 'content-visibility'],
    ...['forced-color-adjust', 'text-size-adjust', '-webkit-tap-highlight-color'],
    '-webkit-touch-callout',
  ],
  broken: {
    '-webkit-text-stroke': 'eats the letters before Chrome 123. Use --text-edge.',
  },
};

export default defineConfig(
  globalIgnores(['dist', 'test-results', 'playwright-report', 'src/wire.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  // The type checker knows the globals.
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.svelte'],
      'import-x/parsers': {
        '@typescript-eslint/parser': ['.ts'],
        [`${import.meta.dirname}/scripts/scriptParser.js`]: ['.svelte'],
      },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  { files: ['src/**/*.css'], plugins: { browsers }, processor: 'browsers/css' },
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    plugins: { browsers },
    rules: { 'browsers/supported': ['error', BROWSER_SUPPORT] },
  },
  {
    files: ['src/**'],
    ignores: ['src/net/**', 'src/offline/serviceWorker.ts'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'WebSocket'] },
  },
);
