// A finished game and its evening in words, for the screen and the picture alike.
import { CARD_MARKS, ICONS } from '../art/icons';
import { CARD_COLOURS, GOLD } from '../art/palette';
import { t } from '../i18n/index.svelte';
import { whoPlayed } from '../room/whoPlayed';
import { shorten } from '../ui/names';
import type { Award, Deed, Ending, Feat, Player, RoomInfo, View } from '../wire';
import { eveningOf, type Standing } from './evening';
import { words } from './words';

/** An outline on the icons' grid, and the colour behind it. */
export interface Emblem {
  path: string;
  colour: string;
}

/** An award, or a title of the evening. */
export interface Honour {
  title: string;
  emblem: Emblem;
  holders: Player[];
  /** The holders' names, or what is said in their place. */
  names: string[];
  fact?: string;
}

export type Column = 'points' | 'wins' | 'marks';

export interface Story {
  /** The winner, or the loser of a round. */
  hero: { player: Player; lost: boolean } | undefined;
  /** Empty for a round, which has only a last place. */
  order: Player[];
  awards: Honour[];
  titles: Honour[];
  standings: Standing[];
  /** Only those that have something to show. */
  columns: Column[];
}

export const COLUMN_ICONS = { points: 'star', wins: 'trophy', marks: 'spiral' } as const;

const MOST_NAMED = 3;
const GREEN = '#a5e635';

const ofCard = (card: keyof typeof CARD_MARKS): Emblem => ({
  path: CARD_MARKS[card],
  colour: CARD_COLOURS[card],
});

const EMBLEMS: Record<Deed | Exclude<Feat['type'], 'most'>, Emblem> = {
  challenges: { path: ICONS.bolt, colour: '#d3b8ff' },
  hiding: { path: ICONS.target, colour: '#ff7061' },
  luck: { path: ICONS.star, colour: GOLD },
  bad_luck: { path: ICONS.warning, colour: CARD_COLOURS.bastarda },
  thefts: ofCard('grazie'),
  responses: { path: CARD_MARKS.stop, colour: '#ff7061' },
  fatti: { path: ICONS.spiral, colour: GREEN },
  dodges: ofCard('passa'),
  peeks: { path: ICONS.eye, colour: '#aab4ff' },
  leftovers: { path: ICONS.lock, colour: CARD_COLOURS.aiuto },
};

function wordFeat(feat: Feat, players: Player[]): { title: string; fact: string } {
  const { most, luck, badLuck, hiding } = words();
  switch (feat.type) {
    case 'most':
      return { title: most[feat.of].title, fact: most[feat.of].fact(feat) };
    case 'luck':
      return { title: luck.title, fact: luck.fact(feat) };
    case 'bad_luck':
      return { title: badLuck.title, fact: badLuck.fact(feat) };
    case 'hiding': {
      const victim = players[feat.victim ?? -1];
      const told = { depth: feat.depth, victim: victim ? shorten(victim.name) : hiding.someone };
      return { title: hiding.title, fact: hiding[feat.fatal ? 'finished' : 'caught'](told) };
    }
  }
}

function award({ seats, feat }: Award, players: Player[]): Honour {
  const holders = seats.flatMap((seat) => players[seat] ?? []);
  const { title, fact } = wordFeat(feat, players);
  return {
    title,
    emblem: EMBLEMS[feat.type === 'most' ? feat.of : feat.type],
    holders,
    names: holders.map(({ name }) => name),
    fact: holders.length > 1 ? words().shared({ fact }) : fact,
  };
}

function title(title: string, emblem: Emblem, holders: Player[], unheld: string): Honour {
  if (holders.length === 0) return { title, emblem, holders, names: [unheld] };
  if (holders.length > MOST_NAMED) {
    return { title, emblem, holders: [], names: [words().tied({ count: holders.length })] };
  }
  return { title, emblem, holders, names: holders.map(({ name }) => name) };
}

export function storyOfEvening(room: RoomInfo): Story {
  const say = words();
  const { standings, winners, mostStoned } = eveningOf(whoPlayed(room));
  const any = (column: Column): boolean => standings.some((standing) => standing[column] > 0);
  return {
    hero: undefined,
    order: [],
    awards: [],
    titles: [
      title(say.winner, { path: ICONS.trophy, colour: GOLD }, winners, say.level),
      title(say.mostStoned, EMBLEMS.fatti, mostStoned, any('marks') ? say.level : say.nobody),
    ],
    standings,
    columns: (['wins', 'marks', 'points'] as const).filter(any),
  };
}

export function storyOf(ending: Ending, view: View, room: RoomInfo): Story {
  const { players } = room;
  const [lost, hero] = [view.loser !== null, players[view.loser ?? view.winner ?? -1]];
  return {
    ...storyOfEvening(room),
    hero: hero && { player: hero, lost },
    order: lost ? [] : ending.order.flat().flatMap((seat) => players[seat] ?? []),
    awards: ending.awards.map((given) => award(given, players)),
  };
}

/** A player's figures, for someone who does not see the columns. */
export function wordStanding(standing: Standing, columns: Column[]): string {
  const say = { wins: t.table.wins, marks: t.table.marks, points: words().points };
  const figures = columns.map((column) => say[column]({ count: standing[column] }));
  return [...figures, ...(standing.player.gone ? [words().left] : [])].join(', ');
}
