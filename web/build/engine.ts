import { resolve } from 'node:path';
import { searchForWorkspaceRoot, type Plugin } from 'vite';

const ABSENT = '\0no-engine';

/** Gives the worker the engine in `folder`. Without one there is no worker. */
export function engine(folder: string | undefined): Plugin {
  return {
    name: 'engine',
    enforce: 'pre',
    config(_, { mode }) {
      if (mode === 'site' && !folder)
        throw new Error('A site needs FATTO_ENGINE: use scripts/site');
      const define = { 'import.meta.env.HAS_ENGINE': Boolean(folder) };
      if (!folder) return { define };
      return {
        define,
        resolve: { alias: { 'fatto-engine': resolve(folder) } },
        server: { fs: { allow: [searchForWorkspaceRoot(import.meta.dirname), resolve(folder)] } },
      };
    },
    resolveId: {
      filter: { id: [/^\.\/worker\?worker$/, /^fatto-engine\//] },
      handler: () => (folder ? undefined : ABSENT),
    },
    load: { filter: { id: /^\0no-engine$/ }, handler: () => 'export default undefined' },
  };
}
