import type { Shape } from '../../engine/view/art';
import type { Ramp } from '../paint/color';
import type { Sample, ShapePainter } from '../paint/sprite';
import type { Palette } from '../paint/themes';

/** What the shapes are made of: the piece's own colour, and those that `materialsOf` lists after it. */
const [OWN, IRON, SNOW, RED, GREEN, BLUE, GOLD] = [1, 2, 3, 4, 5, 6, 7];

/** The ramp of each material, for a piece of some colour. */
export function materialsOf(own: Ramp, { iron, snow, pieces }: Palette): Ramp[] {
  return [own, iron, snow, ...pieces.slice(0, 4)];
}

/** The tone of a glossy ball of radius 1, lit from the upper left. Few lines get gentler shading. */
function gloss(x: number, y: number, lines: number): number {
  if (lines > 2 && Math.hypot((x + 0.42) / 0.9, y + 0.48) < 0.2) return 1;
  const tone = 0.5 - 0.62 * Math.hypot(x + 0.35, y + 0.45) ** 1.4;
  return lines > 2 ? tone : 0.12 + 0.8 * tone;
}

/**
 * A curve that is two lines high comes out ragged, so such a piece has an outline in steps that
 * block glyphs match exactly. `shoulder` and `side` tell how far down the middle and outer steps go.
 */
function isInSteppedOutline(x: number, y: number, shoulder: number, side: number): boolean {
  const out = Math.abs(x);
  if (out < 0.25) return y > -1 && y < 0.875;
  return out < 0.75 ? y > -0.875 && y < shoulder : out < 0.95 && y > -0.5 && y < side;
}

function isRound(x: number, y: number, lines: number, radius: number): boolean {
  return lines === 2 ? isInSteppedOutline(x, y, 0.75, 0.5) : Math.hypot(x, y) < radius;
}

function ball(
  x: number,
  y: number,
  lines: number,
  radius = 0.95,
  material = OWN,
): Sample | undefined {
  return isRound(x, y, lines, radius)
    ? [material, gloss(x / radius, y / radius, lines)]
    : undefined;
}

/** Makes a flat outline into a glossy sweet. */
function sweet(isInside: (x: number, y: number) => boolean): ShapePainter {
  return (x, y, lines) =>
    isInside(Math.abs(x), y) ? [OWN, gloss(1.1 * x, 1.1 * y, lines)] : undefined;
}

const balloon: ShapePainter = (x, y, lines) => {
  if (lines === 2) {
    return isInSteppedOutline(x, y, 0.625, 0.375)
      ? [OWN, gloss(x, y, lines) - 0.4 * x ** 4]
      : undefined;
  }
  const knot = lines >= 4 ? 0.09 : lines === 3 ? 0.04 : 0;
  const v = (y + knot + 0.01) / (1 - knot);
  const u = x / ((lines === 3 ? 1.02 : 0.91) - 0.15 * v - 0.6 * knot);
  if (u * u + v * v < 0.97) return [OWN, gloss(u, v, lines)];
  const isKnot = lines >= 4 && v > 0.9 && y < 0.95 && Math.abs(x) < 0.5 / lines;
  return isKnot ? [OWN, -0.55] : undefined;
};

/** Clear in the middle and bright at the rim, with a glint above and the light gathered below. */
const bubble: ShapePainter = (x, y, lines) => {
  const radius = lines === 3 ? 0.99 : 0.92;
  const distance = Math.hypot(x, y) / radius;
  if (!isRound(x, y, lines, radius)) return undefined;
  if (lines <= 2) {
    return [OWN, Math.abs(x) > 0.75 ? 0.55 : x < -0.25 && y < 0 ? 0.72 : -0.08 + 0.1 * y];
  }
  if (Math.hypot(x + 0.38, y + 0.42) < 0.2) return [OWN, 1];
  return [OWN, -0.3 + 0.6 * distance ** 3 + 0.18 * (x + y) * distance];
};

const bomb: ShapePainter = (x, y, lines) => {
  if (Math.hypot(x - 0.74, y + 0.76) < 0.24 && lines > 2) return [GOLD, 0.3];
  if (Math.abs(x + y - 0.02) < 0.2 && x > 0.3 && x < 0.64 && lines > 2) return [IRON, 0.6];
  return lines > 2 ? ball(x + 0.08, y - 0.14, lines, 0.84, IRON) : ball(x, y, lines, 1, IRON);
};

const present: ShapePainter = (x, y, lines) => {
  const [side, ribbon] = [Math.abs(x), 0.5 / lines];
  const lid = lines > 2 ? -0.4 : -0.5;
  if (y < lid) {
    return Math.hypot((side - 0.36) / 1.4, y - lid + 0.26) < 0.24 ? [RED, 0.2] : undefined;
  }
  if (y > 0.88 || side > (lines > 2 && y < 0 ? 0.95 : 0.76)) return undefined;
  return side < ribbon ? [RED, 0] : [SNOW, y < 0 ? 0 : -0.5 - 0.3 * x];
};

const pinwheel: ShapePainter = (x, y, lines) => {
  const distance = Math.hypot(x, y);
  if (!isRound(x, y, lines, 0.94)) return undefined;
  const quarter = Math.floor((2 * Math.atan2(y, x)) / Math.PI + 0.7 * distance + 4) % 4;
  return distance < 0.25 ? [SNOW, 0] : [[RED, GOLD, GREEN, BLUE][quarter], 0.3 - 0.4 * distance];
};

const humbug: ShapePainter = (x, y, lines) => {
  if ((Math.abs(x) / 1.05) ** 3 + (Math.abs(y) / 0.72) ** 3 > 1) return undefined;
  return Math.floor(x * lines + 0.25 + 64) % 2 === 0 ? [GOLD, 0.4 - 0.4 * y] : [RED, -0.4 * y];
};

/** How each shape is painted. */
export const PAINTERS: Record<Shape, ShapePainter> = {
  balloon,
  bomb,
  present,
  bubble,
  pinwheel,
  humbug,
  ball: (x, y, lines) => ball(x, y, lines, lines === 3 ? 0.95 : 0.86),
  heart: sweet(
    (x, y) => Math.hypot(x - 0.45, y + 0.33) < 0.5 || (y > -0.2 && x < 0.9 * (0.9 - y) && x < 0.88),
  ),
  gumdrop: sweet((x, y) => y < 0.67 && (x / 0.86) ** 2 + ((y - 0.6) / 1.4) ** 2 < 1),
  lozenge: sweet((x, y) => x / 1.05 + Math.abs(y) / 0.98 < 1),
  star: sweet((x, y) => {
    const angle = ((Math.atan2(x, 0.08 - y) + Math.PI / 5) % ((2 * Math.PI) / 5)) - Math.PI / 5;
    const distance = Math.hypot(x, y - 0.08);
    return (
      distance * (Math.cos(angle) + 2.05 * Math.abs(Math.sin(angle))) < 1.08 && distance < 1.02
    );
  }),
  toffee: sweet((x, y) => Math.hypot(x / 1.1, y) < 0.58 || (x < 1.08 && Math.abs(y) < x - 0.45)),
};
