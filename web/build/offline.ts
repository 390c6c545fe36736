import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';
import { browsers } from './browsers.ts';
import { PREVIEW_PICTURE } from './preview.ts';

const NAME = 'sw.js';

function filesIn(folder: string): PrecacheEntry[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths
    .filter(
      (path) => ![NAME, PREVIEW_PICTURE].includes(path) && statSync(join(folder, path)).isFile(),
    )
    .sort()
    .map((path) => {
      const url = path.replaceAll(sep, '/');
      const hash = createHash('sha256')
        .update(readFileSync(join(folder, path)))
        .digest('base64');
      // With `integrity`, a host that is halfway through an update fails the whole download.
      return {
        url,
        revision: url.startsWith('assets/') ? null : hash,
        integrity: `sha256-${hash}`,
      };
    });
}

/** Writes the service worker into `outDir`, with the list of `files` that it keeps. */
export async function writeServiceWorker(outDir: string, files = filesIn(outDir)): Promise<void> {
  const root = join(import.meta.dirname, '..');
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [browsers()],
    define: { FILES: files, 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(root, 'src/offline/serviceWorker.ts'),
        output: { format: 'iife', entryFileNames: NAME },
      },
    },
  });
}

/**
 * A build that is not for offline use gets a service worker with no files, which frees the
 * browsers that an earlier build installed itself in.
 */
export function serviceWorker({ offline }: { offline: boolean }): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    writeBundle() {
      const { root, build } = this.environment.config;
      return writeServiceWorker(resolve(root, build.outDir), offline ? undefined : []);
    },
  };
}
