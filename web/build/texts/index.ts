import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { moduleOf, typeOf } from './compile.ts';
import { areasOf, ENGLISH, fileOf, FOLDER, languagesIn, messagesOf, wordsOf } from './folders.ts';
import { filledIn, pagesOf, preloader } from './page.ts';

const NAME = 'fatto-texts';
/** One language's `start`, which is `t`, or one of its areas that come apart. */
const PART = /^\0fatto-texts\/([^/]+)\/(\w+)$/;

/** These are downloaded with the screens that say them. */
const APART = [
  ...['acts', 'boards', 'daily', 'ending', 'games', 'guide', 'night', 'packs'],
  ...['progress', 'remarks', 'review', 'sidelines', 'tv'],
];

function areasIn(part: string): string[] {
  if (part !== 'start') return [part];
  return areasOf(FOLDER, ENGLISH).filter((area) => ![...APART, 'page'].includes(area));
}

function catalogue(): string {
  const languages = languagesIn(FOLDER).map((language) => {
    const name = messagesOf(FOLDER, language, ['common']).get('common.languageName');
    const parts = ['start', ...APART].map(
      (part) => `${part}: () => import('${NAME}/${language}/${part}')`,
    );
    return `'${language}': { name: ${JSON.stringify(name ? wordsOf(name) : language)}, parts: { ${parts} } }`;
  });
  return `export default { ${languages} };`;
}

function declarations(): string {
  return `export interface Texts ${typeOf(FOLDER, areasIn('start'))}
export interface TextsApart ${typeOf(FOLDER, APART)}
type Parts = Record<'start' | keyof TextsApart, () => Promise<{ default: Texts & TextsApart }>>;
declare const catalogue: Record<string, { name: string; parts: Parts }>;
export default catalogue;
`;
}

/** Gives the client `languages/` as the module `fatto-texts`, with a file for each part of each language. */
export function texts(): Plugin {
  let preloaderFile: string | undefined;
  return {
    name: 'texts',
    configResolved({ root }) {
      // Where tsconfig.json looks, and neither Git nor the server's build does.
      const folder = join(root, 'node_modules/.generated');
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${NAME}.d.ts`), declarations());
    },
    resolveId: { filter: { id: /^fatto-texts/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0fatto-texts/ },
      handler(id) {
        const [, language, part] = PART.exec(id) ?? [];
        if (!language || !part) return catalogue();
        const files = areasIn(part).map((area) => fileOf(FOLDER, language, area));
        for (const file of files.filter(existsSync)) this.addWatchFile(file);
        return moduleOf(FOLDER, language, areasIn(part));
      },
    },
    outputOptions: (options) => ({
      ...options,
      chunkFileNames({ facadeModuleId }) {
        const language = PART.exec(facadeModuleId ?? '')?.[1];
        return `assets/[name]${language ? `.${language}` : ''}-[hash].js`;
      },
    }),
    async generateBundle(_, bundle) {
      const files: Record<string, string[]> = {};
      // Every page wants the room too. Asked for now, it keeps the line busy while the client starts.
      const room = Object.keys(bundle).filter((file) => /\/room-.*\.js$/.test(file));
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        const [, language, part] = PART.exec(chunk.facadeModuleId ?? '') ?? [];
        if (language && part === 'start')
          files[language] = [chunk.fileName, ...chunk.imports, ...room];
      }
      const asset = { type: 'asset', name: 'language.js', source: await preloader(files) } as const;
      preloaderFile = this.getFileName(this.emitFile(asset));
    },
    transformIndexHtml(html, { server }) {
      const attrs = { async: true, src: `./${preloaderFile}` };
      const tags = preloaderFile ? [{ tag: 'script', attrs, injectTo: 'head' as const }] : [];
      return { html: server ? filledIn(html, FOLDER) : html, tags };
    },
  };
}

/** Writes the built `index.html` once for each language. */
export function pages(): Plugin {
  return {
    name: 'pages',
    generateBundle: {
      order: 'post',
      handler(_, { 'index.html': index }) {
        if (index?.type !== 'asset') return;
        const html = String(index.source);
        index.source = filledIn(html, FOLDER);
        for (const [fileName, source] of Object.entries(pagesOf(html, FOLDER))) {
          this.emitFile({ type: 'asset', fileName, source });
        }
      },
    },
  };
}
