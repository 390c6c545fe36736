import { failureOf, Refused } from '../failure';
import { t } from '../i18n/index.svelte';
import { wordRefusal } from '../i18n/refusals';
import type { Wording } from '../i18n/wording';
import { MAX_PACK_KIB } from '../limits';
import { backend } from '../net';
import type { PackError, PackNote, PackReading } from '../wire';

/** Reads a file with the reader of `fatto pack`. */
export async function readPack(file: Blob, name: string): Promise<PackReading> {
  if (file.size > MAX_PACK_KIB * 1024) {
    const problem: PackError = { type: 'too_large', max_kib: MAX_PACK_KIB };
    throw new Refused({ code: 'invalid_pack', problem });
  }
  const { pack, notes } = await backend.readPack(file);
  return { pack: { ...pack, name }, notes };
}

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
