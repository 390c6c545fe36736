// What has ended, and how: a night, a game or one of many rounds. Or the evening so far.
import { t } from '../i18n/index.svelte';
import { sidelines } from '../i18n/sidelines';
import { leadersOf } from '../room/night';
import { whoPlayed } from '../room/whoPlayed';
import type { Ending, NightView, RoomInfo, View } from '../wire';
import { actorOf, actorWithId, type Actor } from './actor';
import { eveningOf, isAnEvening } from './evening';
import { highlightOf, type Highlight } from './highlights';
import { awardsOf, type Honour } from './honours';
import { words } from './words';

export interface Place {
  actor: Actor;
  /** From 1. Equals share one. */
  rank: number;
  /** Shown with the eyes of someone who is out. */
  isBaked: boolean;
  points?: number;
  /** Tonight's, once there has been more than one game. */
  wins?: number;
  marks?: number;
  /** What else they are remembered for. */
  honour?: Pick<Honour, 'title' | 'fact'>;
}

export interface Story {
  of: 'night' | 'game' | 'round' | 'evening';
  /** The winner, or the loser of a round. None where several share the top. */
  hero: Actor | undefined;
  /** Best first. */
  places: Place[];
  mostStoned: Actor | undefined;
  highlights: Highlight[];
  awards: Honour[];
}

const alone = <Item>(items: Item[]): Item | undefined =>
  items.length === 1 ? items[0] : undefined;

export function storyOfEvening(room: RoomInfo): Story {
  const { standings, winners, mostStoned } = eveningOf(whoPlayed(room));
  const [hero, stoned] = [winners, mostStoned].map(alone).map((one) => one && actorOf(room, one));
  const places = standings.map(({ player, rank, points, marks }) => ({
    actor: actorOf(room, player),
    rank,
    isBaked: player.id === stoned?.id,
    points,
    marks,
  }));
  return { of: 'evening', hero, places, mostStoned: stoned, highlights: [], awards: [] };
}

function storyOfNight(night: NightView, room: RoomInfo): Story {
  const cast = (id: number): Actor => actorWithId(room, id);
  const places = night.points.map(({ player, place, points, marks }) => ({
    actor: cast(player),
    rank: place,
    isBaked: player === night.most_stoned,
    points,
    marks,
  }));
  return {
    of: 'night',
    hero: alone(leadersOf(night).map(cast)),
    places,
    mostStoned: places.find(({ isBaked }) => isBaked)?.actor,
    highlights: (night.moments ?? []).map(({ moment, round }) => highlightOf(moment, cast, round)),
    awards: [],
  };
}

/** Their first award, or else that they made the best calls from the sidelines. */
function honourOf(seat: number, awards: Honour[], room: RoomInfo): Place['honour'] {
  const award = awards.find(({ holders }) =>
    holders.some(({ id }) => id === room.players[seat]?.id),
  );
  const calls = room.call_scores ?? [];
  const most = Math.max(1, ...calls.map(({ points }) => points));
  const best = alone(calls.filter(({ points }) => points === most));
  if (award || best?.seat !== seat) return award;
  return { title: words().seer, fact: sidelines().calls.record(best) };
}

export function storyOf(ending: Ending, view: View, room: RoomInfo): Story {
  if (room.night?.stage === 'over') return storyOfNight(room.night, room);
  const cast = (seat: number): Actor => actorOf(room, room.players[seat]);
  const [awards, isEvening] = [awardsOf(ending, room), isAnEvening(room)];
  const order = ending.order.flatMap((seats, index) =>
    seats.map((seat) => ({
      actor: cast(seat),
      rank: 1 + ending.order.slice(0, index).flat().length,
      isBaked: index > 0,
      wins: isEvening ? room.players[seat]?.wins : undefined,
      honour: honourOf(seat, awards, room),
    })),
  );
  const highlights = ending.moments.map((moment) => highlightOf(moment, cast));
  if (view.loser === null) {
    const [hero, mostStoned] = [order[0]?.actor, order.at(-1)?.actor];
    return { of: 'game', hero, places: order, mostStoned, highlights, awards };
  }
  // Between rounds the points and marks are the news.
  const isHere = ({ actor }: Place): boolean => room.players.some(({ id }) => id === actor.id);
  const places = isEvening ? storyOfEvening(room).places.filter(isHere) : order;
  return { of: 'round', hero: cast(view.loser), places, mostStoned: undefined, highlights, awards };
}

/** In the third person, since it may be shared. `name` is the hero's, as far as there is room for it. */
export function headlineOf({ of, hero }: Story, name: string): string {
  if (!hero) return of === 'night' ? t.result.sharedWin : words().tie;
  if (of === 'evening') return words().leads({ who: name });
  return t.events[of === 'round' ? 'lost' : 'won']({ who: name, you: 'other' });
}
