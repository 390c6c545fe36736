import { apart, t } from '../i18n/index.svelte';
import type { Bill } from './bill';
import type { Interlude, Performance } from './performance';

export const words = apart('acts');

const VARIANTS = ['a', 'b', 'c'] as const;
/** From this many answers on, the fight itself is the news. */
const LONG_FIGHT = 3;

/** What is said while the window is open. Every screen picks the same variant. */
export function lineOf({ chain, take }: Performance, { act }: Bill): string {
  const { play, responses } = chain;
  const variant = VARIANTS[(take + responses.length) % VARIANTS.length] ?? 'a';
  const top = responses.at(-1);
  if (responses.length >= LONG_FIGHT) return words().longFight[variant];
  if (top?.card === 'specchio') return words().specchio[variant];
  if (top) return words()[responses.length === 1 ? 'stop' : 'stopAgain'][variant];
  if (act === 'bianche') return words().bianche({ card: t.cards[play.name ?? play.card].name });
  return act ? words()[act][variant] : '';
}

/** The word that a payoff is stamped with. */
export function punchlineOf({ act, scene }: Bill): string {
  return words().payoff[act && scene !== 'fight' ? act : 'cancelled'];
}

/** An interlude's story, a line for each beat. Every screen picks the same. */
export function storyOf({ about, take }: Interlude): string[] {
  const stories = Object.values(words().wait[about]);
  return Object.values(stories[take % stories.length] ?? {});
}
