import type { Card, Move, State, View } from '../wire';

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
  | { type: 'respond'; allow?: Move; responses: MoveOf<'respond'>[] }
  | { type: 'rescue'; cartina?: Move; challenge?: Move }
  | { type: 'hide'; depths: number[] };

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

export function askOf(state: State, view: View, draft: Draft | null): Ask {
  const { legal } = state;
  if (legal.length === 0 || passesUnasked(state)) return { type: 'nothing' };
  if (draft && usableCards(legal).includes(draft.card)) return nextStep(legal, draft);
  switch (view.phase) {
    case 'turn':
      return { type: 'turn', draw: only(legal, 'draw')[0] };
    case 'response':
      return { type: 'respond', allow: only(legal, 'allow')[0], responses: only(legal, 'respond') };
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
