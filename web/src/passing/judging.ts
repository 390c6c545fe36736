// Who holds a shared phone during a challenge, and what it shows them.
import type { ChallengeView, Localized, State } from '../wire';

export type Part = 'secret' | 'answer';

export type Step =
  /** Nothing is hidden. It shows the buttons of `seat`, or of nobody. */
  | { type: 'open'; seat: number | null }
  /** It waits for `seat` to take it, and then shows them `part`. */
  | { type: 'pass' | 'read'; seat: number; part: Part };

export interface Sofa {
  /** The seats on this phone. */
  here: number[];
  /** What the room has sent to any of them. */
  has: Record<Part, boolean>;
  /** Who has uncovered the phone. */
  holder: number | null;
  /** `recalled` if the player has asked to see it again. */
  secret: 'unread' | 'read' | 'recalled';
}

/** The judges on this phone, first whoever is best placed to hold it: a partner has their hands full. */
export function judgesOf({ seat, task }: ChallengeView, here: number[]): number[] {
  if (task.type !== 'table') return [];
  const rank = (judge: number): number =>
    2 * Number(task.partners.includes(judge)) + Number(judge < seat);
  return task.judges.filter((judge) => here.includes(judge)).sort((a, b) => rank(a) - rank(b));
}

/** The partners on this phone. On a card with an answer, it is they who read from it. */
export function partnersOf({ task }: ChallengeView, here: number[]): number[] {
  return task.type === 'table' ? task.partners.filter((seat) => here.includes(seat)) : [];
}

export function stepOf(challenge: ChallengeView, { here, has, holder, secret }: Sofa): Step {
  const { seat, stage, by_bot } = challenge;
  const player = here.includes(seat) && !by_bot ? seat : null;
  const judges = judgesOf(challenge, here);
  const [judge] = judges;
  if (has.answer && holder !== null && judges.includes(holder)) {
    return { type: 'read', seat: holder, part: 'answer' };
  }
  if (challenge.task.type === 'table' && stage === 'result') return { type: 'open', seat: null };
  if (has.secret && holder === seat) return { type: 'read', seat, part: 'secret' };
  const due = secret === 'recalled' || (secret === 'unread' && stage !== 'voting');
  if (has.secret && due) return { type: 'pass', seat, part: 'secret' };
  if (judge === undefined) return { type: 'open', seat: player };
  if (!has.answer) return { type: 'open', seat: judge };
  const reader = partnersOf(challenge, here).find((partner) => judges.includes(partner));
  return { type: 'pass', seat: reader ?? judge, part: 'answer' };
}

/** Whose language the phone is in: the player's, but for someone who reads their part or gives the verdict. */
export function readerOf(
  { seat, stage }: ChallengeView,
  step: Step,
  here: number[],
): number | null {
  return step.type === 'read' || stage === 'voting' || !here.includes(seat) ? step.seat : seat;
}

export function partIn(state: State | null | undefined, part: Part): Localized | null {
  const task = state?.challenge?.task;
  return task?.type === 'table' ? task[part] : null;
}

/** `state` with no secret and no answer, but for the one that `step` shows. */
export function censored(state: State, step: Step): State {
  const { challenge } = state;
  if (challenge?.task.type !== 'table') return state;
  const shown = step.type === 'read' ? { [step.part]: challenge.task[step.part] } : {};
  const task = { ...challenge.task, secret: null, answer: null, ...shown };
  return { ...state, challenge: { ...challenge, task } };
}
