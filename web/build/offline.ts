import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import type { BuiltFile } from '../src/offline/messages.ts';
import { browsers } from './browsers.ts';
import { PREVIEW_PICTURE } from './preview.ts';
import { ENGLISH, FOLDER, languagesIn } from './texts/folders.ts';

const NAME = 'sw.js';

const hashOf = (content: Buffer | string): string =>
  createHash('sha256').update(content).digest('base64');

/** Of `NAME.<code>.TYPE` or `NAME.<code>-HASH.TYPE`. */
const nameAndCode = (url: string): string[] =>
  /^(.*)\.([\w-]+?)(?:-[\w-]{8})?\.\w+$/.exec(url)?.slice(1) ?? [];

/** Who reads a file that is named by a language. The English one also serves those who have none. */
export function readersOf(url: string, urls: string[], languages: string[]): string[] | undefined {
  const [name, code = ''] = nameAndCode(url);
  if (!languages.includes(code)) return undefined;
  const lacksOne = (language: string): boolean =>
    !urls.some((other) => nameAndCode(other).join() === `${name},${language}`);
  return [code, ...(code === ENGLISH ? languages.filter(lacksOne) : [])];
}

/** Of the pages it keeps only `index.html`, which serves every language. */
const isKept = (path: string): boolean =>
  path.endsWith('.html') ? path === 'index.html' : ![NAME, PREVIEW_PICTURE].includes(path);

function filesIn(folder: string): BuiltFile[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const urls = paths
    .filter((path) => isKept(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => path.replaceAll(sep, '/'));
  return urls.map((url) => ({
    url,
    integrity: `sha256-${hashOf(readFileSync(join(folder, url)))}`,
    languages: readersOf(url, urls, languagesIn(FOLDER)),
  }));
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
    define: { BUILD: { id: hashOf(JSON.stringify(files)), files } },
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
