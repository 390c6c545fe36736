import { t } from '../i18n/index.svelte';
import { mayResume } from '../room/waits';
import type { Card, IllegalMove, Move, View } from '../wire';
import { cartinaStoppedBy } from './history';
import type { TableModel } from './model.svelte';
import { about, nameAt, wordCard, wordTop } from './wording';

/** The one line that says what is wanted of the player, or else what is being waited for. */
export function instruction(table: TableModel): string {
  const { ask, view, draft } = table;
  const { log } = table.client;
  const say = t.table.ask;
  if (ask.type === 'paused') {
    if (table.voice.isHost) return t.table.pausedByYou;
    return (mayResume(table.voice) ? t.table.pausedTooLong : t.table.pausedLine)({
      host: table.hostName,
    });
  }
  if (ask.type === 'autopilot') {
    return table.state.you?.missed ? t.table.missed.twice : t.table.autopilotLine;
  }
  if (table.refused) return whyNot(table.refused, view);
  const name = (seat: number): string => nameAt(table.cast, seat);
  const other = name(view.choice?.other ?? view.turn);
  const { held_by: holder, seat } = table.state;
  if (ask.type === 'nothing' || ask.type === 'respond') {
    if (table.ahead?.chosen) return wordChosen(table.ahead.chosen, name);
    if (holder !== undefined && holder !== seat && !table.deciding) {
      return t.table.heldBy({ name: name(holder) });
    }
  }
  switch (ask.type) {
    case 'turn':
      if (!ask.draw) return say.onlyPlay;
      if (table.usable.length === 0 && view.owed === 1) return say.onlyDraw;
      return view.owed > 1 ? say.turns({ owed: view.owed }) : say.turn;
    case 'confirm': {
      const card = t.cards[ask.card].name;
      if (view.chain) return t.table.ahead.confirm({ card });
      return ask.move.type === 'give' ? say.giveThis({ card, to: other }) : say.play({ card });
    }
    case 'how_many':
      return say.howMany;
    case 'target':
      if (!draft) return say.aim({ card: wordCard(ask.card, table.cast, log) });
      return say.target({ card: draft.three ? t.table.threeBianche : t.cards[ask.card].name });
    case 'name':
      return say.name({ target: name(ask.target) });
    case 'give':
      return say.give({ to: other });
    case 'respond': {
      const top = view.chain ? wordTop(view.chain, table.cast, log) : '';
      if (ask.responses.length > 0) return say.respond({ what: top });
      return view.chain?.against === table.state.seat ? say.defenceless({ what: top }) : top;
    }
    case 'rescue': {
      const stopped = cartinaStoppedBy(log) !== null;
      if (ask.cartina && ask.challenge) return stopped ? say.rescueAgain : say.rescue;
      if (ask.cartina) return stopped ? say.onlyCartinaAgain : say.onlyCartina;
      return stopped ? say.onlyChallengeNow : say.onlyChallenge;
    }
    case 'hide':
      return say.hide;
    case 'nothing':
      return waitingFor(table);
  }
}

function wordChosen(move: Move, name: (seat: number) => string): string {
  const say = t.table.ahead;
  if (move.type !== 'play' && move.type !== 'combo') return say.willDraw;
  const card = move.type === 'play' ? t.cards[move.card].name : t.table.threeBianche;
  if (move.target === undefined) return say.willPlay({ card });
  return say.willPlayOn({ card, target: name(move.target) });
}

function waitingFor(table: TableModel): string {
  const { view } = table;
  if (view.chain) return wordTop(view.chain, table.cast, table.client.log);
  if (view.phase === 'pick') {
    if (table.state.room.rules.no_deck === 'cardboard') return t.table.noDeck.who;
    return t.events.turn({ ...about(table.cast, view.turn), owed: 1 });
  }
  if (view.phase === 'response' || view.phase === 'over') return '';
  return t.table.wait[view.phase]({ name: nameAt(table.cast, view.asked[0] ?? view.turn) });
}

function whyNot(card: Card, view: View): string {
  const reasons: Partial<Record<IllegalMove, string>> = t.table.why;
  const reason = view.unplayable.find((unplayable) => unplayable.card === card)?.reason;
  return (reason && reasons[reason]) ?? t.table.notNow;
}
