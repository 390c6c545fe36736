// Finds text that cannot be read whole, on any screen.

export interface Allowances {
  /** Players' names, which may be cut short with an ellipsis, or broken anywhere. */
  names: string[];
  /** Matches what must show all that it holds without being scrolled. */
  unscrolled: string;
}

/** In the page: every text that is cut, leaves its box or the screen, is broken, or lies on another. */
export function faultsOfText({ names, unscrolled }: Allowances): string[] {
  const SLACK = 2;
  /** These lie over the rest on purpose. */
  const LAYERS = '[popover], [role=tooltip], [data-card], [data-scene], .splash';
  const faults = new Set<string>();

  interface Frame {
    node: Element;
    box: DOMRect;
    style: CSSStyleDeclaration;
    /** Itself, and then all that it is in. Null if it does not show. */
    chain: Frame[] | null;
  }
  const frames = new Map<Element, Frame>();
  function frameOf(node: Element): Frame {
    let frame = frames.get(node);
    if (frame) return frame;
    const style = getComputedStyle(node);
    const isTop = node.parentElement === document.documentElement || node.matches(':modal');
    const outer = isTop ? [] : frameOf(node.parentElement as Element).chain;
    frame = { node, style, box: node.getBoundingClientRect(), chain: null };
    if (outer && style.opacity !== '0' && !node.matches('.sr-only, textarea'))
      frame.chain = [frame, ...outer];
    frames.set(node, frame);
    return frame;
  }

  const isPainted = ({ style }: Frame) =>
    !/^(inline|contents)$/.test(style.display) &&
    (style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.borderLeftWidth !== '0px');
  const scrolls = ({ style }: Frame) => /auto|scroll/.test(style.overflowY);
  const pastSides = (inner: DOMRect, outer: DOMRect) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK;
  const pastEnds = (inner: DOMRect, outer: DOMRect) =>
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > SLACK;

  const range = document.createRange();
  function linesOf(text: Node, from = 0, to = text.textContent?.length ?? 0): DOMRect[] {
    range.setStart(text, from);
    range.setEnd(text, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0.5);
  }

  // An open sheet hides all the rest.
  const root =
    document.activeElement?.closest(':modal') ??
    [...document.querySelectorAll(':modal')].at(-1) ??
    document.body;
  const page = document.documentElement;
  const screen = new DOMRect(0, 0, page.clientWidth, innerHeight);
  const placed: { text: Node; said: string; line: DOMRect; layer?: Frame }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    const [parent, words] = [text.parentElement as Element, text.textContent ?? ''];
    if (!words.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    const { chain, style } = frameOf(parent);
    if (!chain) continue;
    const said = `"${words.trim().slice(0, 40)}"`;
    const lines = linesOf(text);
    const start = words.trim().replace(/….*/, '');
    const isName = parent.closest('bdi') !== null && names.some((name) => name.includes(start));

    for (const { 0: word, index } of lines.length > 1
      ? words.matchAll(/[\p{L}\u00ad]{2,}/gu)
      : []) {
      const parts = linesOf(text, index, index + word.length);
      const isBroken = parts.some(({ top, height }) => top - (parts[0]?.top ?? top) > height / 2);
      const mayBreak = word.includes('\u00ad') || names.some((name) => name.includes(word));
      if (isBroken && !mayBreak) faults.add(`"${word}" is broken`);
    }

    const layer = chain.find(
      (frame) =>
        scrolls(frame) || /fixed|sticky/.test(frame.style.position) || frame.node.matches(LAYERS),
    );
    lines: for (const line of lines) {
      // From the top of a capital to the baseline, about. A tilted line has a taller box.
      const height = Math.min(line.height * 0.6, parseFloat(style.fontSize) * 0.7);
      line.y += (line.height - height) / 2;
      line.height = height;

      let [isBoxed, isScrolled] = [false, false];
      for (const frame of chain) {
        const { box, style, node } = frame;
        const clips = style.overflowX !== 'visible' && style.display !== 'inline';
        if (isName && clips && style.textOverflow === 'ellipsis') {
          line.width = Math.min(line.right, box.right) - line.left;
          if (style.webkitLineClamp !== 'none' && pastEnds(line, box)) continue lines;
        }
        isScrolled ||= scrolls(frame) && node.scrollHeight > node.clientHeight;
        const isOutside = pastSides(line, box) || (!isScrolled && pastEnds(line, box));
        if (isOutside && clips) faults.add(`${said} is cut`);
        else if (isOutside && !isBoxed && isPainted(frame)) faults.add(`${said} leaves its box`);
        // What is pinned to a box may stand beside it.
        isBoxed ||= isPainted(frame) || /absolute|fixed/.test(style.position);
      }
      isScrolled ||= root === document.body && page.scrollHeight > innerHeight;
      if (pastSides(line, screen) || (!isScrolled && pastEnds(line, screen))) {
        faults.add(`${said} leaves the screen`);
      }

      for (const other of placed) {
        // The letters of a snore are drawn on top of each other.
        if (other.layer !== layer || other.text === text || /^z$/i.test(words)) continue;
        const across =
          Math.min(line.right, other.line.right) - Math.max(line.left, other.line.left);
        const down = Math.min(line.bottom, other.line.bottom) - Math.max(line.top, other.line.top);
        if (across > SLACK && down > SLACK) faults.add(`${other.said} overlaps ${said}`);
      }
      placed.push({ text, said, line, layer });
    }
  }

  const pen = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const field of root.querySelectorAll<HTMLInputElement>('input:placeholder-shown')) {
    const [{ paddingLeft, paddingRight }, hint] = [
      getComputedStyle(field),
      getComputedStyle(field, '::placeholder'),
    ];
    pen.font = `${hint.fontWeight} ${hint.fontSize} ${hint.fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const isCut =
      field.checkVisibility() && pen.measureText(field.placeholder).width > room + SLACK;
    if (isCut) faults.add(`"${field.placeholder}" is cut`);
  }
  for (const frame of frames.values()) {
    const { node } = frame;
    if (
      scrolls(frame) &&
      node.matches(unscrolled) &&
      node.scrollHeight > node.clientHeight + SLACK
    ) {
      faults.add(`"${node.textContent.trim().slice(0, 40)}" must be scrolled`);
    }
  }
  if (page.matches(unscrolled) && page.scrollHeight > innerHeight + SLACK) faults.add('it scrolls');
  if (page.scrollWidth > page.clientWidth) faults.add('it scrolls sideways');
  if (placed.length === 0) faults.add('it has no text');
  return [...faults];
}

/** In the page: finds the same faults in what is painted on canvases. Returns the way to take those found. */
export function watchPainting(names: string[]): () => string[] {
  const faults: string[] = [];
  const placed = new Map<HTMLCanvasElement, { said: string; to: DOMMatrix; box: DOMRect }[]>();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
    fillText.call(this, text, x, y, Math.min(most, 1e6));
    const said = `"${text.replace(/[\u2068\u2069]/g, '')}"`;
    const size = this.measureText(text);
    if (size.width > most + 1) faults.push(`${said} is squeezed`);
    for (const [, kept = ''] of text.matchAll(/\u2068([^\u2068\u2069…]*)…/g)) {
      const isName = names.some((name) => name.startsWith(kept));
      if (!isName) faults.push(`${said} is cut`);
    }

    const [left, up] = [size.actualBoundingBoxLeft, size.actualBoundingBoxAscent];
    const box = new DOMRect(
      x - left,
      y - up,
      left + size.actualBoundingBoxRight,
      up + size.actualBoundingBoxDescent,
    );
    const to = this.getTransform();
    // Points along its middle, since it may be tilted.
    const points = Array.from({ length: 21 }, (_, step) =>
      to.transformPoint({ x: box.left + (box.width * step) / 20, y: box.top + box.height / 2 }),
    );
    const holds = ({ left, top, right, bottom }: DOMRect, { x, y }: DOMPoint) =>
      left <= x && x <= right && top <= y && y <= bottom;
    const { canvas } = this;
    const whole = new DOMRect(0, 0, canvas.width, canvas.height);
    if (!points.every((point) => holds(whole, point))) faults.push(`${said} leaves the picture`);
    const others = placed.get(canvas) ?? [];
    for (const other of others.filter((other) => other.said !== said)) {
      const back = other.to.inverse();
      if (points.some((point) => holds(other.box, back.transformPoint(point)))) {
        faults.push(`${other.said} overlaps ${said}`);
      }
    }
    placed.set(canvas, [...others, { said, to, box }]);
  };
  return () => {
    if (placed.size === 0) faults.push('nothing was painted');
    placed.clear();
    return faults.splice(0);
  };
}
