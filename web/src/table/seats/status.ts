import type { IconName } from '../../art/icons';
import { t } from '../../i18n/index.svelte';
import { scoreOf } from '../../room/night';
import type { TableModel } from '../model.svelte';

export interface Fact {
  kind: 'cards' | 'lives' | 'out' | 'presence' | 'level' | 'wins' | 'points' | 'late';
  text: string;
  icon?: IconName;
  /** What the badge shows beside its icon. */
  mark?: number | string;
}

/** All that the table shows about a player: as badges on their seat, and in words. */
export function factsOf(table: TableModel, seat: number): Fact[] {
  const { view } = table;
  const player = table.player(seat);
  const cards = view.hand_sizes[seat];
  const lives = view.lives?.[seat];
  const level = view.challenges_passed[seat] ?? 0;
  const say = t.table;
  const facts: Fact[] = [];

  if (cards === undefined) facts.push({ kind: 'late', text: say.nextGame });
  else if (!view.alive[seat]) facts.push({ kind: 'out', text: say.out, mark: say.out });
  else if (lives === undefined)
    facts.push({ kind: 'cards', text: say.cardCount({ count: cards }), mark: cards });
  else if (table.state.room.rules.no_deck === 'just_challenges')
    facts.push({ kind: 'lives', text: say.lives({ count: lives }), icon: 'heart', mark: lives });

  if (player?.bot) facts.push({ kind: 'presence', text: say.bot, icon: 'robot' });
  else if (player?.autopilot)
    facts.push({ kind: 'presence', text: say.autopilot, icon: 'robot', mark: 'zz' });
  else if (!player?.online) facts.push({ kind: 'presence', text: say.offline, icon: 'offline' });

  if (level > 0)
    facts.push({ kind: 'level', text: say.level({ passed: level }), icon: 'bolt', mark: level });
  if (table.state.room.night) {
    const count = scoreOf(table.state.room, player?.id)?.points ?? 0;
    facts.push({ kind: 'points', text: t.points.count({ count }), icon: 'star', mark: count });
  } else if (player?.wins) {
    facts.push({
      kind: 'wins',
      text: say.wins({ count: player.wins }),
      icon: 'crown',
      mark: player.wins,
    });
  }
  return facts;
}

export function describe(table: TableModel, seat: number): string {
  return factsOf(table, seat)
    .map(({ text }) => text)
    .join(', ');
}
