const VEIL = '…';

export interface Part {
  text: string;
  kind: 'plain' | 'partner' | 'slot';
}

/**
 * A card's text in pieces, with the partners' names in place of {1} and {2}. `veiled` is the same
 * text as it read before the clock ran: whatever stands where that has "…" is a slot.
 */
export function partsOf(text: string, partners: string[], veiled?: string): Part[] {
  const [first = '', ...others] = veiled === undefined ? [text] : veiled.split(VEIL);
  const parts = named(first, partners);
  let from = first.length;
  others.forEach((piece, index) => {
    const last = index === others.length - 1;
    const to = last ? text.length - piece.length : text.indexOf(piece, from);
    parts.push({ text: text.slice(from, to), kind: 'slot' }, ...named(piece, partners));
    from = to + piece.length;
  });
  return parts.filter((part) => part.text);
}

function named(text: string, partners: string[]): Part[] {
  return text.split(/(\{[12]\})/).map((piece, index) => {
    const name = index % 2 ? partners[Number(piece[1]) - 1] : undefined;
    return name ? { text: name, kind: 'partner' } : { text: piece, kind: 'plain' };
  });
}
