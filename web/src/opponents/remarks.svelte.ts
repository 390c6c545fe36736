import type words from '../i18n/en/remarks';
import { recall, remember } from '../storage';
import type { Language } from '../wire';

export type Lines = typeof words;

export const LINES: Record<Language, () => Promise<{ default: Lines }>> = {
  en: () => import('../i18n/en/remarks'),
  it: () => import('../i18n/it/remarks'),
};

let wanted = $state(recall('remarks', true));

/** Whether this browser shows what the characters say. */
export const remarks = {
  get wanted(): boolean {
    return wanted;
  },
  set wanted(on: boolean) {
    wanted = on;
    remember('remarks', on);
  },
};
