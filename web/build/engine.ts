import { resolve } from 'node:path';
import { searchForWorkspaceRoot, type Plugin } from 'vite';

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
        resolve: { alias: { 'fatto-engine': resolve(folder, 'engine.js') } },
        server: { fs: { allow: [searchForWorkspaceRoot(import.meta.dirname), resolve(folder)] } },
      };
    },
    load: {
      filter: { id: /\/local\/worker\.ts\?worker$/ },
      handler: () => (folder ? undefined : 'export default undefined'),
    },
  };
}
