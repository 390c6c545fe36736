/**
 * Chrome's translator swaps each text node for a `<font>`, and Svelte would go on updating, and
 * finding its way by, nodes that are no longer in the page. So each is put back, empty, beside its
 * translation, which goes as soon as Svelte changes, moves or removes the node.
 */
export function surviveTranslation(root: Node): void {
  const translated = new WeakMap<Node, { font: Element; original: string }>();

  function putBack(text: Text, font: Element): void {
    translated.set(text, { font, original: text.data });
    text.data = '';
    font.before(text);
    observer.observe(text, { characterData: true });
  }

  function dropTranslation(text: Node, restore: boolean): void {
    const translation = translated.get(text);
    if (!translation) return;
    translated.delete(text);
    translation.font.remove();
    if (restore) text.nodeValue ||= translation.original;
  }

  const observer = new MutationObserver((records) => {
    const fonts = new Set<Node | null>();
    for (const {
      type,
      target,
      addedNodes,
      removedNodes,
      previousSibling,
      nextSibling,
    } of records) {
      if (type === 'characterData') dropTranslation(target, false);
      for (const node of addedNodes) if (node.nodeName === 'FONT') fonts.add(node);
      for (const node of removedNodes) {
        dropTranslation(node, true);
        if (!(node instanceof Text) || node.parentNode) continue;
        const font = [...addedNodes, previousSibling, nextSibling].find((near) =>
          fonts.delete(near),
        );
        if (font instanceof Element) putBack(node, font);
      }
    }
    // What was just done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, subtree: true });
}
