/** A player in a sentence. The reader is "you". */
export interface Who {
  name: string;
  you: boolean;
}

export const does = (who: Who, verb: string, third = `${verb}s`): string =>
  who.you ? `You ${verb}` : `${who.name} ${third}`;
export const whom = (who: Who): string => (who.you ? 'you' : who.name);
export const whose = (who: Who): string => (who.you ? 'your' : `${who.name}’s`);
export const cardCount = (count: number): string => (count === 1 ? '1 card' : `${count} cards`);

/** The log. A card is given by its name, or is null where the reader did not see it. */
export default {
  turn: (who: Who, owed: number): string =>
    `${who.you ? 'Your' : whose(who)} turn${owed > 1 ? `, ${owed} to take` : ''}`,
  played: (who: Who, card: string, against: Who | null): string =>
    `${does(who, 'play')} ${card}${against ? ` on ${whom(against)}` : ''}`,
  cardOf: (owner: Who, card: string): string => `${whose(owner)} ${card}`,
  three: 'three BIANCHE',
  playedThree: (who: Who, against: Who, card: string): string =>
    `${does(who, 'play')} three BIANCHE on ${whom(against)}, asking for ${card}`,
  responded: (who: Who, card: string): string => `${does(who, 'answer')} with ${card}`,
  cancelled: (who: Who, card: string): string =>
    `${who.you ? 'Your' : whose(who)} ${card} is cancelled`,
  cancelledThree: (who: Who): string =>
    `${who.you ? 'Your' : whose(who)} three BIANCHE are cancelled`,
  turnedBack: (by: Who, card: string, onto: Who): string =>
    `${does(by, 'bounce')} ${card} back at ${whom(onto)}`,
  foundNothing: (target: Who, card: string): string =>
    `${does(target, 'have', 'has')} no cards, so ${card} does nothing`,
  threeFoundNothing: (target: Who): string =>
    `${does(target, 'have', 'has')} no cards, so three BIANCHE do nothing`,
  named: (who: Who, target: Who, card: string): string =>
    `${does(who, 'ask')} ${whom(target)} for ${card}`,
  missed: (target: Who, card: string): string => `${does(target, 'have', 'has')} no ${card}`,
  revealed: (who: Who, from: Who, card: string, usable: boolean): string =>
    `${does(who, 'turn')} over ${whose(from)} ${card}${usable ? '' : ', which is discarded'}`,
  skipped: (who: Who): string => `${does(who, 'end')} a turn without drawing`,
  attacked: (target: Who, owed: number): string =>
    `${does(target, 'have', 'has')} to take ${owed} turns`,
  drew: (who: Who, card: string | null): string => `${does(who, 'draw')} ${card ?? 'a card'}`,
  drewFatto: (who: Who): string => `${does(who, 'draw')} a FATTO!`,
  peeked: (who: Who, cards: string | null): string =>
    `${does(who, 'peek')} at the deck${cards ? `: ${cards}` : ''}`,
  shuffled: (who: Who): string => `${does(who, 'shuffle')} the deck`,
  stolen: (from: Who, to: Who, card: string | null): string =>
    `${does(to, 'steal')} ${card ?? 'a card'} from ${whom(from)}`,
  given: (from: Who, to: Who, card: string | null): string =>
    `${does(from, 'give')} ${card ?? 'a card'} to ${whom(to)}`,
  challengeBegan: (who: Who): string => `${does(who, 'take')} a challenge`,
  challengeEnded: (who: Who, passed: boolean): string =>
    `${passed ? does(who, 'pass', 'passes') : does(who, 'fail')} the challenge`,
  hid: (who: Who, depth: number | null): string => {
    const under = depth ? `under ${cardCount(depth)}` : 'on top of the deck';
    return `${does(who, 'hide')} the FATTO! ${depth === null ? 'in the deck' : under}`;
  },
  out: (who: Who): string => `${does(who, 'are', 'is')} out`,
  lost: (who: Who): string => `${does(who, 'lose')} the round!`,
  won: (who: Who): string => `${does(who, 'win')}!`,
};
