import { SKY_ART } from '../../../../games/shared/sky/words';
import {
  BLUE,
  colorOf,
  GREEN,
  isGold,
  isRainbow,
  RED,
  YELLOW,
} from '../../../../games/voyage/pieces';
import {
  colorFor,
  drawPiece,
  rampFor,
  spriteOf,
  symbolFor,
  symbolInkFor,
} from '../../../art/pieces';
import { PAINTERS } from '../../../art/shapes';
import type { Appearance } from '../../../paint/appearance';
import type { Canvas, Style } from '../../../paint/canvas';
import { sampleRamp } from '../../../paint/color';
import { type Point, type Rect, symbolPoint } from '../../../paint/geometry';
import type { ShapePainter } from '../../../paint/sprite';

const VIOLET = 5;
const ORANGE = 7;
/** The stripes of a rainbow balloon, from the left. */
const STRIPES = [RED, YELLOW, GREEN, BLUE, VIOLET];

const PAINTS = {
  /** The first material is the balloon's colour, and the second its golden rim. */
  gold: (x, y, lines) => {
    const sample = PAINTERS.balloon(x, y, lines);
    const isRim =
      lines === 2
        ? Math.abs(x) > 0.75 || y > 0.5
        : y > 0.62 || !PAINTERS.balloon(x / 0.74, (y + 0.04) / 0.74, lines);
    return sample && isRim ? [2, 0.15 - 0.3 * (x + y)] : sample;
  },
  /** Each stripe is a material. Their edges fall between columns, which keeps them crisp. */
  rainbow: (x, y, lines) => {
    const sample = PAINTERS.balloon(x, y, lines);
    const out = Math.min(
      2,
      Math.round((2 * Math.round(Math.abs(x) * lines)) / Math.max(2, lines - 0.7)),
    );
    return sample && [3 + Math.sign(x) * out, 0.15 + 0.6 * sample[1]];
  },
} satisfies Record<string, ShapePainter>;

/** Draws a balloon of the hand or the bag, which may be a rainbow, a gold one or a bomb. */
export function drawBalloon(canvas: Canvas, rect: Rect, piece: number): void {
  if (isRainbow(piece)) drawRainbowBalloon(canvas, rect);
  else if (isGold(piece)) drawGoldBalloon(canvas, rect, colorOf(piece));
  else drawPiece(canvas, rect, { piece }, SKY_ART);
}

function drawRainbowBalloon(canvas: Canvas, rect: Rect): void {
  const { x, y } = symbolPoint(rect);
  const isPainted = paintOrOutline(canvas, rect, 'rainbow', STRIPES, GREEN);
  canvas.text(x, y, '?', markStyle(GREEN, canvas.look));
  if (isPainted || rect.width < 3) return;
  // What is too small for stripes gets a side in each of two more colours.
  const out = canvas.look.isPainted || rect.height < 3 ? 1 : rect.width > 7 ? 3 : 2;
  for (const [side, color] of [
    [-out, RED],
    [out, BLUE],
  ]) {
    const index = canvas.indexOf(x + side, y);
    if (index >= 0) {
      canvas.text(x + side, y, canvas.chars[index], { ink: colorFor(color, canvas.look) });
    }
  }
}

function drawGoldBalloon(canvas: Canvas, rect: Rect, color: number): void {
  const { look } = canvas;
  const { x, y } = symbolPoint(rect);
  // A yellow balloon gets red gold, or its rim would not show.
  const trim = color === YELLOW ? ORANGE : YELLOW;
  const isPainted = paintOrOutline(canvas, rect, 'gold', [color, trim], color);
  if (isPainted && look.hasSymbols) {
    canvas.text(x, y, symbolFor(color, look), markStyle(color, look));
  }
  const at = isPainted ? { x, y: y + 1 } : { x: x + 1, y };
  canvas.text(at.x, at.y, '$', markStyle(trim, look));
}

/** Paints a special balloon and returns true; or, where it cannot be painted, draws a plain one. */
function paintOrOutline(
  canvas: Canvas,
  rect: Rect,
  kind: keyof typeof PAINTS,
  colors: readonly number[],
  plain: number,
): boolean {
  if (!canvas.look.isPainted || rect.height < 2) {
    drawPiece(canvas, rect, { piece: plain }, SKY_ART);
    return false;
  }
  const ramps = colors.map((color) => rampFor(color, canvas.look));
  spriteOf(kind, PAINTS[kind], rect).draw(canvas, rect, ramps);
  return true;
}

/** A mark on a balloon colour. */
function markStyle(color: number, look: Appearance): Style {
  const paper = sampleRamp(rampFor(color, look), 0.56);
  return { ink: symbolInkFor(color, look), paper, bold: true };
}

/** Counts some sorted balloons, kind by kind, in an area. */
export function drawBagCounts(canvas: Canvas, area: Rect, pieces: readonly number[]): void {
  const { look } = canvas;
  let at: Point = area;
  for (const piece of new Set(pieces)) {
    const color = colorOf(piece);
    const mark = isRainbow(piece)
      ? '?'
      : `${isGold(piece) ? '$' : ''}${symbolFor(color || piece, look)}`;
    const count = String(pieces.filter((one) => one === piece).length);
    if (at.x + mark.length + count.length > area.x + area.width) at = { x: area.x, y: at.y + 1 };
    const ink = isRainbow(piece) ? look.palette.text : colorFor(color || piece, look);
    const x = canvas.text(at.x, at.y, mark, { ink, bold: true });
    at = { x: canvas.text(x, at.y, count) + 1, y: at.y };
  }
}
