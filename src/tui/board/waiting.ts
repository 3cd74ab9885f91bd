import { EMPTY } from '../../engine/board/board';
import { colorFor, drawPiece, rampFor, symbolFor, writingOn } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { sampleRamp } from '../paint/color';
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
  // A ruled line parts a row from the sky, wherever there is room for both.
  const rule = isRow && rect.y > 1 ? 1 : 0;
  const size = sizeIn(
    cell,
    isRow ? rect.y - rule : (rect.x - 2) >> 1,
    canvas.look.isPainted,
    isRow,
  );
  const lines = Math.ceil(size.height) + rule;
  const band = isRow
    ? { x: rect.x, y: rect.y - lines, width: rect.width, height: lines }
    : { x: rect.x - size.width - 1, y: rect.y, width: size.width, height: rect.height };
  const placeBeside = (first: Rect): Rect => ({
    x: isRow ? symbolPoint(first).x - ((size.width - 1) >> 1) : band.x,
    y: isRow ? rect.y - rule - size.height : first.y + Math.floor((first.height - size.height) / 2),
    width: size.width,
    height: size.height,
  });

  const { background, dim, raised } = canvas.look.palette;
  canvas.fill(band, isRow ? background : raised);
  if (rule) {
    const label = rect.width > 16 ? ' coming row ' : '';
    canvas.text(band.x, rect.y - 1, '─'.repeat(band.width), { ink: dim });
    canvas.center(band, rect.y - 1, label, { ink: dim });
  }
  // With no line to spare, the row is written into the rule itself.
  const isOnRule = isRow && !rule;
  if (isOnRule) canvas.text(band.x, band.y, '─'.repeat(band.width), { ink: dim });
  canvas.clipped(band, () =>
    waiting.pieces.forEach((piece, index) => {
      const first = isRow
        ? { row: rows.first, col: index }
        : { row: board.length - 1 - index, col: cols.first };
      if (piece === EMPTY || !viewport.shows(first)) return;
      const place = placeBeside(viewport.rectOf(first));
      if (isOnRule) drawMark(canvas, place, piece);
      else if (isRow && size.height === 1 && canvas.look.isPainted) drawTag(canvas, place, piece);
      else drawPiece(canvas, place, { piece }, art);
    }),
  );
}

/** A piece on the rule is only its symbol, so that nothing solid touches the balloons under it. */
function drawMark(canvas: Canvas, rect: Rect, piece: number): void {
  const { look } = canvas;
  const symbol = symbolFor(piece, look);
  canvas.center(rect, rect.y, rect.width > 2 ? `[${symbol}]` : symbol, {
    ink: sampleRamp(rampFor(piece, look), look.theme === 'light' ? 0.25 : 0.55),
    bold: true,
  });
}

/** On one line, a piece of a row is a flat tag, which nobody takes for a balloon of the sky. */
function drawTag(canvas: Canvas, rect: Rect, piece: number): void {
  const { look } = canvas;
  const paper = colorFor(piece, look);
  canvas.fill(rect, paper);
  canvas.center(rect, rect.y, symbolFor(piece, look), { ink: writingOn(paper, look), paper });
}

/** A waiting piece is a size smaller than those in play, or as small as the window's edge makes it. */
function sizeIn(cell: Size, mostLines: number, isPainted: boolean, isRow: boolean): Size {
  const lines = Math.min(cell.height - 1, mostLines);
  if (!isPainted || cell.height === 1 || (isRow && lines < 2)) {
    return { width: Math.min(3, cell.width), height: 1 };
  }
  return cellOfHeight(Math.max(1.5, lines));
}
