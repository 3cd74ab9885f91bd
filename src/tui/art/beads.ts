import type { Canvas } from '../paint/canvas';
import { type Color, type Ramp, sampleRamp } from '../paint/color';
import { type Rect, symbolPoint } from '../paint/geometry';

/**
 * The symbol of each colour. Each is one cell wide in the common fonts. `◆` is two in Noto Sans
 * Mono, and would be cut.
 */
export const COLOR_SYMBOLS = '♥♣♦★▲●■▼♠';

/** A piece of under two lines, which is too small for a sprite to be fitted to it. */
export interface Bead {
  readonly ramp: Ramp;
  /** Where on the ramp its middle is. */
  readonly tone: number;
  readonly symbol: string;
  readonly ink: Color;
}

/** It darkens by such steps toward its rim, most at the lower right. */
const SHADE = 0.08;

/** The two sides of its symbol's line, and the half line that completes the ball below or above. */
const GLYPHS = {
  down: { sides: '▟▙', cap: '▝▀▘' },
  up: { sides: '▜▛', cap: '▗▄▖' },
};

/** What a cap leaves alone. */
const PARTS_OF_PIECES = `▟▙▜▛▌▝▘${COLOR_SYMBOLS}`;

/**
 * Draws a solid ball, three characters by a line and a half. In a smaller cell it takes what its
 * neighbours leave, since a character can show only two colours.
 */
export function drawBead(canvas: Canvas, rect: Rect, bead: Bead): void {
  const { ramp, tone, symbol, ink } = bead;
  const { width, height } = rect;
  const top = height > 1 ? Math.round(2 * rect.y) / 2 : Math.round(rect.y);
  const { x, y } = symbolPoint({ x: rect.x, y: top, width, height });
  const down = top === y ? 1 : -1;
  const { sides, cap } = down > 0 ? GLYPHS.down : GLYPHS.up;
  const shade = (steps: number): Color => sampleRamp(ramp, tone - SHADE * steps);

  drawSide(canvas, canvas.indexOf(x - 1, y), sides[0], shade(0.5));
  drawSide(canvas, canvas.indexOf(x + 1, y), sides[1], shade(2));
  canvas.text(x, y, symbol, { ink, paper: shade(0) });
  for (let side = -1; side <= 1; side++) {
    drawCap(
      canvas,
      canvas.indexOf(x + side, y + down),
      cap[side + 1],
      shade(1.5 + side / 2 + down),
    );
  }
}

function drawSide(canvas: Canvas, index: number, char: string, color: Color): void {
  if (index < 0) return;
  const ground = canvas.ground[index];
  if (char === '▟' && canvas.chars[index] === '▙') {
    canvas.put(index, '▌', canvas.ink[index], color, ground);
  } else canvas.put(index, char, color, ground);
}

function drawCap(canvas: Canvas, index: number, char: string, color: Color): void {
  if (index < 0) return;
  const [there, ground] = [canvas.chars[index], canvas.ground[index]];
  if (there + char === '▀▄') canvas.put(index, '▃', color, canvas.ink[index], ground);
  else if (!PARTS_OF_PIECES.includes(there)) canvas.put(index, char, color, ground);
}
