import { colorName, EMPTY, isColor, STAR } from '../../engine/board';
import type { Shape, View } from '../../engine/view';
import type { Canvas, Point, Rect, Style } from './canvas';
import type { Look } from './look';
import { pixelsOf } from './shapes';

/** Everything that decides how one cell of a board is drawn. */
export interface Face {
  /** Negative while it is white, just before it pops. */
  readonly piece: number;
  /** A hollow piece shows where one would land; a coming one lands later; a burst one has popped. */
  readonly form?: 'hollow' | 'coming' | 'burst';
  readonly isLit?: boolean;
  /** Two characters around the mark, so that no state is shown by colour alone. */
  readonly brackets?: string;
  /** What an empty cell shows. */
  readonly dot?: { readonly char: string; readonly fg?: number };
  readonly bg?: number;
  /** A bright ground for the cursor and the like, where a filled piece would hide a dull one. */
  readonly halo?: number;
}

const MARKS = '●◆▲■★♥▼♣♠';

/** Large pieces without half blocks or without colour, by their height. */
const OUTLINES: Partial<Record<number, string[]>> = {
  2: ['/   \\', '\\___/'],
  3: [' .-. ', '(   )', " `-' "],
};
const BURST = ['\\ | /', '-   -', '/ | \\'];

/** The colour of a piece. */
export function colorOf(piece: number, { palette }: Look): number | undefined {
  if (piece < 0) return palette.white;
  return isColor(piece) ? palette.pieces?.[piece - 1] : palette.item;
}

function markOf(piece: number, look: Look): string {
  if (!isColor(piece)) return piece === STAR ? '*' : '+';
  if (!look.hasMarks) return look.isAscii ? 'O' : MARKS[0];
  return look.isAscii ? colorName(piece)[0].toUpperCase() : MARKS[piece - 1];
}

/** Dark on a bright piece, white on a dark one. */
function inkOn(color: number | undefined, { palette }: Look): number | undefined {
  return palette.darkPieces?.includes(color ?? -1) ? palette.white : palette.black;
}

function shapeOf(piece: number, { shapes }: Pick<View, 'shapes'>): Shape {
  if (!isColor(piece)) return piece === STAR ? 'ball' : 'square';
  return shapes[Math.min(piece, shapes.length) - 1];
}

/** Draws a piece three columns wide, as in the panel and the menu. Returns the x after it. */
export function drawSmallPiece(canvas: Canvas, { x, y }: Point, piece: number): number {
  drawCell(canvas, { x, y, width: 3, height: 1 }, { piece }, { shapes: ['ball'] });
  return x + 3;
}

/** The place of a cell's mark. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

/** Draws one cell of a board, at any size. */
export function drawCell(canvas: Canvas, rect: Rect, face: Face, view: Pick<View, 'shapes'>): void {
  const { look } = canvas;
  const { piece, form, dot, isLit } = face;
  const color = colorOf(piece, look);
  const isLarge = rect.height > 1;
  const isGlowing = piece < 0 || (isLit === true && isLarge);
  const isSolid = isLarge && piece > 0 && !form && !look.isAscii;
  const halo = isSolid ? face.halo : undefined;
  canvas.fill(rect, { bg: halo ?? (isGlowing ? look.palette.lit : face.bg) });

  let style: Style = { fg: color, bold: true };
  let mark = markOf(Math.abs(piece), look);
  let brackets = '';
  if (piece === EMPTY) [mark, style] = [dot?.char ?? ' ', { fg: dot?.fg }];
  else if (form === 'burst') return drawBurst(canvas, rect, style);
  else if (form === 'coming') {
    // Where there is no room for brackets, a bare mark is a piece.
    if (rect.width < 3 || look.isAscii) mark = colorName(piece)[0];
    style = { fg: color };
  } else if (isLarge && look.hasColor && !look.isAscii) {
    drawShape(canvas, rect, face, shapeOf(Math.abs(piece), view));
    if (form !== 'hollow') style = { fg: inkOn(color, look), bg: color };
    if (!look.hasMarks && isColor(Math.abs(piece))) mark = ' ';
  } else {
    if (!look.hasColor) style = { ...style, inverse: piece < 0 || isLit };
    else if (isLit && !isLarge)
      style = {
        fg: face.halo === undefined ? inkOn(color, look) : look.palette.background,
        bg: face.halo ?? color,
      };
    if (isLarge) drawLines(canvas, rect, OUTLINES[Math.min(rect.height, 3)] ?? [], style);
    else if (rect.width > 2) brackets = isColor(Math.abs(piece)) ? '()' : '{}';
  }
  if (form === 'hollow') mark = look.isAscii || rect.width > 2 ? ' ' : '○';

  const { x, y } = middleOf(rect);
  canvas.text(x, y, mark, style);
  if (face.brackets) {
    const isFilled = style.bg !== undefined;
    [brackets, style] = [
      face.brackets,
      { ...style, fg: isFilled ? style.fg : undefined, bold: true },
    ];
  }
  if (brackets && rect.width > 2) canvas.text(x - 1, y, brackets[0], style);
  if (brackets) canvas.text(x + 1, y, brackets[1], style);
}

function drawBurst(canvas: Canvas, rect: Rect, style: Style): void {
  const small = rect.width > 2 ? ['\\|/'] : ['x'];
  drawLines(
    canvas,
    rect,
    [small, [BURST[0], BURST[2]], BURST][Math.min(rect.height, 3) - 1],
    style,
  );
}

function drawLines(canvas: Canvas, rect: Rect, lines: readonly string[], style: Style): void {
  const { x, y } = middleOf(rect);
  lines.forEach((line, row) => {
    canvas.text(x - (line.length >> 1), y - ((lines.length - 1) >> 1) + row, line, style);
  });
}

/** Two pixels to a character, with half blocks. */
function drawShape(canvas: Canvas, rect: Rect, { piece, form }: Face, shape: Shape): void {
  const { look } = canvas;
  const [color, behind] = [colorOf(piece, look), canvas.at(rect.x, rect.y)?.bg];
  const colors = { none: behind, edge: color, body: color, shine: look.palette.white };
  if (form === 'hollow') [colors.body, colors.shine] = [behind, behind];
  // An odd width has a middle column for the mark.
  const pixels = pixelsOf(shape, rect.width - 1 + (rect.width % 2), rect.height);
  for (let row = 0; row < rect.height; row++) {
    pixels[2 * row].forEach((pixel, col) => {
      const [top, bottom] = [colors[pixel], colors[pixels[2 * row + 1][col]]];
      const [x, y] = [rect.x + col, rect.y + row];
      if (top === bottom) canvas.text(x, y, ' ', { bg: top });
      else if (top === behind) canvas.text(x, y, '▄', { fg: bottom, bg: top });
      else canvas.text(x, y, '▀', { fg: top, bg: bottom });
    });
  }
}
