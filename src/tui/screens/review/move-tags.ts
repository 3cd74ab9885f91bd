import type { Cell } from '../../../engine/board/board';
import type { Art } from '../../../engine/view/art';
import { drawPiece } from '../../art/pieces';
import type { BoardPosition } from '../../board/board-frame';
import { drawLabel } from '../../board/bursts';
import type { Viewport } from '../../board/viewport';
import type { Canvas } from '../../paint/canvas';
import type { Color } from '../../paint/color';
import { centerOf, symbolPoint } from '../../paint/geometry';

/** A move to point out on the board. */
export interface TaggedMove {
  readonly tag: string;
  readonly color: Color;
  /** The board with that move aimed. */
  readonly position: BoardPosition;
}

/**
 * Brackets the cells of each move in its colour, and hangs its tag under the cell where it ends.
 * The first move is the one whose preview the board shows already.
 */
export function drawMoveTags(
  canvas: Canvas,
  viewport: Viewport,
  art: Art,
  moves: readonly TaggedMove[],
): void {
  const taken: { x: number; y: number }[] = [];
  for (const [index, { tag, color, position }] of moves.entries()) {
    const { aim, preview } = position;
    const end = preview?.landing ?? aim?.cursor;
    if (!end || !viewport.shows(end)) continue;
    const rect = viewport.rectOf(end);
    if (index > 0 && preview?.landing) {
      drawPiece(canvas, rect, { piece: preview.landing.piece, state: 'ghost' }, art);
    }
    for (const cell of [aim?.picked, end]) if (cell) drawBrackets(canvas, viewport, cell, color);

    const { x } = centerOf(rect);
    const below = Math.ceil(rect.y + rect.height);
    const isFree = (y: number): boolean =>
      y < canvas.height && !taken.some((at) => at.y === y && Math.abs(at.x - x) < tag.length + 3);
    const y = [below, below + 1, Math.floor(rect.y) - 1, Math.floor(rect.y) - 2].find(isFree) ?? 0;
    taken.push({ x, y });
    drawLabel(canvas, viewport.rect, { x, y }, tag, {
      ink: canvas.look.palette.background,
      paper: color,
    });
  }
}

function drawBrackets(canvas: Canvas, viewport: Viewport, cell: Cell, color: Color): void {
  if (!viewport.shows(cell)) return;
  const rect = viewport.rectOf(cell);
  const { y } = symbolPoint(rect);
  const style = { ink: canvas.look.palette.background, paper: color, bold: true };
  // A cell of two characters has no room for both brackets beside its symbol.
  canvas.text(rect.width > 2 ? rect.x : rect.x - 1, y, '[', style);
  canvas.text(rect.x + rect.width - 1, y, ']', style);
}
