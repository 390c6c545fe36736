import type { Ahead, Card, Move, State, View } from '../wire';

/** A move being put together: the card tapped, then how many BIANCHE, then their target. */
export interface Draft {
  card: Card;
  three?: boolean;
  target?: number;
}

/** One answer: a whole move, or a draft that needs another step. */
export type Step = Move | Draft;

/** What this screen is asking for. Every move in it is one that the server listed. */
export type Ask =
  | { type: 'nothing' | 'paused' | 'autopilot' | 'give' }
  | { type: 'turn'; draw?: Move }
  | { type: 'confirm'; card: Card; move: Move }
  | { type: 'how_many' }
  | { type: 'target'; card: Card; options: { seat: number; step: Step }[] }
  | { type: 'name'; target: number; options: { card: Card; step: Step }[] }
  | { type: 'respond'; pass: Pass; responses: MoveOf<'respond'>[] }
  | { type: 'rescue'; cartina?: Move; challenge?: Move }
  | { type: 'hide'; depths: number[] };

/** Beside its responses, a window offers to stop its clock or, if that stands, to let the card pass. */
export type Pass = 'hold' | 'allow' | null;

type MoveOf<Type> = Extract<Move, { type: Type }>;

function only<Type extends Move['type']>(legal: Move[], type: Type): MoveOf<Type>[] {
  return legal.filter((move): move is MoveOf<Type> => move.type === type);
}

/** The cards in hand that some legal move puts down. */
export function usableCards(legal: Move[]): Card[] {
  return legal.flatMap((move) => ('card' in move && move.type !== 'name' ? [move.card] : []));
}

/** Among bots, a card that the player cannot answer passes by itself before they could tap. */
export function passesUnasked({ legal, room }: State): boolean {
  return room.solo && legal.length === 1 && legal[0]?.type === 'allow';
}

/** What the player may choose, or has chosen, for the turn that follows a window. */
export function aheadOf(state: State): Ahead | undefined {
  return passesUnasked(state) ? undefined : state.ahead;
}

export function passOf({ legal, timer, held_by, seat }: State): Pass {
  if (only(legal, 'allow').length === 0) return null;
  return timer && held_by !== seat ? 'hold' : 'allow';
}

export function responsesOf({ legal }: State): MoveOf<'respond'>[] {
  return only(legal, 'respond');
}

export function askOf(state: State, view: View, draft: Draft | null): Ask {
  const { legal } = state;
  const ahead = aheadOf(state);
  if (draft && ahead && usableCards(ahead.legal).includes(draft.card)) {
    return nextStep(ahead.legal, draft);
  }
  const isAboutToMove = ahead?.chosen && !view.chain;
  if (legal.length === 0 || passesUnasked(state) || isAboutToMove) return { type: 'nothing' };
  if (draft && usableCards(legal).includes(draft.card)) return nextStep(legal, draft);
  switch (view.phase) {
    case 'turn':
      return { type: 'turn', draw: only(legal, 'draw')[0] };
    case 'response':
      return { type: 'respond', pass: passOf(state), responses: responsesOf(state) };
    case 'give':
      return { type: 'give' };
    case 'name': {
      const options = only(legal, 'name').map((step) => ({ card: step.card, step }));
      return { type: 'name', target: view.choice?.other ?? view.turn, options };
    }
    case 'aim': {
      const options = only(legal, 'aim').map((step) => ({ seat: step.target, step }));
      return { type: 'target', card: view.choice?.card ?? 'aiuto', options };
    }
    case 'rescue':
      return {
        type: 'rescue',
        cartina: only(legal, 'play')[0],
        challenge: only(legal, 'challenge')[0],
      };
    case 'hide':
      return { type: 'hide', depths: only(legal, 'hide').map(({ depth }) => depth) };
    default:
      return { type: 'nothing' };
  }
}

function nextStep(legal: Move[], draft: Draft): Ask {
  const { card, three, target } = draft;
  const combos = card === 'bianca' ? only(legal, 'combo') : [];
  if (combos.length > 0 && three === undefined) return { type: 'how_many' };
  if (three && target !== undefined) {
    const named = combos.filter((combo) => combo.target === target);
    return { type: 'name', target, options: named.map((step) => ({ card: step.name, step })) };
  }
  if (three) {
    const seats = [...new Set(combos.map((combo) => combo.target))];
    const options = seats.map((seat) => ({ seat, step: { ...draft, target: seat } }));
    return { type: 'target', card, options };
  }
  const moves = legal.filter((move) => 'card' in move && move.card === card);
  const options = only(moves, 'play').flatMap((step) =>
    step.target === undefined ? [] : [{ seat: step.target, step }],
  );
  const [move] = moves;
  return move && options.length === 0
    ? { type: 'confirm', card, move }
    : { type: 'target', card, options };
}
