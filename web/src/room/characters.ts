import type { BotLevel, Character, ClientMessage } from '../wire';

/** Weakest first. `bot` is the plain level that older readers are shown. */
export const CHARACTERS: Record<Character, { name: string; bot: BotLevel }> = {
  ciccio: { name: 'Ciccio Nebbia', bot: 'easy' },
  nonna: { name: 'Nonna Scorta', bot: 'easy' },
  tino: { name: 'Tino Trappola', bot: 'medium' },
  gazza: { name: 'La Gazza', bot: 'medium' },
  lola: { name: 'Lola Bluff', bot: 'hard' },
  prof: { name: 'La Prof', bot: 'hard' },
};

export const LADDER = Object.keys(CHARACTERS) as Character[];

export function addCharacter(character: Character): ClientMessage {
  return { type: 'add_bot', bot: CHARACTERS[character].bot, character };
}
