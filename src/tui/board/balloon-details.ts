import { EMPTY, isColor, sameCell } from '../../engine/board/board';
import { colorFor, drawString, rampFor } from '../art/pieces';
import { TITLE_COLORS } from '../art/title';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';
import type { BoardFrame } from './board-frame';
import type { Viewport } from './viewport';

/** Numbers the columns along the bottom row, and warns of those in danger. */
export function drawLaunchRow(
  canvas: Canvas,
  viewport: Viewport,
  { board, decor }: BoardFrame,
): void {
  const { look } = canvas;
  const { dim, text, white } = look.palette;
  const cols = board[0].length;
  const every = String(cols).length < viewport.cell.width ? 1 : 5;
  for (const col of viewport.cols.indices()) {
    const rect = viewport.rectOf({ row: board.length - 1, col });
    const y = viewport.rect.y + viewport.rect.height - 1;
    if (decor.endangered?.includes(col)) {
      const column = { ...viewport.rect, x: rect.x, width: rect.width };
      if (look.depth === 'true') canvas.tint(column, colorFor(1, look), 0.35);
      else if (look.hasScenery) {
        canvas.fill(column, look.theme === 'light' ? rampFor(1, look)[4] : rampFor(1, look)[0]);
      }
      canvas.center(rect, y, ' ! '.slice(0, rect.width), {
        ink: white,
        paper: colorFor(1, look),
        bold: true,
        inverse: look.depth === 'none',
      });
    } else if ((col + 1) % every === 0 || col === 0) {
      // Up to ten, a column's number is its key.
      canvas.center(rect, y, String(cols > 10 ? col + 1 : (col + 1) % 10), {
        ink: look.theme === 'light' ? text : dim,
      });
    }
  }
}

/** Hangs a string under each balloon that has nothing below it, and trails one under a floating one. */
export function drawStrings(
  canvas: Canvas,
  viewport: Viewport,
  { board, moving, preview }: BoardFrame,
): void {
  const { height } = viewport.cell;
  if (height < 2) return;
  for (const row of viewport.rows.indices()) {
    for (const col of viewport.cols.indices()) {
      const isFree =
        board[row + 1][col] === EMPTY &&
        row + 2 < board.length &&
        !sameCell({ row: row + 1, col }, preview?.landing);
      if (isFree && isColor(board[row][col])) {
        drawString(canvas, viewport.rectOf({ row, col }), Math.max(2, height - 1));
      }
    }
  }
  for (const piece of moving) {
    if (piece.trailsString) drawString(canvas, viewport.rectOf(piece), height + 1);
  }
}

/** Strings a line of flags along the top, where balloons would otherwise stop at nothing. */
export function drawBunting(canvas: Canvas, { x, y, width }: Rect): void {
  const { look } = canvas;
  for (let col = -1; col <= width && look.hasScenery && look.isPainted; col++) {
    const isFlag = col % 3 === 1;
    const ink = isFlag
      ? colorFor(TITLE_COLORS[Math.floor(col / 3) % TITLE_COLORS.length], look)
      : look.palette.dim;
    canvas.text(x + col, y - 1, isFlag ? '▾' : '─', { ink });
  }
}
