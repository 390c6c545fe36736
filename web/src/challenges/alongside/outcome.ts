import type { ChallengeView } from '../../wire';

/**
 * How a try alongside has ended, or null if it has not.
 * `hasQuestion` is false after a reload, when there is nothing left to go on with.
 */
export function outcomeOf(
  { task, passed, glory }: Pick<ChallengeView, 'task' | 'passed' | 'glory'>,
  hasQuestion: boolean,
): 'passed' | 'mistake' | 'late' | null {
  if (task.type !== 'screen' || !task.solution) return null;
  if (glory?.yours?.passed) return 'passed';
  if (glory?.yours?.mistake) return 'mistake';
  // Everyone has the same time, so it is up if the player ran out of it.
  const timeIsUp = glory?.yours?.passed === false || (!passed && !task.solution.mistake);
  return timeIsUp || !hasQuestion ? 'late' : null;
}
