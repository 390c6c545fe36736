/** Parts "Sara (2)" into the name and the number, with its space, that tells namesakes apart. */
export function splitName(shown: string): { name: string; number: string } {
  const number = / \(\d{1,2}\)$/.exec(shown)?.[0] ?? '';
  return { name: shown.slice(0, shown.length - number.length), number };
}

const LONGEST_IN_A_LINE = 13;

/** A name cut to fit a one-line sentence. Accents, emoji and a namesake's number stay whole. */
export function shorten(shown: string): string {
  const { name, number } = splitName(shown);
  if (name.length <= LONGEST_IN_A_LINE) return shown;
  const letters =
    'Segmenter' in Intl
      ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
      : [...name];
  if (letters.length <= LONGEST_IN_A_LINE) return shown;
  const kept = letters.slice(0, LONGEST_IN_A_LINE - 2).join('');
  return `${kept.trimEnd()}…${number}`;
}
