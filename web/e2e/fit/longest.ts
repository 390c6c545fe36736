// Of texts that take turns in one place, the scene that shows a language's longest.
import { ENGLISH, FOLDER, messagesOf, wordsOf } from '../../build/texts/folders';
import type { Character, Prank, State, Topic } from '../../src/wire';
import { SCENES } from '../table/scenes';

/** The parts of its key after `prefix`, and its words. */
function longest(language: string, area: string, prefix: string): [string[], string] {
  const all = new Map([ENGLISH, language].flatMap((it) => [...messagesOf(FOLDER, it, [area])]));
  const start = `${area}.${prefix}`;
  const [[key, words] = ['', '']] = [...all]
    .filter(([key]) => key.startsWith(start))
    .map(([key, message]) => [key, wordsOf(message)] as const)
    .sort(([, one], [, other]) => other.length - one.length);
  return [key.slice(start.length).split('.'), words];
}

export function longestForfeit(language: string): [State, string] {
  const [[prank], words] = longest(language, 'ending', 'forfeit.pranks.');
  const room = { ...SCENES.over.room, forfeit: { player: 1, prank: prank as Prank } };
  return [{ ...SCENES.over, room }, words];
}

/** In the room with this `code`, which shifts the lines. */
export function longestRemark(language: string, code: string): [State, string] {
  const [[character, topic, index], words] = longest(language, 'remarks', '');
  const keys = [...messagesOf(FOLDER, ENGLISH, ['remarks']).keys()];
  const count = keys.filter((key) => key.startsWith(`remarks.${character}.${topic}.`)).length;
  const shift = [...code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const remark = { seat: 5, topic: topic as Topic, line: Number(index) + (count - 1) * shift };
  const players = SCENES.turn.room.players.map((player) =>
    player.id === remark.seat ? { ...player, character: character as Character } : player,
  );
  return [
    { ...SCENES.turn, log: undefined, remark, room: { ...SCENES.turn.room, players } },
    words,
  ];
}
