import type { Canvas } from '../paint/canvas';
import { sampleRamp, type Color } from '../paint/color';
import { type Point, type Rect, noise } from '../paint/geometry';

/** How long confetti falls. */
export const CONFETTI_MS = 3600;

const STEP_MS = 1000 / 30;
const CELLS_PER_CONFETTO = 17;

/** Rounds a time down to a thirtieth of a second, since each step of the particles costs many bytes. */
export function inSteps(ms: number): number {
  return Math.floor(ms / STEP_MS) * STEP_MS;
}

/** Draws a scrap of colour, to the nearest quarter of a character. */
export function drawParticle(canvas: Canvas, { x, y }: Point, ink: Color, char?: string): void {
  const [col, row] = [Math.floor(x), Math.floor(y)];
  if (isNearText(canvas, col, row)) return;
  const quarter = (x - col < 0.5 ? 0 : 1) + (y - row < 0.5 ? 0 : 2);
  canvas.text(col, row, char ?? (canvas.look.isPainted ? '▘▝▖▗' : "`',.")[quarter], { ink });
}

/** Confetti that flutters down through an area, some milliseconds after it was thrown. */
export function drawConfetti(canvas: Canvas, area: Rect, ms: number): void {
  const share = inSteps(ms) / CONFETTI_MS;
  const { pieces } = canvas.look.palette;
  const count = Math.min(260, (area.width * area.height) / CELLS_PER_CONFETTO);
  for (let index = 0; index < count; index++) {
    const [delay, fall] = [0.45 * noise(index, 1) ** 2, 0.35 + 0.2 * noise(index, 2)];
    const fallen = (share - delay) / fall;
    if (fallen < 0 || fallen >= 1) continue;
    const sway = Math.sin(9 * fallen + 6 * noise(index, 3));
    const at = {
      x: area.x + noise(index, 4) * area.width + 1.6 * sway,
      y: area.y + fallen * area.height,
    };
    drawParticle(
      canvas,
      at,
      sampleRamp(pieces[index % (pieces.length - 1)], sway > 0 ? 0.7 : 0.5),
      index % 5 === 0 ? '•' : undefined,
    );
  }
}

/** Particles pass behind words and symbols, and the single spaces between them. */
function isNearText({ chars, width }: Canvas, x: number, y: number): boolean {
  const isText = (char = ' '): boolean => char !== ' ' && (char < '▀' || char > '▟');
  const index = y * width + x;
  return isText(chars[index]) || (isText(chars[index - 1]) && isText(chars[index + 1]));
}
