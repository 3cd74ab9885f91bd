import { type Cell, pieceAt, STAR } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import { colorFor, rampFor } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { sampleRamp, type Color } from '../paint/color';
import { symbolPoint } from '../paint/geometry';
import { drawLink } from '../widgets/buttons';
import type { BoardFrame } from './board-frame';
import type { Viewport } from './viewport';

/** Behind what would pop, in 256 colours. */
const LIT_GREY = 243;

/** Draws what lies under the pieces: gaps, locks, the path ahead, and the glow of what would pop. */
export function drawUnderlay(canvas: Canvas, viewport: Viewport, frame: BoardFrame): void {
  const { art, board, decor, aim, preview } = frame;
  const { look } = canvas;
  const { white, accent, raised, dim, text } = look.palette;
  const isLight = look.theme === 'light';
  const glow = (cell: Cell, color: Color, strength: number, flat: Color): void => {
    if (!viewport.shows(cell) || look.depth === 'none') return;
    if (look.depth === 'true' && look.hasScenery) {
      canvas.fill(viewport.rectOf(cell), color, strength);
    } else canvas.fill(viewport.rectOf(cell), flat);
  };

  for (const cell of decor.locked ?? []) glow(cell, dim, 0.25, raised);
  const piece = preview?.held?.piece;
  for (const cell of preview?.path ?? []) {
    if (!viewport.shows(cell) || piece === undefined) continue;
    const rect = viewport.rectOf(cell);
    const { x, y } = symbolPoint(rect);
    if (art.hasLaunchRow && look.depth === 'true' && look.hasScenery) {
      canvas.tint(rect, sampleRamp(rampFor(piece, look), 0.9), isLight ? 0.35 : 0.11);
    } else {
      canvas.text(x, y, art.hasLaunchRow ? '·' : '•', {
        ink: colorFor(piece, look),
        bold: true,
      });
    }
  }
  const grey = look.depth === 16 ? raised : isLight ? white : LIT_GREY;
  const light = (cells: readonly Cell[], strength: number): void => {
    for (const cell of cells) {
      const own = pieceAt(board, cell) || (piece ?? STAR);
      glow(cell, isLight ? white : sampleRamp(rampFor(own, look), 0.86), strength, grey);
    }
  };
  // Small painted pieces are lit in themselves, and a glow would only square their corners.
  if (viewport.cell.height >= 2 || !look.isPainted) {
    light(preview?.laterLinks?.flat() ?? [], isLight ? 0.55 : 0.4);
    light(preview?.popping ?? [], isLight ? 0.85 : 0.72);
  }
  if (!aim || art.hasLaunchRow || !look.isPainted || viewport.cell.height < 2) return;
  glow(aim.cursor, text, isLight ? 0.45 : 0.7, isLight ? dim : text);
  if (aim.picked) glow(aim.picked, accent, 0.9, accent);
}

/** Numbers each piece that a chain would pop by its link. On a small piece, that replaces its symbol. */
export function drawLinkNumbers(canvas: Canvas, viewport: Viewport, { preview }: BoardFrame): void {
  if (!preview?.laterLinks?.length) return;
  const { background, text, accent } = canvas.look.palette;
  const inverse = canvas.look.depth === 'none';
  [preview.popping ?? [], ...preview.laterLinks].forEach((cells, index) => {
    const style = { ink: background, paper: index > 0 ? accent : text, bold: true, inverse };
    for (const cell of cells.filter((one) => viewport.shows(one))) {
      const rect = viewport.rectOf(cell);
      const { x, y } = symbolPoint(rect);
      canvas.text(x, rect.height < 2 ? y : y + 1, String(index + 1), style);
    }
  });
}

/** Draws what lies on the pieces: the points that the move would earn, and brackets where no glow can be. */
export function drawAimLabels(
  canvas: Canvas,
  viewport: Viewport,
  { art, aim, preview }: BoardFrame,
): void {
  if (!aim) return;
  const { palette, isPainted } = canvas.look;
  const bracket = (cell: Cell | undefined, [left, right]: string): void => {
    if (!cell || !viewport.shows(cell)) return;
    const rect = viewport.rectOf(cell);
    const { x, y } = symbolPoint(rect);
    const style = { ink: palette.text, bold: true, inverse: true };
    if (rect.width > 2 || isPainted) canvas.text(x - 1, y, left, style);
    canvas.text(x + 1, y, right, style);
  };
  if (!art.hasLaunchRow && (!isPainted || viewport.cell.height < 2)) {
    bracket(aim.cursor, '[]');
    bracket(aim.picked, '<>');
  }
  const cell = preview?.landing ?? aim.cursor;
  if (!preview?.points || viewport.cell.height < 2 || !viewport.shows(cell)) return;
  const rect = viewport.rectOf(cell);
  const y = Math.min(rect.y + rect.height - 1, symbolPoint(rect).y + 1);
  canvas.center(rect, y, `+${preview.points}`, {
    ink: palette.background,
    paper: palette.text,
    bold: true,
  });
}

/** Shows that the board goes on beyond an edge. A click scrolls there. */
export function drawScrollSigns(
  canvas: Canvas,
  viewport: Viewport,
  scroll: (by: Cell) => void,
): void {
  const { rows, cols, rect } = viewport;
  const [down, across] = [Math.ceil(rows.count / 2), Math.ceil(cols.count / 2)];
  const [right, middle] = [rect.x + rect.width, rect.y + (rect.height >> 1)];
  const sign = (x: number, y: number, text: string, row: number, col: number): void =>
    drawLink(canvas, { x: clamp(x, 0, right - text.length), y }, text, () => scroll({ row, col }));
  if (cols.first > 0) sign(rect.x, middle, `← ${cols.first}`, 0, -across);
  if (cols.after > 0) sign(right, middle, `${cols.after} →`, 0, across);
  if (rows.first > 0) sign(right, rect.y, `↑ ${rows.first}`, -down, 0);
  if (rows.after > 0) sign(right, rect.y + rows.count - 1, `↓ ${rows.after}`, down, 0);
}
