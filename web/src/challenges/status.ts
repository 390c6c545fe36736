import { listed, t } from '../i18n/index.svelte';
import { shorten } from '../ui/names';
import type { Cast } from './cast';
import { wordMiss } from './kinds';

/** One line that says what is happening, and what is wanted of this viewer. */
export function statusOf({ challenge, state, name, role }: Cast): string {
  const { stage, task, passed } = challenge;
  const words = t.challenges.status;
  const mine = role === 'player';
  const spareLives = (state.view?.lives?.[challenge.seat] ?? 1) - 1;
  if (stage === 'result') {
    if (passed) return mine ? words.youPassed : words.passed({ name });
    if (spareLives > 0) return words.missed({ name, lives: spareLives });
    return mine ? words.youFailed : words.failed({ name });
  }
  const { swapped_by } = challenge;
  const swapped = swapped_by !== null;
  if (stage === 'ready' && swapped && swapped_by !== challenge.seat)
    return words.meddled({ name: shorten(state.room.players[swapped_by]?.name ?? '') });
  if (challenge.can_meddle) return words.mayMeddle({ name: shorten(name) });
  if (stage === 'ready' && swapped && !mine) return words.swapped({ name });
  if (task.type === 'screen') {
    if (stage === 'ready' && mine && spareLives > 0) return words.studyForALife;
    if (stage === 'ready') return mine ? words.study : words.studying({ name });
    return mine ? words.go : challenge.by_bot ? words.bot({ name }) : words.watch({ name });
  }
  if (stage === 'ready' && swapped) return words.youSwapped;
  if (stage === 'ready' && mine && challenge.can_swap) return words.readOrSwap;
  if (stage === 'ready') return role === 'watcher' ? words.reading({ name }) : words.read[role];
  if (stage === 'countdown') return words.countdown;
  if (stage === 'running')
    return mine ? words.go : role === 'judge' ? words.judge : words.watch({ name });
  if (role !== 'judge') return words.jury;
  if (challenge.your_vote !== null) return words.mayChange;
  return task.reminded ? words.lastCall : words.vote({ name: shorten(name) });
}

/** How the result came about. */
export function detailOf(cast: Cast): string {
  const { task, passed, level } = cast.challenge;
  const words = t.challenges.details;
  let how = '';
  if (task.type === 'table' && task.tally) {
    const { passed: yes, failed: no } = task.tally;
    if (yes + no === 0) how = words.noVotes;
    else how = yes === no ? words.tie({ votes: yes }) : words.tally({ yes, no });
  } else if (task.type === 'screen' && !passed) {
    how = wordMiss(task.solution);
  }
  return [how, passed && words.levelUp({ level: level + 1 }), gloryOf(cast)]
    .filter(Boolean)
    .join(' ');
}

const NAMED_FOR_GLORY = 3;

/** Who else has solved the puzzle, if anyone has. */
export function gloryOf({ challenge: { glory }, state }: Cast): string {
  if (!glory) return '';
  const words = t.challenges.details;
  const solvers = glory.players.flatMap((id) => state.room.players.find((p) => p.id === id) ?? []);
  const names = solvers.slice(0, NAMED_FOR_GLORY).map(({ name }) => shorten(name));
  const rest = solvers.length - names.length + glory.spectators;
  if (rest > 0)
    names.push(
      rest === glory.spectators ? words.watchers({ count: rest }) : words.others({ count: rest }),
    );
  return names.length > 0 ? words.glory({ names: listed(names) }) : '';
}
