/** Each seat with its entry, going round the table from the reader's. */
export function readerFirst<T>(bySeat: T[], reader: number | null): [number, T][] {
  const entries = [...bySeat.entries()];
  return [...entries.splice(reader ?? 0), ...entries];
}
