// The poster to share. It is painted from the story and a drawing alone, which hold no room code or token.
import { GOLD, INK } from '../art/palette';
import { locale, t } from '../i18n/index.svelte';
import type { Card } from '../wire';
import type { Actor } from './actor';
import { Brush, token } from './brush';
import { PATH_SIDE, type Exhibit } from './exhibits';
import type { Highlight } from './highlights';
import { paintSvg } from './paintSvg';
import { headlineOf, type Place, type Story } from './story';
import { words } from './words';

/** The drawings in the page that the poster copies. */
export interface Models {
  logo: SVGSVGElement;
  trophy: SVGSVGElement;
  card: (card: Card) => SVGSVGElement;
  face: (actor: Actor, out: boolean) => SVGSVGElement;
}

export const [WIDTH, HEIGHT] = [1080, 1350];
const MIDDLE = WIDTH / 2;
const HERO_Y = 420;
const WHITE = '#fff';
const centred = { align: 'center' } as const;

/** The trap if there was one, since it comes last. */
export const featured = ({ highlights }: Story): Highlight | undefined => highlights.at(-1);

function backdrop({ pen }: Brush): void {
  const glow = pen.createRadialGradient(MIDDLE, HERO_Y, 120, MIDDLE, HERO_Y, 1000);
  ['#ffb733', '#f2543f', '#8a2a8f', '#2c1459'].forEach((colour, index) =>
    glow.addColorStop(index / 3, colour),
  );
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.beginPath();
  for (let ray = 0; ray < 20; ray++) {
    pen.moveTo(MIDDLE, HERO_Y);
    pen.arc(MIDDLE, HERO_Y, HEIGHT, (ray * Math.PI) / 10, ((ray + 0.5) * Math.PI) / 10);
  }
  pen.fillStyle = '#ffffff1c';
  pen.fill();
}

function hero(brush: Brush, story: Story, models: Models, y: number): void {
  const { pen } = brush;
  const lost = story.of === 'round';
  if (story.hero) {
    brush.disc(MIDDLE, y, 432, INK);
    brush.disc(MIDDLE, y, 416, WHITE);
    brush.face(models.face(story.hero, lost), MIDDLE, y, 388);
    const prize = lost ? models.card('fatto') : models.trophy;
    brush.tilted(MIDDLE + 165, y + 125, 10, () => paintSvg(pen, prize, -105, -105, 210));
  } else {
    paintSvg(pen, models.trophy, MIDDLE - 210, y - 210, 420);
  }
  brush.tilted(MIDDLE, y + 290, -3, () => {
    const loud = { ...centred, size: 136, smallest: 70, colour: GOLD, width: 980, edged: true };
    brush.names([story.hero?.name ?? ''], ([name = '']) => headlineOf(story, name), 0, 0, loud);
  });
}

/** An instant photograph around (0, 0), whose picture `fill` paints in a square from (0, 0). */
function snapshot(brush: Brush, title: string, name: string, fill: (side: number) => void): void {
  const [side, width] = [240, 244];
  brush.box(-142, -177, 284, 362, INK, 16);
  brush.box(-136, -171, 272, 346, WHITE, 11);
  brush.tilted(-side / 2, -155, 0, () => fill(side));
  const label = { ...centred, size: 34, smallest: 20, width };
  brush.text(title, 0, 112, { ...label, colour: token('--purple') });
  brush.text(name, 0, 149, { ...label, size: 30, colour: INK });
  brush.box(-55, -192, 110, 36, GOLD, 3);
}

function drawing(brush: Brush, { path, subject, name }: Exhibit): void {
  const { pen } = brush;
  snapshot(brush, subject, name ?? '', (side) => {
    brush.box(0, 0, side, side, token('--paper-dark'), 6);
    pen.scale(side / PATH_SIDE, side / PATH_SIDE);
    pen.strokeStyle = INK;
    pen.lineWidth = PATH_SIDE / 50;
    pen.stroke(new Path2D(path));
  });
}

