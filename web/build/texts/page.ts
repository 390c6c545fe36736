// What is said, and done, before the client runs: in `index.html`, the manifest and the page of a wrong address.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { minifySync, transformWithOxc } from 'vite';
import { closestLanguage } from '../../src/i18n/closest.ts';
import { BROWSERS } from '../browsers.ts';
import { ENGLISH, languagesIn, messagesOf } from './folders.ts';

/** Of `index.html`, which is for a reader of whom nothing is known. */
const OWN = 'it';
const MANIFEST = 'manifest.webmanifest';

const escaped = (text: string): string =>
  text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function said(folder: string, language: string, key: string): string {
  const message = (code: string): string | undefined =>
    messagesOf(folder, code, ['page', 'common']).get(key)?.source;
  const source = message(language) ?? message(ENGLISH) ?? '';
  return new MessageFormat(language).compile(source)({ browsers: BROWSERS });
}

/**
 * Fills in `{language}` and each `{area.key}`. A `{notice.key}` is a paragraph of `page.json`: with no
 * `language`, one in each, since it is for browsers that may run no script of ours.
 */
export function filledIn(html: string, folder: string, language?: string): string {
  const readers = language ? [language] : [...new Set([OWN, ENGLISH, ...languagesIn(folder)])];
  const text = (code: string, key: string): string => escaped(said(folder, code, key));
  return html
    .replace('{language}', language ?? OWN)
    .replace(/\{((?:page|common)\.\w+)\}/g, (_, key: string) => text(language ?? OWN, key))
    .replace(/\{notice\.(\w+)\}/g, (_, key: string) =>
      readers.map((code) => `<p lang="${code}">${text(code, `page.${key}`)}</p>`).join(' '),
    );
}

/** By name, the files that a host picks among by a request's language, and each language's manifest. */
export function pagesOf(index: string, folder: string): Record<string, string> {
  const read = (path: string): string => readFileSync(join(import.meta.dirname, path), 'utf8');
  const [lost, manifest] = [read('lost.html'), JSON.parse(read(`../../public/${MANIFEST}`))];
  const pages: Record<string, string> = { 'lost.html': filledIn(lost, folder, ENGLISH) };
  for (const lang of languagesIn(folder)) {
    const ownManifest = MANIFEST.replace('.', `.${lang}.`);
    const description = said(folder, lang, 'page.description');
    pages[ownManifest] = JSON.stringify({ ...manifest, lang, description });
    pages[`index.${lang}.html`] = filledIn(index, folder, lang).replace(MANIFEST, ownManifest);
    pages[`lost.${lang}.html`] = filledIn(lost, folder, lang);
  }
  return pages;
}

function preload(files: Record<string, string[]>, closest: typeof closestLanguage): void {
  let chosen = '';
  try {
    const tv = location.hash.startsWith('#/tv/')
      ? localStorage.getItem('fatto.1.tvLanguage')
      : null;
    chosen = JSON.parse(tv ?? localStorage.getItem('fatto.1.language') ?? '""');
  } catch {
    // Storage is refused, so nothing was chosen.
  }
  const language = closest([chosen, ...navigator.languages], Object.keys(files));
  addEventListener('load', () => {
    // Where the client runs, it has taken the whole notice away.
    const own = document.querySelector(`#too-old [lang="${language}"]`);
    for (const each of document.querySelectorAll<HTMLElement>('#too-old [lang]')) {
      each.hidden = own !== null && each !== own;
    }
  });
  for (const href of files[language] ?? []) {
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
}

/**
 * A script so small that it has asked for the reader's language while the client is still on its
 * way. It is a file, since the content security policy allows no inline script.
 */
export async function preloader(files: Record<string, string[]>): Promise<string> {
  const source = `(${preload})(${JSON.stringify(files)}, ${closestLanguage});`;
  // The browsers that get the notice run it too.
  const target = 'es2015';
  const { code } = await transformWithOxc(source, 'language.js', { target });
  return minifySync('language.js', code, { compress: { target } }).code;
}
