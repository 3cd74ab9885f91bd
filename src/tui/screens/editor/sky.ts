import { cellsWhere, EMPTY, isColor, pieceAt } from '../../../engine/board/board';
import { MAIN_GAME } from '../../../games';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { drawPicture } from '../../art/picture';
import { drawPiece } from '../../art/pieces';
import type { BoardView } from '../../board/board-view';
import type { Canvas } from '../../paint/canvas';
import { cellOfHeight, type Rect, symbolPoint } from '../../paint/geometry';
import { drawBrackets, drawGlass } from '../../paint/panes';
import type { Block } from '../../widgets/stack';
import type { EditorLayout } from './layout';
import type { Painter } from './painter';

export const ART = MAIN_GAME.view.art;

/** Begins the frame with the sky as painted, its empty cells marked, and the cursor. */
export function drawSky(
  canvas: Canvas,
  view: BoardView,
  { board }: Puzzle,
  painter: Painter,
  now: number,
): void {
  const { viewport } = view;
  const { palette, depth, hasScenery } = canvas.look;
  const { cursor, brush, isInQueue } = painter;
  const frame = view.frameAt(now, { board, aim: isInQueue ? undefined : { cursor } });
  view.drawScenery(canvas, frame);
  for (const cell of cellsWhere(board, (_, row, col) => viewport.shows({ row, col }))) {
    const rect = viewport.rectOf(cell);
    const { x, y } = symbolPoint(rect);
    if (depth === 'true' && hasScenery) {
      canvas.tint(rect, palette.text, (cell.row + cell.col) % 2 === 0 ? 0.13 : 0.05);
    } else if (pieceAt(board, cell) === EMPTY) canvas.text(x, y, '·', { ink: palette.text });
  }
  view.draw(canvas, now, frame);
  for (const cell of isInQueue ? [] : painter.cellsAt(cursor)) {
    if (!viewport.shows(cell)) continue;
    const rect = viewport.rectOf(cell);
    if (brush !== EMPTY && pieceAt(board, cell) === EMPTY) {
      drawPiece(canvas, rect, { piece: brush, state: 'ghost' }, ART);
    }
    if (cell === cursor) drawCursor(canvas, rect);
  }
}

/** Draws the queue in its tray, with an empty place after it. */
export function drawQueue(
  canvas: Canvas,
  { tray, slots }: EditorLayout,
  { next }: Puzzle,
  { cursor, brush, isInQueue }: Painter,
): void {
  const { dim, accent, raised } = canvas.look.palette;
  drawGlass(canvas, tray);
  const after = canvas.text(tray.x + 1, tray.y, 'Queue', { bold: true });
  const words = next.length > 0 ? 'released from the left' : 'the balloons to release';
  canvas.text(after + 2, tray.y, words, { ink: dim });
  slots.forEach((rect, index) => {
    const isAtCursor = isInQueue && cursor.col === index;
    const { x, y } = symbolPoint(rect);
    if (index < next.length) drawPiece(canvas, rect, { piece: next[index] }, ART);
    else if (isAtCursor && isColor(brush)) {
      drawPiece(canvas, rect, { piece: brush, state: 'ghost' }, ART);
    } else {
      canvas.fill(rect, raised);
      canvas.text(x, y, '+', { ink: accent, bold: true });
    }
    if (isAtCursor) drawCursor(canvas, rect);
  });
}

function drawCursor(canvas: Canvas, rect: Rect): void {
  const { accent, background } = canvas.look.palette;
  drawBrackets(canvas, rect, { ink: accent, paper: background, bold: true, inverse: true });
}

/** The painted part of a sky, as large as fits an area. */
export function thumbnailBlock(canvas: Canvas, area: Rect, { board }: Puzzle): Block {
  const rows = usedPart(board, (row) => row);
  const columns = usedPart([...board[0].keys()], (col) => board.map((row) => row[col]));
  const picture = rows.map((row) => columns.map((col) => row[col]));
  const fits = (lines: number): boolean =>
    rows.length * lines <= area.height && columns.length * cellOfHeight(lines).width <= area.width;
  const lines = [3, 2].find(fits) ?? 1;
  const draw = (y: number): void => {
    if (rows.length > 0) drawPicture(canvas, { ...area, y }, { ...ART, picture }, lines);
  };
  return { height: Math.max(0, area.height), draw };
}

/** Some rows or columns, without the empty ones at either end. */
function usedPart<T>(lines: readonly T[], piecesOf: (line: T) => readonly number[]): T[] {
  const isUsed = (line: T): boolean => piecesOf(line).some((piece) => piece !== EMPTY);
  return lines.slice(lines.findIndex(isUsed), lines.findLastIndex(isUsed) + 1);
}
