import { beforeEach, expect, test, vi } from 'vitest';

vi.mock('../screens/Room.svelte', () => ({ default: () => undefined }));
vi.mock('../offline/updates.svelte', () => ({ keepReadyForOffline: () => undefined }));

/** A page that has just opened in English, where the files named `broken` cannot be had. */
async function open(
  ...broken: string[]
): Promise<typeof import('./index.svelte') & { fetched: string[] }> {
  const fetched: string[] = [];
  const { default: catalogue } = await import('fatto-texts');
  for (const [language, { parts }] of Object.entries(catalogue)) {
    for (const [part, real] of Object.entries(parts)) {
      vi.spyOn(parts, part as 'start').mockImplementation(() => {
        fetched.push(`${part}.${language}`);
        return broken.includes(`${part}.${language}`) ? Promise.reject(new Error('lost')) : real();
      });
    }
  }
  const i18n = await import('./index.svelte');
  await i18n.loadTexts();
  return { ...i18n, fetched };
}

const screen = Promise.resolve('screen');

beforeEach(() => {
  localStorage.clear();
  vi.restoreAllMocks();
  vi.resetModules();
});

test('a lost area stops only the screens that say it', async () => {
  const { withTexts, locale } = await open('acts.en', 'acts.de');
  await expect(withTexts(screen, 'acts')).rejects.toThrow('lost');
  await expect(withTexts(screen, 'guide')).resolves.toBe('screen');
  await expect(withTexts(screen, 'guide', 'acts')).rejects.toThrow('lost');
  await locale.choose('de');
  expect(locale.own).toBe('de');
});

test('an area comes in the page’s language and those of the open room’s seats', async () => {
  const { withTexts, locale, fetched } = await open();
  const { readers } = await import('../readers.svelte');
  await locale.choose('de');
  readers.set({ token: 'guest', name: 'Zoé', language: 'fr' });
  const leave = readers.seat('guest');
  await locale.prepare('fr');
  fetched.length = 0;
  await withTexts(screen, 'guide');
  leave();
  await withTexts(screen, 'daily');
  expect(fetched).toEqual(['guide.de', 'guide.fr', 'daily.de']);
  // The service worker keeps it for their next visit.
  expect(readers.languages).toEqual(['fr']);
});

test('a page that becomes a TV, or stops being one, changes to that screen’s language', async () => {
  const { locale } = await open();
  const { router } = await import('../router.svelte');
  const { recall, remember } = await import('../storage');
  const { flushSync, mount, unmount } = await import('svelte');
  remember('tvLanguage', 'de');
  router.replace({ page: 'rules' });
  const app = mount((await import('../App.svelte')).default, { target: document.body });
  flushSync();
  router.replace({ page: 'tv', code: 'ABCD' });
  await expect.poll(() => locale.own, { timeout: 30_000 }).toBe('de');
  router.replace({ page: 'rules' });
  await expect.poll(() => locale.own, { timeout: 30_000 }).toBe('en');
  expect(recall('language', '')).toBe('');
  await unmount(app);
});
