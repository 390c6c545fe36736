import type en from '../en/events';
import type { Who } from '../en/events';

// No verb here has a gender. The reader's own deeds are in the past where the present could be an order.
export const fa = (who: Who, third: string, second: string): string =>
  who.you ? second : `${who.name} ${third}`;
export const chi = (who: Who): string => (who.you ? 'te' : who.name);
export const carte = (count: number): string => (count === 1 ? '1 carta' : `${count} carte`);
const contro = (who: Who): string => `contro ${who.you ? 'di te' : who.name}`;

export default {
  turn: (who, owed) => `Tocca a ${chi(who)}${owed > 1 ? `, per ${owed} turni` : ''}`,
  played: (who, card, against) =>
    `${fa(who, 'gioca', 'Hai giocato')} ${card}${against ? ` ${contro(against)}` : ''}`,
  cardOf: (owner, card) => (owner.you ? `la tua carta ${card}` : `${card} di ${owner.name}`),
  three: 'tre BIANCHE',
  playedThree: (who, against, card) =>
    `${fa(who, 'gioca', 'Hai giocato')} tre BIANCHE ${contro(against)} e ${who.you ? 'chiesto' : 'chiede'} ${card}`,
  responded: (who, card) => `${fa(who, 'risponde', 'Hai risposto')} con ${card}`,
  cancelled: (who, card) =>
    who.you ? `La tua carta ${card} va a vuoto` : `${card} di ${who.name} va a vuoto`,
  cancelledThree: (who) =>
    `${who.you ? 'Le tue tre BIANCHE' : `Le tre BIANCHE di ${who.name}`} vanno a vuoto`,
  turnedBack: (by, card, onto) => `${fa(by, 'rimanda', 'Hai rimandato')} ${card} a ${chi(onto)}`,
  foundNothing: (target, card) => `${fa(target, 'non ha', 'Non hai')} carte: ${card} va a vuoto`,
  threeFoundNothing: (target) =>
    `${fa(target, 'non ha', 'Non hai')} carte: le tre BIANCHE vanno a vuoto`,
  named: (who, target, card) => `${fa(who, 'chiede', 'Hai chiesto')} ${card} a ${chi(target)}`,
  missed: (target, card) => `${fa(target, 'non ha', 'Non hai')} ${card}`,
  revealed: (who, from, card, usable) =>
    `${fa(who, 'scopre', 'Hai scoperto')} ${card} ${from.you ? 'dalla tua mano' : `dalla mano di ${from.name}`}${usable ? '' : ': va negli scarti'}`,
  skipped: (who) => `${fa(who, 'chiude', 'Hai chiuso')} un turno senza pescare`,
  attacked: (target, owed) => `${fa(target, 'deve', 'Devi')} fare ${owed} turni`,
  drew: (who, card) => `${fa(who, 'pesca', 'Hai pescato')} ${card ?? 'una carta'}`,
  drewFatto: (who) => `${fa(who, 'pesca', 'Hai pescato')} un FATTO!`,
  peeked: (who, cards) => `${fa(who, 'sbircia', 'Sbirci')} il mazzo${cards ? `: ${cards}` : ''}`,
  shuffled: (who) => `${fa(who, 'mescola', 'Mescoli')} il mazzo`,
  stolen: (from, to, card) =>
    from.you
      ? `${to.name} ti ruba ${card ?? 'una carta'}`
      : `${fa(to, 'ruba', 'Rubi')} ${card ?? 'una carta'} a ${from.name}`,
  given: (from, to, card) =>
    to.you
      ? `${from.name} ti dà ${card ?? 'una carta'}`
      : `${fa(from, 'dà', 'Hai dato')} ${card ?? 'una carta'} a ${to.name}`,
  challengeBegan: (who) => `${fa(who, 'tenta', 'Tenti')} una sfida`,
  challengeEnded: (who, passed) =>
    `${passed ? fa(who, 'supera', 'Hai superato') : fa(who, 'fallisce', 'Hai fallito')} la sfida`,
  hid: (who, depth) => {
    const under = depth ? `sotto ${carte(depth)}` : 'in cima al mazzo';
    return `${fa(who, 'nasconde', 'Hai nascosto')} il FATTO! ${depth === null ? 'nel mazzo' : under}`;
  },
  out: (who) => `${fa(who, 'è', 'Sei')} fuori`,
  lost: (who) => (who.you ? 'Hai perso la manche!' : `${who.name} perde la manche!`),
  won: (who) => (who.you ? 'Hai vinto!' : `Vince ${who.name}!`),
} satisfies typeof en;
