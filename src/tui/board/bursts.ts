import { isColor } from '../../engine/board/board';
import type { PopEvent } from '../../engine/board/events';
import { clamp } from '../../engine/range';
import { formatNumber } from '../../engine/text/words';
import { type Art, itemOf } from '../../engine/view/art';
import { colorFor, rampFor } from '../art/pieces';
import { drawParticle, inSteps } from '../motion/particles';
import { type BurstEffect, SHRED_MS } from '../motion/timeline';
import type { Canvas, Style } from '../paint/canvas';
import { type Color, sampleRamp } from '../paint/color';
import { centerOf, noise, type Point, type Rect } from '../paint/geometry';
import type { Viewport } from './viewport';

/** The word for a pop of at least so many pieces. */
const PRAISE = [
  [20, 'Spectacular!'],
  [13, 'Magnificent!'],
  [10, 'Superb!'],
  [7, 'Great!'],
  [5, 'Nice!'],
] as const;

const SPARKS_PER_ITEM = 10;
const FIREBALL_MS = 330;
/** In cells a second squared. */
const GRAVITY = 13;

/** Draws what is left of a pop: shreds that fly and fall, what its items do, and its points. */
export function drawBurst(canvas: Canvas, viewport: Viewport, burst: BurstEffect, art: Art): void {
  const { event } = burst;
  const { look } = canvas;
  const age = inSteps(burst.age);
  const pieces = event.kind === 'pop' ? event.pieces.filter((cell) => viewport.shows(cell)) : [];
  const centers = pieces.map((cell) => centerOf(viewport.rectOf(cell)));
  const unit = viewport.cell.height;

  // A bigger pop throws more, but ever fewer for each piece.
  const shreds = Math.min(60, 8 * Math.sqrt(pieces.length)) * Math.max(1, unit - 1);
  for (let shred = 0; shred < shreds; shred++) {
    const from = Math.floor((shred / shreds) * pieces.length);
    const ink = sampleRamp(rampFor(pieces[from].piece, look), shred % 3 ? 0.5 : 0.75);
    drawShred(canvas, centers[from], unit, { seed: shred + pieces[0].col * 97, age, ink });
  }
  pieces.forEach(({ piece }, index) => {
    if (isColor(piece)) return;
    if (itemOf(piece, art)?.shape === 'bomb') {
      return drawFireball(canvas, centers[index], unit, age);
    }
    for (let spark = 0; spark < SPARKS_PER_ITEM; spark++) {
      const ink = colorFor(1 + (spark % 6), look);
      drawShred(canvas, centers[index], unit, {
        seed: 31 * index + spark,
        age,
        ink,
        char: '★+'[spark % 2],
      });
    }
  });

  const mean = (axis: 'x' | 'y'): number =>
    centers.reduce((sum, at) => sum + at[axis], 0) / centers.length;
  const { x, y } = centers.length > 0 ? { x: mean('x'), y: mean('y') } : centerOf(viewport.rect);
  const top = Math.max(viewport.rect.y + 2, Math.floor(y)) - Math.floor((3 * age) / SHRED_MS);
  const { accent, background, text } = look.palette;
  const word = event.kind === 'pop' && praiseFor(event);
  if (event.points > 0) {
    drawLabel(canvas, viewport.rect, { x, y: top }, `+${formatNumber(event.points)}`, {
      ink: text,
      paper: background,
    });
  }
  if (word) {
    drawLabel(canvas, viewport.rect, { x, y: top + 1 }, word, { ink: background, paper: accent });
  }
}

function praiseFor({ link = 1, pieces }: PopEvent): string | undefined {
  return link > 1 ? `Chain ×${link}!` : PRAISE.find(([least]) => pieces.length >= least)?.[1];
}

/** A word on a tag, centred on a point as nearly as an area allows. */
export function drawLabel(
  canvas: Canvas,
  area: Rect,
  { x, y }: Point,
  text: string,
  style: Style,
): void {
  const width = text.length + 2;
  const left = clamp(Math.round(x - width / 2), area.x, area.x + area.width - width);
  canvas.text(left, y, ` ${text} `, {
    bold: true,
    inverse: canvas.look.depth === 'none',
    ...style,
  });
}

/** Something thrown outward and a little upward, which drag slows and gravity takes. */
function drawShred(
  canvas: Canvas,
  from: Point,
  unit: number,
  particle: { seed: number; age: number; ink: Color; char?: string },
): void {
  const { seed, age, ink, char } = particle;
  const life = SHRED_MS * (0.55 + 0.45 * noise(seed, 3));
  if (age >= life) return;
  const [angle, seconds] = [2 * Math.PI * noise(seed, 1), age / 1000];
  const reach = 0.3 + (0.5 + 1.5 * noise(seed, 2)) * (1 - Math.exp(-7 * seconds));
  const x = from.x + 2 * unit * reach * Math.cos(angle);
  const y = from.y + unit * (reach * Math.sin(angle) - seconds + (GRAVITY / 2) * seconds ** 2);
  drawParticle(canvas, { x, y }, ink, age > 0.75 * life ? '·' : char);
}

function drawFireball(canvas: Canvas, center: Point, unit: number, age: number): void {
  if (age >= FIREBALL_MS) return;
  const share = age / FIREBALL_MS;
  const radius = unit * (0.7 + 1.1 * Math.sqrt(share));
  const { look } = canvas;
  const heat = [look.palette.white, ...[4, 7, 1].map((color) => colorFor(color, look))];
  for (let y = Math.floor(center.y - radius); y < center.y + radius; y++) {
    for (let x = Math.floor(center.x - 2 * radius); x < center.x + 2 * radius; x++) {
      const far =
        Math.hypot((x + 0.5 - center.x) / 2, y + 0.5 - center.y) / radius + 0.2 * noise(x, y);
      // It burns out from the center.
      if (far > 1.05 || far < 1.6 * share - 0.6) continue;
      const color = sampleRamp(heat, Math.round(5 * (0.7 * far + 0.5 * share)) / 5);
      if (look.isPainted) {
        canvas.fill({ x, y, width: 1, height: 1 }, color, share < 0.5 ? 1 : 1.4 - share);
      } else canvas.text(x, y, '*', { ink: color });
    }
  }
}
