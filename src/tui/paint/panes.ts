import type { Canvas, Style } from './canvas';
import { mix } from './color';
import { type Rect, symbolPoint } from './geometry';

/** Draws a border along the inside of a rectangle's edge. */
export function drawFrame(canvas: Canvas, { x, y, width, height }: Rect, style: Style): void {
  const line = '─'.repeat(Math.max(0, width - 2));
  canvas.text(x, y, `╭${line}╮`, style);
  canvas.text(x, y + height - 1, `╰${line}╯`, style);
  for (let row = y + 1; row < y + height - 1; row++) {
    for (const col of [x, x + width - 1]) canvas.text(col, row, '│', style);
  }
}

/** Draws a pair of brackets at the sides of a cell, on the line of its symbol. */
export function drawBrackets(canvas: Canvas, rect: Rect, style: Style, pair = '[]'): void {
  const { y } = symbolPoint(rect);
  // A cell of two characters has no room for both brackets beside its symbol.
  canvas.text(rect.width > 2 ? rect.x : rect.x - 1, y, pair[0], style);
  canvas.text(rect.x + rect.width - 1, y, pair[1], style);
}

/** Fills a rectangle as a background for text, tinted by the scenery behind it. */
export function drawGlass(canvas: Canvas, rect: Rect): void {
  const { depth, palette } = canvas.look;
  const behind = canvas.ground[Math.max(0, canvas.indexOf(rect.x, rect.y + (rect.height >> 2)))];
  canvas.fill(rect, depth === 'true' ? mix(behind, palette.background, 0.72) : palette.background);
}

/** A background for text through which the scenery still shows, where there are colours for that. */
export function drawVeil(canvas: Canvas, rect: Rect): void {
  const { depth, palette, hasScenery } = canvas.look;
  if (depth === 'true' && hasScenery) canvas.fill(rect, palette.background, 0.78);
  else drawGlass(canvas, rect);
}
