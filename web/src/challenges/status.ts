import { t } from '../i18n/index.svelte';
import type { Cast } from './cast';

/** One line that says what is happening, and what is wanted of this viewer. */
export function statusOf({ challenge, name, role }: Cast): string {
  const { stage, task, passed } = challenge;
  const words = t.challenges.status;
  const mine = role === 'player';
  if (stage === 'result') {
    if (passed) return mine ? words.youPassed : words.passed(name);
    return mine ? words.youFailed : words.failed(name);
  }
  const swapped = challenge.swapped_by !== null;
  if (stage === 'ready' && swapped && !mine) return words.swapped(name);
  if (task.type === 'screen') {
    if (stage === 'ready') return mine ? words.study : words.studying(name);
    return mine ? words.go : challenge.by_bot ? words.bot(name) : words.watch(name);
  }
  if (stage === 'ready' && swapped) return words.youSwapped;
  if (stage === 'ready' && mine && challenge.can_swap) return words.readOrSwap;
  if (stage === 'ready') return role === 'watcher' ? words.reading(name) : words.read[role];
  if (stage === 'countdown') return words.countdown;
  if (stage === 'running')
    return mine ? words.go : role === 'judge' ? words.judge : words.watch(name);
  if (role !== 'judge') return words.jury;
  if (challenge.your_vote !== null) return words.mayChange;
  return task.reminded ? words.lastCall : words.vote(name);
}

/** How the result came about. */
export function detailOf({ challenge: { task, passed, level } }: Cast): string {
  const words = t.challenges.details;
  let how = '';
  if (task.type === 'table' && task.tally) {
    const { passed: yes, failed: no } = task.tally;
    if (yes + no === 0) how = words.noVotes;
    else how = yes === no ? words.tie(yes) : words.tally(yes, no);
  } else if (task.type === 'screen' && !passed) {
    how = task.solution?.mistake ? words.mistake : words.timeUp;
  }
  return passed ? `${how} ${words.levelUp(level + 1)}`.trim() : how;
}
