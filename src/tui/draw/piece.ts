import { colorName, EMPTY, isColor, STAR } from '../../engine/board/board';
import type { Art, Shape } from '../../engine/view/art';
import type { Canvas, Point, Rect, Style } from './canvas';
import type { Look } from './look';
import { type Pixel, pixelsOf } from './shapes';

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

/** A large piece without half blocks or without colour. */
const OUTLINE = [' .-. ', '(   )', " `-' "];
/** A piece two lines high, where half blocks would make a cross rather than a ball. */
const DOME = ['▗▆▆▆▖', '▝███▘'];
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

function shapeOf(piece: number, { shapes }: Pick<Art, 'shapes'>): Shape {
  if (!isColor(piece)) return piece === STAR ? 'ball' : 'toffee';
  return 'ball';
}

/** Draws a piece three columns wide, as in the panel and the menu. Returns the x after it. */
export function drawSmallPiece(canvas: Canvas, { x, y }: Point, piece: number): number {
  drawCell(canvas, { x, y, width: 3, height: 1 }, { piece }, { shapes: ['ball'] });
  return x + 3;
}

/** The place of a cell's mark. */
export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + ((width - 1) >> 1), y: y + (height === 2 ? 1 : (height - 1) >> 1) };
}

/** Draws one cell of a board, at any size. */
export function drawCell(canvas: Canvas, rect: Rect, face: Face, view: Pick<Art, 'shapes'>): void {
  const { look } = canvas;
  const { piece, form, dot } = face;
  const style = { fg: colorOf(piece, look) };
  canvas.fill(rect, { bg: piece < 0 ? look.palette.lit : face.bg });
  if (piece === EMPTY) drawMark(canvas, rect, face, dot?.char ?? ' ', { fg: dot?.fg });
  else if (form === 'burst') drawBurst(canvas, rect, { ...style, bold: true });
  else if (form === 'coming') {
    // Where a piece is no more than a letter or a bare mark, this must differ from it.
    const mark =
      look.isAscii || (rect.width < 3 && !look.hasColor)
        ? colorName(piece)[0]
        : markOf(piece, look);
    drawMark(canvas, rect, face, mark, style);
  } else if (rect.height > (form ? 2 : 1) && look.hasColor && !look.isAscii) {
    drawSolid(canvas, rect, face, shapeOf(Math.abs(piece), view));
  } else drawOutlined(canvas, rect, face);
}

/** The middle of a cell: a mark, in the face's brackets if it has any. */
function drawMark(
  canvas: Canvas,
  rect: Rect,
  { brackets }: Face,
  mark: string,
  style: Style,
): void {
  const { x, y } = middleOf(rect);
  canvas.text(x, y, mark, style);
  if (!brackets) return;
  const { fg, bg, inverse } = style;
  const bracketStyle = { fg: bg === undefined ? undefined : fg, bg, inverse, bold: true };
  if (rect.width > 2) canvas.text(x - 1, y, brackets[0], bracketStyle);
  else if (' ·'.includes(mark)) canvas.text(x, y, brackets[0], bracketStyle);
  canvas.text(x + 1, y, brackets[1], bracketStyle);
}

/** A piece made of characters, such as (●). It is filled in while it is lit. */
function drawOutlined(canvas: Canvas, rect: Rect, face: Face): void {
  const { look } = canvas;
  const { piece, form, isLit, halo } = face;
  const color = colorOf(piece, look);
  const isTiny = rect.width < 3;
  let style: Style = { fg: color, bold: true, inverse: !look.hasColor && (piece < 0 || isLit) };
  // With no room for an outline, a piece is always filled in, and lit in another way.
  if (look.hasColor && (isLit || (isTiny && !form))) {
    const glow = halo ?? (isTiny && isLit ? look.palette.text : undefined);
    style = {
      fg: glow === undefined ? inkOn(color, look) : isTiny ? color : look.palette.background,
      bg: glow ?? color,
    };
  }
  const brackets = isColor(Math.abs(piece)) ? '( )' : '{ }';
  if (isTiny) canvas.fill(rect, style);
  else drawLines(canvas, rect, rect.height > 2 ? OUTLINE : [brackets], style);
  const hollow = isTiny ? '·' : ' ';
  drawMark(canvas, rect, face, form === 'hollow' ? hollow : markOf(Math.abs(piece), look), style);
}

/** A piece made of half blocks. It glows while it is lit. */
function drawSolid(canvas: Canvas, rect: Rect, face: Face, shape: Shape): void {
  const { look } = canvas;
  const { piece, form, isLit, halo } = face;
  const color = colorOf(piece, look);
  const glow = (form ? undefined : halo) ?? (isLit ? look.palette.lit : undefined);
  canvas.fill(rect, { bg: glow });
  if (rect.height > 2) drawShape(canvas, rect, face, shape);
  else drawLines(canvas, rect, DOME, { fg: color });
  const isBlank = form === 'hollow' || (!look.hasMarks && isColor(Math.abs(piece)));
  const style = form === 'hollow' ? {} : { fg: inkOn(color, look), bg: color };
  drawMark(canvas, rect, face, isBlank ? ' ' : markOf(Math.abs(piece), look), style);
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
    canvas.text(x - (line.length >> 1), y - (lines.length >> 1) + row, line, style);
  });
}

/** Two pixels to a character, with half blocks. What is no part of the shape keeps its background. */
function drawShape(canvas: Canvas, rect: Rect, { piece, form }: Face, shape: Shape): void {
  const color = colorOf(piece, canvas.look);
  const colors: Partial<Record<Pixel, number>> =
    form === 'hollow'
      ? { edge: color }
      : { edge: color, body: color, shine: canvas.look.palette.white };
  // The last column is the gap to the next piece.
  const pixels = pixelsOf(shape, rect.width - 1, rect.height);
  const colorAt = (col: number, row: number): number | undefined => {
    const isRainbow = piece === STAR && pixels[row][col] !== 'none';
    return isRainbow ? colorOf(1 + ((col + row) % 5), canvas.look) : colors[pixels[row][col]];
  };
  for (let row = 0; row < rect.height; row++) {
    pixels[2 * row].forEach((_, col) => {
      const [top, bottom] = [colorAt(col, 2 * row), colorAt(col, 2 * row + 1)];
      const [x, y] = [rect.x + col, rect.y + row];
      if (top === bottom) canvas.text(x, y, ' ', { bg: top });
      else if (top === undefined) canvas.text(x, y, '▄', { fg: bottom });
      else canvas.text(x, y, '▀', { fg: top, bg: bottom });
    });
  }
}
