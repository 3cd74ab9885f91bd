import type { Cell } from '../../engine/board/board';
import { drawLink } from './buttons';
import type { Canvas, Rect, Style } from './canvas';
import { type BoardScene, facesOf } from './faces';
import { drawCell, middleOf } from './piece';
import type { Viewport } from './viewport';

/** The columns left of the frame that the row numbers take. */
export const ROW_LABEL_WIDTH = 2;

/** The frame around a viewport's cells. */
export function frameOf({ rect }: Viewport): Rect {
  return { x: rect.x - 1, y: rect.y - 1, width: rect.width + 2, height: rect.height + 2 };
}

/** Draws the cells in view, with their frame, their numbers, and signs of what is out of view. */
export function drawBoard(
  canvas: Canvas,
  viewport: Viewport,
  scene: BoardScene,
  onScroll: (by: Cell) => void,
): void {
  const faceOf = facesOf(scene, canvas.look);
  canvas.frame(frameOf(viewport), { fg: canvas.look.palette.dim });
  viewport.shownRows().forEach((row, down) => {
    viewport.cols.indices().forEach((col, across) => {
      drawCell(canvas, viewport.rectAt(down, across), faceOf({ row, col }), scene.view.art);
    });
  });
  drawNumbers(canvas, viewport, scene);
  drawScrollSigns(canvas, viewport, onScroll);
}

/** The column numbers stand in the frame, which saves a line. */
function drawNumbers(canvas: Canvas, viewport: Viewport, { cursor }: BoardScene): void {
  const { accent, dim } = canvas.look.palette;
  const styleOf = (isAtCursor: boolean): Style =>
    isAtCursor ? { fg: accent, bold: true } : { fg: dim };
  const frame = frameOf(viewport);
  viewport.shownRows().forEach((row, down) => {
    const label = String(row + 1).slice(-Math.max(ROW_LABEL_WIDTH, frame.x));
    const { y } = middleOf(viewport.rectAt(down, 0));
    canvas.text(frame.x - label.length, y, label, styleOf(row === cursor?.row));
  });
  let free = frame.x + 1;
  viewport.cols.indices().forEach((col, across) => {
    const label = String(col + 1);
    const x = middleOf(viewport.rectAt(0, across)).x - (label.length > 2 ? 1 : 0);
    if (x < free) return;
    free = 1 + canvas.text(x, frame.y + frame.height - 1, label, styleOf(col === cursor?.col));
  });
}

/** Each sign points to more of the board, and scrolls there on a click. */
function drawScrollSigns(canvas: Canvas, viewport: Viewport, onScroll: (by: Cell) => void): void {
  const { rows, cols } = viewport;
  const { x, y, width } = frameOf(viewport);
  const [down, across] = [Math.ceil(rows.count / 2), Math.ceil(cols.count / 2)];
  const sign = (left: number, top: number, text: string, row: number, col: number): void =>
    drawLink(canvas, { x: left, y: top }, text, () => onScroll({ row, col }));
  const right = ` ${cols.after} more → `;
  if (cols.first > 0) sign(x + 1, y, ` ← ${cols.first} more `, 0, -across);
  if (cols.after > 0) sign(x + width - 1 - right.length, y, right, 0, across);
  if (rows.first > 0) sign(x + width - 1, y + 1, '↑↑', -down, 0);
  if (rows.after > 0) sign(x + width - 1, y + rows.count, '↓↓', down, 0);
}
