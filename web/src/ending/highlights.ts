// The room's moments with their people and their words, for the show and the poster alike.
import { t } from '../i18n/index.svelte';
import type { Card, Escape, Fate, Moment } from '../wire';
import { called, type Actor } from './actor';
import { words } from './words';

interface Told {
  title: string;
  line: string;
  /** What the scene shows, and its line leaves out. */
  detail?: string;
  /** Of a night. */
  round: number | undefined;
  /** Whose moment it is, and at whose expense. */
  star: Actor;
  foil: Actor | undefined;
  /** The card that it turned on. */
  card: Card;
}

export type Highlight = Told &
  (
    | { type: 'escape'; how: Escape }
    | { type: 'fight'; blows: { by: Actor; card: Card }[] }
    | { type: 'trap'; depth: number; fate: Fate }
  );

function wordEscape(how: Escape, who: string, target: string): string {
  const say = words().escape;
  if (how.type === 'dodge') return say[how.knew ? 'knowing' : 'blind']({ who, target });
  return how.type === 'draw' ? say.draw({ ...how, who }) : say.challenge({ ...how, who });
}

/** `cast` finds someone by the number that the moment has for them. */
export function highlightOf(
  moment: Moment,
  cast: (who: number) => Actor,
  round?: number,
): Highlight {
  const say = words();
  switch (moment.type) {
    case 'escape': {
      const [{ how }, star] = [moment, cast(moment.who)];
      const foil = how.type === 'dodge' ? cast(how.victim) : undefined;
      const line = wordEscape(how, called(star), foil ? called(foil) : '');
      const card = how.type === 'dodge' ? how.card : 'fatto';
      return { ...moment, title: say.escape.title, line, round, star, foil, card };
    }
    case 'fight': {
      const blows = moment.blows.map(({ by, card }) => ({ by: cast(by), card }));
      const [star = cast(-1), foil] = [blows.at(-1)?.by, blows.at(-2)?.by];
      const line = say.fight.line({ who: called(star), count: blows.length });
      const card = blows.at(-1)?.card ?? 'stop';
      return { type: 'fight', blows, title: say.fight.title, line, round, star, foil, card };
    }
    case 'trap': {
      const [star, foil] = [cast(moment.hider), cast(moment.victim)];
      const isOwn = moment.hider === moment.victim;
      const title = isOwn ? say.trap.ownTitle : say.trap.title;
      const line = say.trap[isOwn ? 'own' : moment.fate]({
        who: called(star),
        target: called(foil),
      });
      const detail = t.events.trapDepth(moment);
      return { ...moment, title, line, detail, round, star, foil, card: 'fatto' };
    }
  }
}
