import { type Cell, EMPTY, hasCell, pieceAt } from '../../../engine/board/board';
import type { Art } from '../../../engine/view/art';
import { drawPiece } from '../../art/pieces';
import type { BoardPosition } from '../../board/board-frame';
import { drawLabel } from '../../board/bursts';
import type { Viewport } from '../../board/viewport';
import type { Canvas } from '../../paint/canvas';
import type { Color } from '../../paint/color';
import { centerOf, contains } from '../../paint/geometry';
import { drawBrackets } from '../../paint/panes';

/** A move to point out on the board. */
export interface TaggedMove {
  readonly tag: string;
  readonly color: Color;
  /** The board with that move aimed. */
  readonly position: BoardPosition;
}

/**
 * Brackets the cells of each move in its colour, and puts its tag beside the cell where it ends.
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
    // A piece that stops where it is held, as in the bottom row, has no landing of its own.
    const ghost = preview?.landing ?? preview?.held;
    if (index > 0 && ghost && pieceAt(position.board, end) === EMPTY) {
      drawPiece(canvas, rect, { piece: ghost.piece, state: 'ghost' }, art);
    }
    const style = { ink: canvas.look.palette.background, paper: color };
    const cells = cellsOf(moves[index]);
    for (const cell of cells) {
      if (!viewport.shows(cell)) continue;
      drawBrackets(canvas, viewport.rectOf(cell), { ...style, bold: true });
    }

    // A tag stands by a cell that only its own move has, and covers no cell of the other move.
    const others = moves.filter((_, other) => other !== index).flatMap(cellsOf);
    const own = viewport.rectOf(cells.find((cell) => !hasCell(others, cell)) ?? end);
    const { x } = centerOf(own);
    const below = Math.ceil(own.y + own.height);
    const isFree = (y: number): boolean =>
      y >= 0 &&
      y < canvas.height &&
      !others.some((cell) => contains(viewport.rectOf(cell), { x, y })) &&
      !taken.some((at) => at.y === y && Math.abs(at.x - x) < tag.length + 3);
    const isTall = own.height >= 3 && cells.length > 1;
    const places = [below, Math.floor(own.y) - 1, below + 1, Math.floor(own.y) - 2];
    const y = [...(isTall ? [below - 1] : []), ...places].find(isFree) ?? below;
    taken.push({ x, y });
    drawLabel(canvas, viewport.rect, { x, y }, tag, style);
  }
}

/** Puts round brackets on the pieces that a reason speaks of. */
export function drawLit(canvas: Canvas, viewport: Viewport, cells: readonly Cell[]): void {
  const style = { ink: canvas.look.palette.text, bold: true, inverse: true };
  for (const cell of cells) {
    if (viewport.shows(cell)) drawBrackets(canvas, viewport.rectOf(cell), style, '()');
  }
}

/** The cell where a move ends, and the one that it was picked from, unless that is a hand's. */
function cellsOf({ position: { aim, preview, board } }: TaggedMove): Cell[] {
  return [preview?.landing ?? aim?.cursor, aim?.picked]
    .filter((cell) => cell !== undefined)
    .filter(({ row }) => row < board.length);
}
