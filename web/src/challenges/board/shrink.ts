/**
 * The font size at which each of `words` fits a cell that has room for `letters` capitals.
 * All shrink alike, or a size would give its word away.
 */
export function sizeToFit(words: Record<number, string>, letters: number): string {
  const longest = Math.max(...Object.values(words).map((word) => word.length));
  return `${Math.min(1, letters / longest)}em`;
}
