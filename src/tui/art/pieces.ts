import { colorName, isColor, STAR } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import { type Art, itemOf, type Shape } from '../../engine/view/art';
import type { Appearance } from '../paint/appearance';
import type { Canvas } from '../paint/canvas';
import { type Color, isDark, mix, type Ramp, sampleRamp } from '../paint/color';
import { type Rect, type Size, symbolPoint } from '../paint/geometry';
import { type ShapePainter, Sprite } from '../paint/sprite';
import { type Bead, COLOR_SYMBOLS, drawBead } from './beads';
import { drawOutlined } from './outlines';
import { materialsOf, PAINTERS } from './shapes';

/** A piece that flashes as it pops, shows where it would land, would pop, or lands after the move. */
export type PieceState = 'white' | 'ghost' | 'lit' | 'coming';

/** A piece as it is to be drawn. */
export interface DrawnPiece {
  readonly piece: number;
  readonly state?: PieceState;
  /** Below 1 while it grows, or waits to land. */
  readonly scale?: number;
  /** A column wider and without its symbol, so that two characters can stand on its middle. */
  readonly isWide?: boolean;
}

/** Sizes in between are rounded to these, which bounds the sprites that are kept. */
const SCALE_STEPS = 5;

const sprites = new Map<string, Sprite>();

/** The ramp of a piece's colour. */
export function rampFor(piece: number, { palette }: Appearance): Ramp {
  return isColor(piece)
    ? palette.pieces[piece - 1]
    : piece === STAR
      ? palette.pieces[6]
      : palette.pieces[3];
}

/** The plain colour of a piece. */
export function colorFor(piece: number, look: Appearance): Color {
  return sampleRamp(rampFor(piece, look), 0.5);
}

/** The ink of a piece's symbol: the piece's darkest shade, or on a dark piece its lightest. */
export function symbolInkFor(piece: number, look: Appearance): Color {
  const ramp = rampFor(piece, look);
  return look.hasScenery && isDark(sampleRamp(ramp, 0.5)) ? sampleRamp(ramp, 0.92) : ramp[0];
}

/** Black or white, whichever reads better on a colour. */
export function writingOn(color: Color, { palette, depth }: Appearance): Color {
  if (depth === 16) return palette.pieces.find((ramp) => ramp[1] === color)?.[0] ?? palette.text;
  return isDark(color) ? palette.white : palette.iron[0];
}

/** The symbol that tells a piece from others without its colour. */
export function symbolFor(piece: number, look: Appearance): string {
  if (!isColor(piece)) return piece === STAR ? '*' : '+';
  if (!look.hasSymbols) return look.isAscii ? 'O' : '●';
  return look.isAscii ? colorName(piece)[0].toUpperCase() : COLOR_SYMBOLS[piece - 1];
}

/** Draws a piece in a cell of any size, which may stand between characters. */
export function drawPiece(canvas: Canvas, rect: Rect, drawn: DrawnPiece, art: Art): void {
  const { look } = canvas;
  const shape = shapeOf(drawn.piece, art, look);
  const { piece, state, scale = 1, isWide = false } = drawn;
  const isSolid = scale === 1 && state !== 'ghost' && state !== 'coming';
  if (!look.isPainted || (rect.height < 2 && !isSolid)) {
    const ramp = drawn.state === 'white' ? look.palette.snow : rampFor(drawn.piece, look);
    return drawOutlined(canvas, rect, {
      shape,
      ramp,
      symbol: symbolFor(drawn.piece, look),
      ...drawn,
    });
  }
  if (rect.height < 2) return drawBead(canvas, rect, beadOf(drawn, look));
  const { snow, text } = look.palette;
  const own = rampFor(piece, look);
  const ramps = materialsOf(own, look.palette);
  const paint = isWide ? widened(PAINTERS[shape]) : PAINTERS[shape];
  const rounded = Math.ceil(scale * SCALE_STEPS) / SCALE_STEPS;
  const sprite = spriteOf(isWide ? `wide ${shape}` : shape, paint, rect, rounded);
  const allIn = (ramp: Ramp): Ramp[] => ramps.map(() => ramp);
  if (state === 'ghost' && !look.hasScenery) {
    sprite.draw(canvas, rect, allIn([look.palette.raised]));
  } else if (state === 'ghost') {
    sprite.draw(canvas, rect, allIn([sampleRamp(own, 1)]), look.theme === 'light' ? 0.7 : 0.36);
  } else sprite.draw(canvas, rect, state === 'white' ? allIn(snow) : ramps);

  if (shape === 'bomb' && rect.height === 2 && scale === 1 && state !== 'white') {
    lightFuse(canvas, rect);
  }

  // A sweet's outline tells it apart already, once it is large enough to have one.
  const isToldApart = !isColor(piece) || (art.shapes.length > 1 && rect.height > 2);
  if (scale < 1 || isWide || isToldApart || !look.hasSymbols) return;
  const { x, y } = symbolPoint(rect);
  const symbol = symbolFor(piece, look);
  if (state === 'ghost') {
    canvas.text(x, y, symbol, { ink: look.hasScenery ? sampleRamp(own, 0.55) : text });
  } else if (state === 'white') {
    canvas.text(x, y, symbol, { ink: sampleRamp(own, 0.5), paper: sampleRamp(snow, 0.5) });
  } else {
    canvas.text(x, y, symbol, {
      ink: symbolInkFor(piece, look),
      paper: sampleRamp(own, rect.height > 2 ? 0.52 : 0.58),
    });
  }
}

