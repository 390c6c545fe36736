import { INK } from '../art/palette';
import { cut, letters, splitName } from '../ui/names';
import { paintSvg } from './paintSvg';

export interface Lettering {
  size: number;
  colour: string;
  /** Longer text is made smaller, down to `smallest`, and then cut short. */
  width: number;
  smallest?: number;
  align?: CanvasTextAlign;
  /** In the font of sentences, not that of headings. */
  plain?: boolean;
  /** With an outline of ink. */
  edged?: boolean;
}

/** A value from the page's style sheet, such as `--felt`. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim();

/** Paints in the game's style. A `y` is the middle of what is painted, except for a box. */
export class Brush {
  constructor(readonly pen: CanvasRenderingContext2D) {
    pen.lineCap = pen.lineJoin = 'round';
    pen.textBaseline = 'middle';
  }

  /** `names` are those in the sentence, which give way first and evenly. */
  names(
    names: string[],
    sentence: (names: string[]) => string,
    x: number,
    y: number,
    style: Lettering,
  ): void {
    const { pen } = this;
    const { colour, width, smallest = style.size * 0.8, align = 'left' } = style;
    const font = token(style.plain ? '--font-body' : '--font-display');
    const parts = names.map(splitName);
    let { size } = style;
    let kept = Math.max(0, ...parts.map(({ name }) => letters(name).length));
    const text = (): string =>
      sentence(
        // Isolated, so that a name written from the right does not turn the sentence round.
        parts.map(({ name, number }) => `\u2068${cut(name, kept)}\u2069${number}`),
      );
    for (;;) {
      pen.font = `${style.plain ? 600 : 400} ${size}px ${font}`;
      if (pen.measureText(text()).width <= width) break;
      if (size > smallest) size -= 1;
      else if (kept > 1) kept -= 1;
      else break;
    }
    pen.textAlign = align;
    if (style.edged) {
      pen.strokeStyle = INK;
      pen.lineWidth = size * 0.22;
      pen.strokeText(text(), x, y, width);
    }
    pen.fillStyle = colour;
    pen.fillText(text(), x, y, width);
  }

  text(text: string, x: number, y: number, style: Lettering): void {
    this.names([text], (parts) => parts.join(), x, y, style);
  }

  /** A plain sentence in three lines at most, from the first one's `y` down. */
  paragraph(text: string, x: number, y: number, style: Lettering): void {
    this.pen.font = `600 ${style.size}px ${token('--font-body')}`;
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length > 0 && this.pen.measureText(longer).width <= style.width;
      if (fits) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    if (lines.length > 3) return this.paragraph(text, x, y, { ...style, size: style.size - 1 });
    lines.forEach((line, index) =>
      this.text(line, x, y + index * style.size * 1.2, { ...style, plain: true }),
    );
  }

  /** What `paint` puts at (0, 0) lands at (x, y), turned by `degrees`. */
  tilted(x: number, y: number, degrees: number, paint: () => void): void {
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.rotate((degrees * Math.PI) / 180);
    paint();
    this.pen.restore();
  }

  box(x: number, y: number, width: number, height: number, colour: string, radius = 30): void {
    this.pen.beginPath();
    this.pen.roundRect(x, y, width, height, radius);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  disc(x: number, y: number, width: number, colour: string): void {
    this.box(x - width / 2, y - width / 2, width, width, colour, width / 2);
  }

  face(svg: SVGSVGElement, x: number, y: number, width: number): void {
    const { pen } = this;
    pen.save();
    pen.beginPath();
    pen.arc(x, y, width / 2, 0, 2 * Math.PI);
    pen.clip();
    paintSvg(pen, svg, x - width / 2, y - width / 2, width);
    pen.restore();
  }
}
