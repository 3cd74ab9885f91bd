import type { Canvas, Style } from './canvas';
import type { Rect } from './geometry';

/** Draws a border along the inside of a rectangle's edge. */
export function drawFrame(canvas: Canvas, { x, y, width, height }: Rect, style: Style): void {
  const line = '─'.repeat(Math.max(0, width - 2));
  canvas.text(x, y, `╭${line}╮`, style);
  canvas.text(x, y + height - 1, `╰${line}╯`, style);
  for (let row = y + 1; row < y + height - 1; row++) {
    for (const col of [x, x + width - 1]) canvas.text(col, row, '│', style);
  }
}

/** Lays a pane of smoked glass over a rectangle, for text to be read on. */
export function drawGlass(canvas: Canvas, rect: Rect): void {
  const { depth, palette } = canvas.look;
  canvas.fill(rect, palette.background, depth === 'true' ? 0.84 : 1);
}
