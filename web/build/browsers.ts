import type { Plugin } from 'vite';
import oldest from '../browsers.json' with { type: 'json' };

/** The oldest browsers, as Vite names them. Newer syntax, in scripts and styles, is rewritten. */
const TARGET = Object.entries(oldest).map(
  ([name, version]) => `${name.replace('safari_', '')}${version}`,
);

/** Builds for the oldest browsers, and names them in the notice that older ones get. */
export function browsers(): Plugin {
  const names = `Chrome ${oldest.chrome}, Safari ${oldest.safari}, Firefox ${oldest.firefox}`;
  return {
    name: 'browsers',
    config: () => ({ build: { target: TARGET } }),
    transformIndexHtml: (html) => html.replaceAll('{browsers}', names),
  };
}
