import { buttonRows, type Command, drawButtonBar, drawLink } from './buttons';
import type { Canvas, Rect } from './canvas';
import type { Span } from './span';

const MAX_WIDTH = 78;
const MAX_HEIGHT = 38;

/** The columns inside a page. */
export function pageWidth(canvas: Canvas): number {
  return Math.min(canvas.width, MAX_WIDTH) - 4;
}

/** Draws a titled frame with buttons under it, in the middle of the screen. Returns its inside. */
export function drawPage(
  canvas: Canvas,
  title: string,
  commands: readonly Command[],
  innerHeight = MAX_HEIGHT,
): Rect {
  const { accent, dim } = canvas.look.palette;
  const width = pageWidth(canvas) + 4;
  const barHeight = buttonRows(commands, width).length;
  const height = Math.min(canvas.height, Math.min(innerHeight, MAX_HEIGHT) + 2 + barHeight);
  const page = { x: (canvas.width - width) >> 1, y: (canvas.height - height) >> 1, width, height };
  drawButtonBar(canvas, page, commands);
  canvas.frame({ ...page, height: height - barHeight }, { fg: dim });
  canvas.center(page, page.y, ` ${title} `, { fg: accent, bold: true });
  return { x: page.x + 2, y: page.y + 1, width: width - 4, height: height - barHeight - 2 };
}

/** Shows, in a page's frame, that a list goes on above or below; a click moves that way. */
export function drawMoreSigns(
  canvas: Canvas,
  inside: Rect,
  span: Span,
  move: (by: number) => void,
): void {
  const sign = (y: number, text: string, by: number): void => {
    drawLink(canvas, { x: inside.x + inside.width - text.length, y }, text, () => move(by));
  };
  if (span.first > 0) sign(inside.y - 1, ' ↑ more ', -span.count);
  if (span.after > 0) sign(inside.y + inside.height, ' ↓ more ', span.count);
}
