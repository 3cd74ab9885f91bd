import { formatNumber } from '../../../../engine/text/words';
import { BLUE, RED, YELLOW } from '../../../../games/voyage/pieces';
import type { Gain } from '../../../../games/voyage/sum';
import { rampFor, writingOn } from '../../../art/pieces';
import { drawParticle } from '../../../motion/particles';
import type { Appearance } from '../../../paint/appearance';
import type { Canvas, Style } from '../../../paint/canvas';
import { sampleRamp } from '../../../paint/color';
import { noise, type Point } from '../../../paint/geometry';

/** The balloon colour that stands for each part of a sum, wherever it is shown. */
export const SUM_COLORS = { points: BLUE, mult: RED, coins: YELLOW };

/** The balloon colour of what a step adds. */
export function colorOfGain({ points, coins }: Gain): number {
  return SUM_COLORS[points !== undefined ? 'points' : coins !== undefined ? 'coins' : 'mult'];
}

/** "+40", "+2", "×1.5" or "+$1": a gain whose colour and place say what it adds to. */
export function formatGain({ points, mult, times, coins = 0 }: Gain): string {
  if (points !== undefined) return `${points > 0 ? '+' : ''}${formatNumber(points)}`;
  return mult !== undefined ? `+${mult}` : times !== undefined ? `×${times}` : `+$${coins}`;
}

/** Writing on a band of a balloon colour. */
export function chipStyle(color: number, look: Appearance, isFlashing = false): Style {
  const tone = isFlashing ? 0.9 : color === YELLOW || look.depth === 16 ? 0.5 : 0.3;
  const paper = sampleRamp(rampFor(color, look), tone);
  return { ink: writingOn(paper, look), paper, bold: true, inverse: look.depth === 'none' };
}

/** Writing in a balloon colour that reads on a panel. */
export function inkStyle(color: number, look: Appearance): Style {
  const tone = look.depth === 16 ? 0.5 : look.theme === 'light' ? 0.15 : 0.72;
  return { ink: sampleRamp(rampFor(color, look), tone), bold: true };
}

/** Draws a purse or a price, which ends at a point. */
export function drawCoins(canvas: Canvas, { x, y }: Point, coins: number): void {
  const text = ` $${coins} `;
  canvas.text(x - text.length, y, text, chipStyle(SUM_COLORS.coins, canvas.look));
}

/** Draws sparks that fly from one point to another, some share of the way. */
export function drawSparks(
  canvas: Canvas,
  from: Point,
  to: Point,
  share: number,
  color: number,
): void {
  for (let spark = 0; spark < 14; spark++) {
    const along = 1.5 * share - 0.5 * noise(spark, 1);
    const bow = (noise(spark, 2) - 0.5) * Math.sin(Math.PI * along);
    const at = {
      x: from.x + (to.x - from.x) * along + 4 * bow,
      y: from.y + (to.y - from.y) * along + 4 * bow,
    };
    const ink = sampleRamp(rampFor(color, canvas.look), 0.5 + 0.5 * noise(spark, 3));
    if (along > 0 && along < 1) drawParticle(canvas, at, ink, spark % 3 ? undefined : '•');
  }
}
