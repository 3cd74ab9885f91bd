import type { Shape } from '../../engine/view/art';
import type { Ramp } from '../paint/color';
import type { Dab, Painter } from '../paint/sprite';
import type { Palette } from '../paint/themes';

/** What the shapes are made of: the piece's own colour, and those that `materialsOf` lists after it. */
const [OWN, IRON, SNOW, RED, GREEN, BLUE, GOLD] = [1, 2, 3, 4, 5, 6, 7];

/** The ramp of each material, for a piece of some colour. */
export function materialsOf(own: Ramp, { iron, snow, pieces }: Palette): Ramp[] {
  return [own, iron, snow, ...pieces.slice(0, 4)];
}

/** The tone of a glossy ball of radius 1, lit from the upper left. Few lines get gentler shading. */
function gloss(x: number, y: number, lines: number): number {
  const shine = Math.hypot((x + 0.42) / 0.9, y + 0.48);
  if (lines > 2 && shine < 0.2) return 1;
  const tone = 0.5 - 0.62 * Math.hypot(x + 0.35, y + 0.45) ** 1.4;
  return lines > 2 ? tone : 0.12 + 0.8 * tone;
}

function ball(x: number, y: number, lines: number, radius = 0.95, material = OWN): Dab | undefined {
  return Math.hypot(x, y) < radius ? [material, gloss(x / radius, y / radius, lines)] : undefined;
}

/** Makes a flat outline into a glossy sweet. */
function sweet(isInside: (x: number, y: number) => boolean): Painter {
  return (x, y, lines) =>
    isInside(Math.abs(x), y) ? [OWN, gloss(1.1 * x, 1.1 * y, lines)] : undefined;
}

const balloon: Painter = (x, y, lines) => {
  const knot = lines >= 4 ? 0.09 : lines === 3 ? 0.04 : 0;
  const v = (y + knot + 0.01) / (1 - knot);
  const u = x / ((lines > 2 ? 0.87 : 0.97) - 0.13 * v - 0.6 * knot + 0.04);
  if (u * u + v * v < 0.97) return [OWN, gloss(u, v, lines)];
  const isKnot = lines >= 4 && v > 0.9 && y < 0.95 && Math.abs(x) < 0.5 / lines;
  return isKnot ? [OWN, -0.55] : undefined;
};

/** Clear in the middle and bright at the rim, with a glint above and the light gathered below. */
const bubble: Painter = (x, y, lines) => {
  const far = Math.hypot(x, y) / 0.96;
  if (far >= 1) return undefined;
  if (lines <= 2) return [OWN, 0.1 + 0.2 * far - 0.22 * (x + y)];
  if (Math.hypot(x + 0.38, y + 0.42) < 0.2) return [OWN, 1];
  return [OWN, -0.3 + 0.6 * far ** 3 + 0.18 * (x + y) * far];
};

const bomb: Painter = (x, y, lines) => {
  if (Math.hypot(x - 0.78, y + 0.72) < 0.3) return [GOLD, 0.4];
  if (Math.abs(x + y - 0.06) < 0.26 && x > 0.3 && x < 0.7) return [IRON, 0.6];
  const body = ball(x + 0.06, y - 0.12, lines, 0.86, IRON);
  return body && [IRON, body[1] + 0.25];
};

const present: Painter = (x, y, lines) => {
  const [side, ribbon] = [Math.abs(x), Math.max(0.16, 0.5 / lines)];
  if (y < -0.5) return Math.hypot((side - 0.36) / 1.5, y + 0.72) < 0.24 ? [GOLD, 0.2] : undefined;
  if (y > 0.88 || side > (y < -0.12 && lines > 2 ? 0.95 : 0.8)) return undefined;
  return side < ribbon ? [GOLD, 0] : [SNOW, y < -0.12 ? 0 : -0.5 - 0.3 * x];
};

const sprinkles: Painter = (x, y, lines) => {
  const body = ball(x, y, lines, 0.92, IRON);
  const [col, row] = [Math.floor(x * lines * 2 + 0.5), Math.floor(y * lines)];
  if (!body || Math.hypot(x, y) > 0.8 || (col + 2 * row) % 3 !== 0) return body;
  return [[RED, GREEN, BLUE, GOLD][(col + 3 * row + 64) % 4], 0.2];
};

const humbug: Painter = (x, y, lines) => {
  if ((Math.abs(x) / 1.05) ** 3 + (Math.abs(y) / 0.72) ** 3 > 1) return undefined;
  return Math.floor(x * lines + 0.25 + 64) % 2 === 0 ? [SNOW, -0.4 * y] : [RED, -0.4 * y];
};

/** How each shape is painted. */
export const PAINTERS: Record<Shape, Painter> = {
  ...{ balloon, bomb, present, bubble, sprinkles, humbug },
  ball: (x, y, lines) => ball(x, y, lines, lines > 2 ? 0.86 : 0.93),
  heart: sweet(
    (x, y) => Math.hypot(x - 0.45, y + 0.33) < 0.5 || (y > -0.2 && x < 0.9 * (0.9 - y) && x < 0.88),
  ),
  gumdrop: sweet((x, y) => y < 0.72 && (x / 0.92) ** 2 + ((y - 0.72) / 1.55) ** 2 < 1),
  lozenge: sweet((x, y) => x / 0.98 + Math.abs(y) / 0.95 < 1),
  star: sweet((x, y) => {
    const angle = ((Math.atan2(x, 0.08 - y) + Math.PI / 5) % ((2 * Math.PI) / 5)) - Math.PI / 5;
    const far = Math.hypot(x, y - 0.08);
    return far * (Math.cos(angle) + 1.9 * Math.abs(Math.sin(angle))) < 1.1 && far < 1;
  }),
  toffee: sweet((x, y) => Math.hypot(x / 1.1, y) < 0.58 || (x < 1.08 && Math.abs(y) < x - 0.45)),
};
