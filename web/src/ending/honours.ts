// A game's awards and the evening's titles, in words.
import { CARD_MARKS, ICONS } from '../art/icons';
import { CARD_COLOURS, GOLD } from '../art/palette';
import { shorten } from '../ui/names';
import type { Award, Deed, Ending, Feat, Player, RoomInfo } from '../wire';
import { actorOf, type Actor } from './actor';
import type { Evening } from './evening';
import { words } from './words';

/** An outline on the icons' grid, and the colour behind it. */
interface Emblem {
  path: string;
  colour: string;
}

/** An award, or a title of the evening. */
export interface Honour {
  title: string;
  emblem: Emblem;
  holders: Actor[];
  /** The holders' names, or what is said in their place. */
  names: string[];
  fact?: string;
}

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

function award({ seats, feat }: Award, room: RoomInfo): Honour {
  const holders = seats.map((seat) => actorOf(room, room.players[seat]));
  const { title, fact } = wordFeat(feat, room.players);
  return {
    title,
    emblem: EMBLEMS[feat.type === 'most' ? feat.of : feat.type],
    holders,
    names: holders.map(({ name }) => name),
    fact: holders.length > 1 ? words().shared({ fact }) : fact,
  };
}

function title(title: string, emblem: Emblem, holders: Actor[], unheld: string): Honour {
  if (holders.length === 0) return { title, emblem, holders, names: [unheld] };
  if (holders.length > MOST_NAMED) {
    return { title, emblem, holders: [], names: [words().tied({ count: holders.length })] };
  }
  return { title, emblem, holders, names: holders.map(({ name }) => name) };
}

export function awardsOf({ awards }: Ending, room: RoomInfo): Honour[] {
  return awards.map((given) => award(given, room));
}

export function titlesOf({ standings, winners, mostStoned }: Evening, room: RoomInfo): Honour[] {
  const say = words();
  const cast = (players: Player[]): Actor[] => players.map((player) => actorOf(room, player));
  const unheld = standings.some(({ marks }) => marks > 0) ? say.level : say.nobody;
  return [
    title(say.winner, { path: ICONS.trophy, colour: GOLD }, cast(winners), say.level),
    title(say.mostStoned, EMBLEMS.fatti, cast(mostStoned), unheld),
  ];
}
