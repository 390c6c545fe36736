import { t } from '../i18n/index.svelte';
import { api, ApiError } from '../net/api';
import { failureOf, wordRefusal } from '../room/refusals';
import type { PackError, PackNote, PackReading } from '../wire';

const MAX_KIB = 256;

/** Has the server read a file, with the reader of `fatto pack`. */
export async function readPack(file: Blob, name: string): Promise<PackReading> {
  if (file.size > MAX_KIB * 1024) {
    const problem: PackError = { type: 'too_large', max_kib: MAX_KIB };
    throw new ApiError('invalid_pack', { code: 'invalid_pack', problem });
  }
  const { pack, notes } = await api<PackReading>('packs/read', { body: file });
  return { pack: { ...pack, name }, notes };
}

/** A function for each variant, which words it from its data. */
export type Wording<Union extends { type: string }> = {
  [Type in Union['type']]: (data: Extract<Union, { type: Type }>) => string;
};

function word<Union extends PackError | PackNote>(words: Wording<Union>, item: Union): string {
  const text = (words[item.type as Union['type']] as (data: Union) => string)(item);
  return 'line' in item ? t.packs.atLine(item.line, text) : text;
}

export function wordNote(note: PackNote): string {
  return word(t.packs.notes, note);
}

/** Whatever `readPack` or another call about a pack threw, in the player's language. */
export function wordPackFailure(error: unknown): string {
  const failure = failureOf(error);
  return failure.code === 'invalid_pack'
    ? word(t.packs.errors, failure.problem)
    : wordRefusal(failure);
}
