import { type SceneryLayout, wave } from '../../../art/landscape';
import { sceneryColors } from '../../../art/scenery-colors';
import { airOf } from '../../../art/sky';
import type { Canvas } from '../../../paint/canvas';
import { type Color, mix, trueColors } from '../../../paint/color';
import { noise } from '../../../paint/geometry';
import { Sprite } from '../../../paint/sprite';

const MOON = new Sprite(
  (x, y) =>
    Math.hypot(x, y) < 0.98 && Math.hypot(x - 0.5, y + 0.25) > 0.8 ? [1, 0.6 - 0.4 * y] : undefined,
  { width: 8, height: 4 },
);
const [AURORA_GREEN, AURORA_VIOLET] = trueColors(0x48f0b0, 0x9868f0);

/** A small flock, far away. */
export function drawBirds(canvas: Canvas, layout: SceneryLayout): void {
  const { board } = layout;
  const air = airOf(layout);
  const [left, top] = [
    board.x + Math.round(0.42 * board.width),
    air.y + Math.round(0.76 * air.height),
  ];
  for (const [across, down] of [
    [0, 0],
    [3, -1],
    [6, 0],
  ]) {
    const index = canvas.indexOf(left + across, top + down);
    if (index < 0 || !canvas.look.isPainted) continue;
    const ink = mix(canvas.ground[index], canvas.look.palette.iron[0], 0.5);
    canvas.text(left + across, top + down, 'v', { ink });
  }
}

/** A crescent, low enough to be seen under the balloons. */
export function drawMoon(canvas: Canvas, layout: SceneryLayout): void {
  const { board } = layout;
  const air = airOf(layout);
  if (air.height <= 8 || !canvas.look.isPainted) return;
  const at = {
    x: board.x + Math.round(0.72 * board.width),
    y: air.y + Math.round(0.6 * air.height),
  };
  MOON.draw(canvas, at, [sceneryColors('sun', canvas.look)]);
}

/** The lit windows of a village on the near hills. */
export function drawWindows(canvas: Canvas, layout: SceneryLayout): void {
  const { area } = layout;
  const air = airOf(layout);
  const ink = sceneryColors('sun', canvas.look)[0];
  for (let x = area.x; x < area.x + area.width; x++) {
    if (wave(x / 5, 1) > 0.3 && noise(x, 8) < 0.45) {
      canvas.text(x, air.y + air.height, noise(x, 9) < 0.5 ? '.' : '·', { ink, bold: true });
    }
  }
}

/** A curtain of northern lights, green at its hem and fading upward into violet. */
export function drawAurora(canvas: Canvas, layout: SceneryLayout): void {
  const air = airOf(layout);
  if (canvas.look.depth !== 'true' || !canvas.look.isPainted) return;
  for (let x = air.x; x < air.x + air.width; x++) {
    const hem = air.y + air.height * (0.6 + 0.1 * wave(x / 9, 2));
    const strength = 0.3 + 0.1 * wave(x / 2.2, 5);
    for (let y = air.y; y < hem + 1; y++) {
      const index = canvas.indexOf(x, y);
      if (index < 0) continue;
      const [upper, lower] = [0.25, 0.75].map((half): Color => {
        const up = (hem - y - half) / (0.5 * air.height);
        const share = up < 0 ? 1 + 8 * up : Math.max(0, 1 - up) ** 2;
        return mix(
          canvas.ground[index],
          mix(AURORA_GREEN, AURORA_VIOLET, 1.5 * up),
          strength * share,
        );
      });
      const isStar = !' ▄'.includes(canvas.chars[index]);
      if (isStar) canvas.put(index, canvas.chars[index], canvas.ink[index], mix(upper, lower, 0.5));
      else canvas.put(index, '▄', lower, upper, mix(upper, lower, 0.5));
    }
  }
}
