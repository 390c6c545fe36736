// Our drawings, repainted on a canvas: the server's security policy lets no image be made from a blob.

function outline(shape: Element): Path2D {
  if (shape instanceof SVGPathElement) return new Path2D(shape.getAttribute('d') ?? '');
  const path = new Path2D();
  const size = (name: string): number => Number(shape.getAttribute(name));
  if (shape instanceof SVGRectElement) {
    path.roundRect(size('x'), size('y'), size('width'), size('height'), size('rx'));
  } else if (shape instanceof SVGCircleElement || shape instanceof SVGEllipseElement) {
    const [across, down] = [size('rx') || size('r'), size('ry') || size('r')];
    path.ellipse(size('cx'), size('cy'), across, down, 0, 0, 2 * Math.PI);
  }
  return path;
}

function paintChildren(pen: CanvasRenderingContext2D, parent: Element): void {
  for (const shape of parent.children) {
    if (!(shape instanceof SVGGraphicsElement)) continue;
    const style = getComputedStyle(shape);
    if (style.display === 'none') continue;
    pen.save();
    for (const { matrix } of shape.transform.baseVal) {
      pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    }
    pen.globalAlpha *= Number(style.opacity);
    const path = outline(shape);
    if (style.fill !== 'none') {
      pen.fillStyle = style.fill;
      pen.fill(path, style.fillRule as CanvasFillRule);
    }
    if (style.stroke !== 'none') {
      pen.strokeStyle = style.stroke;
      pen.lineWidth = parseFloat(style.strokeWidth);
      pen.lineCap = style.strokeLinecap as CanvasLineCap;
      pen.lineJoin = style.strokeLinejoin as CanvasLineJoin;
      pen.stroke(path);
    }
    paintChildren(pen, shape);
    pen.restore();
  }
}

/** Paints a drawing that is in the page, and is made of groups, paths, circles, ellipses and rectangles. */
export function paintSvg(
  pen: CanvasRenderingContext2D,
  svg: SVGSVGElement,
  x: number,
  y: number,
  width: number,
): void {
  const box = svg.viewBox.baseVal;
  pen.save();
  pen.translate(x, y);
  pen.scale(width / box.width, width / box.width);
  pen.translate(-box.x, -box.y);
  paintChildren(pen, svg);
  pen.restore();
}