/** A bead leaves no room for a glow behind it, so one that would pop turns pale itself. */
function beadOf({ piece, state }: DrawnPiece, look: Appearance): Bead {
  const { iron, snow } = look.palette;
  const symbol = look.hasSymbols || !isColor(piece) ? symbolFor(piece, look) : ' ';
  const own = rampFor(piece, look);
  if (state === 'white' || (state === 'lit' && !look.hasScenery)) {
    return { ramp: snow, tone: 0.5, symbol, ink: sampleRamp(own, 0.3) };
  }
  if (state === 'lit') return { ramp: own, tone: 0.92, symbol, ink: sampleRamp(own, 0.2) };
  if (isColor(piece)) return { ramp: own, tone: 0.55, symbol, ink: symbolInkFor(piece, look) };
  const ramp = piece === STAR ? iron : snow;
  return { ramp, tone: 0.6, symbol, ink: colorFor(piece === STAR ? 7 : 1, look) };
}

/** A small bomb has no room for a painted fuse, so it gets a spark in text. */
function lightFuse(canvas: Canvas, rect: Rect): void {
  const { x, y } = symbolPoint(rect);
  canvas.text(x + 2, y, '*', { ink: colorFor(4, canvas.look), bold: true });
}

function shapeOf(piece: number, art: Art, { theme }: Appearance): Shape {
  if (!isColor(piece)) return itemOf(piece, art)?.shape ?? 'ball';
  return theme === 'classic' ? 'ball' : art.shapes[Math.min(piece, art.shapes.length) - 1];
}

/** A picture at some size. It is sampled only once for each `name`, size and scale. */
export function spriteOf(
  name: string,
  paint: ShapePainter,
  { width, height }: Size,
  scale = 1,
): Sprite {
  const key = `${name} ${width} ${height} ${scale}`;
  const sprite = sprites.get(key) ?? new Sprite(paint, { width, height }, scale);
  sprites.set(key, sprite);
  return sprite;
}

/** A picture whose middle is stretched by one column. */
function widened(paint: ShapePainter): ShapePainter {
  return (x, y, lines) => paint(x - clamp(x, -0.5 / lines, 0.5 / lines), y, lines);
}

/** A star that was earned in full, earned with help, or not earned. */
export type StarKind = 'gold' | 'silver' | 'hollow';

/** Draws a star, or the hollow where one could have been. */
export function drawStar(canvas: Canvas, rect: Rect, kind: StarKind): void {
  const { pieces, raised, snow } = canvas.look.palette;
  spriteOf('star', PAINTERS.star, rect).draw(canvas, rect, [
    { gold: pieces[3], silver: snow, hollow: [raised] }[kind],
  ]);
}

/** Draws a curly string under a balloon's cell, fading as it goes down. */
export function drawString(canvas: Canvas, rect: Rect, lines: number): void {
  const { depth, palette } = canvas.look;
  const [x, top] = [symbolPoint(rect).x, Math.ceil(rect.y + rect.height - 0.3)];
  for (let y = top; y < top + lines && canvas.indexOf(x, y) >= 0; y++) {
    const ground = canvas.ground[canvas.indexOf(x, y)];
    const ink =
      depth === 'true' ? mix(ground, palette.text, 0.5 - (0.3 * (y - top)) / lines) : palette.dim;
    canvas.text(x, y, '()'[(x + y) & 1], { ink });
  }
}

/** The colour of a puzzle's balloon once it has earned gold. */
export const GOLD = 4;

/** The colour of each grade's balloon, from mild to fierce. */
export const GRADE_COLORS = [2, 3, 5, 7, 1];