function mugshot(brush: Brush, actor: Actor, models: Models): void {
  snapshot(brush, words().mostStoned, actor.name, (side) => {
    brush.box(0, 0, side, side, '#d9d2ea', 6);
    for (let y = 20; y < side; y += 28) brush.box(0, y, side, 3, token('--ink-soft'), 0);
    brush.tilted(side / 2, side / 2, 14, () => brush.face(models.face(actor, true), 0, 0, 200));
  });
}

/** A strip of a comic, around (0, 0). */
function moment(brush: Brush, highlight: Highlight, models: Models): void {
  const { title, line, detail, star, foil, card } = highlight;
  brush.box(-496, -126, 992, 262, INK, 34);
  brush.box(-489, -119, 978, 240, token('--paper'), 28);
  brush.face(models.face(star, false), -385, 0, 170);
  if (foil) {
    const isOut = highlight.type === 'trap' && highlight.fate === 'out';
    brush.tilted(-100, 0, 16, () => brush.face(models.face(foil, isOut), 0, 0, 170));
  }
  paintSvg(brush.pen, models.card(card), foil ? -335 : -280, -110, 195);
  if (detail) {
    brush.tilted(-240, 100, -3, () => {
      brush.box(-204, -28, 408, 56, INK, 16);
      brush.box(-199, -23, 398, 46, token('--green'), 12);
      brush.text(detail, 0, 1, { ...centred, size: 33, smallest: 22, colour: INK, width: 380 });
    });
  }
  brush.text(title, 15, -68, { size: 54, smallest: 34, colour: token('--purple'), width: 450 });
  brush.paragraph(line, 15, -12, { size: 33, colour: INK, width: 450 });
}

/** The cast, along the foot. */
function billing(brush: Brush, places: Place[], models: Models): void {
  const step = Math.min(1020 / places.length, 220);
  brush.box(0, 1130, WIDTH, HEIGHT - 1130, '#1b1423d9', 0);
  places.forEach(({ actor, rank, isBaked }, index) => {
    const x = MIDDLE + (index - (places.length - 1) / 2) * step;
    brush.face(models.face(actor, isBaked), x, 1198, 96);
    brush.disc(x - 34, 1230, 42, INK);
    brush.disc(x - 34, 1230, 36, rank === 1 ? GOLD : WHITE);
    brush.text(`${rank}`, x - 34, 1231, { ...centred, size: 27, colour: INK, width: 30 });
    const name = { ...centred, size: 32, smallest: 22, colour: WHITE, width: step - 8 };
    brush.text(actor.name, x, 1274, name);
  });
}

/** Resolves to the poster as a PNG, or to null if the browser gives no canvas. */
export async function paintPicture(
  canvas: HTMLCanvasElement,
  story: Story,
  exhibit: Exhibit | undefined,
  models: Models,
  day: Date,
): Promise<Blob | null> {
  // Without our font, the next one in the list will do.
  await document.fonts.load(`1em ${token('--font-display')}`).catch(() => null);
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  const [brush, highlight, { mostStoned }] = [new Brush(pen), featured(story), story];
  const y = highlight ? HERO_Y : HERO_Y + 130;
  backdrop(brush);
  brush.tilted(MIDDLE, y / 2 - 105, -3, () => paintSvg(pen, models.logo, -230, -85, 460));
  if (exhibit) brush.tilted(178, y - 30, -8, () => drawing(brush, exhibit));
  if (mostStoned) brush.tilted(WIDTH - 172, y - 70, 7, () => mugshot(brush, mostStoned, models));
  hero(brush, story, models, y);
  const motto = {
    night: t.result.clearestHead,
    game: t.table.lastSober,
    round: t.table.mostStonedLoses,
    evening: words().evening,
  }[story.of];
  brush.tilted(MIDDLE, y + 385, -3, () =>
    brush.text(motto, 0, 0, { ...centred, size: 44, colour: WHITE, width: 940, edged: true }),
  );
  if (highlight) brush.tilted(MIDDLE, 982, 1.2, () => moment(brush, highlight, models));
  billing(brush, story.places.slice(0, 9), models);
  const date = day.toLocaleDateString(locale.language, { dateStyle: 'long' });
  brush.text(date, MIDDLE, 1322, {
    ...centred,
    size: 26,
    colour: token('--purple-light'),
    width: 600,
  });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
