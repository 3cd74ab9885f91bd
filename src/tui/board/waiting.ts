import { EMPTY } from '../../engine/board/board';
import { drawPiece } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { cellOfHeight, type Rect, type Size, symbolPoint } from '../paint/geometry';
import type { BoardFrame } from './board-frame';
import type { Viewport } from './viewport';

/** Draws the row or column that is about to come in, on a band beyond the edge where it will enter. */
export function drawWaiting(
  canvas: Canvas,
  viewport: Viewport,
  { board, decor: { waiting }, art }: BoardFrame,
): void {
  if (!waiting) return;
  const { rows, cols, rect, cell } = viewport;
  const isRow = waiting.edge === 'top';
  const size = sizeIn(cell, isRow ? rect.y : (rect.x - 2) >> 1, canvas.look.isPainted);
  const lines = Math.ceil(size.height);
  const band = isRow
    ? { x: rect.x, y: rect.y - lines, width: rect.width, height: lines }
    : { x: rect.x - size.width - 1, y: rect.y, width: size.width, height: rect.height };
  const placeBeside = (first: Rect): Rect => ({
    x: isRow ? symbolPoint(first).x - ((size.width - 1) >> 1) : band.x,
    y: isRow ? rect.y - size.height : first.y + Math.floor((first.height - size.height) / 2),
    width: size.width,
    height: size.height,
  });

  canvas.fill(band, canvas.look.palette.raised);
  canvas.clipped(band, () =>
    waiting.pieces.forEach((piece, index) => {
      const first = isRow
        ? { row: rows.first, col: index }
        : { row: board.length - 1 - index, col: cols.first };
      if (piece === EMPTY || !viewport.shows(first)) return;
      drawPiece(canvas, placeBeside(viewport.rectOf(first)), { piece }, art);
    }),
  );
}

/** A waiting piece is a size smaller than those in play, or as small as the window's edge makes it. */
function sizeIn(cell: Size, mostLines: number, isPainted: boolean): Size {
  const lines = Math.min(cell.height - 1, mostLines);
  if (!isPainted || cell.height === 1) return { width: Math.min(3, cell.width), height: 1 };
  return cellOfHeight(Math.max(1.5, lines));
}
