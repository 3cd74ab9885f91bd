import type { Canvas } from '../paint/canvas';
import { along, type Color, isTrue, mix, type Ramp } from '../paint/color';
import { clamp, type Point, type Rect, scatter } from '../paint/geometry';
import { type Painter, Sprite } from '../paint/sprite';

/** Fills an area with a ramp from top to bottom, at two steps a line where that can be had. */
export function wash(canvas: Canvas, area: Rect, ramp: Ramp): void {
  const isFine = canvas.look.isPainted && isTrue(ramp[0]) && area.height < 50;
  for (let line = 0; line < area.height; line++) {
    const [upper, middle, lower] = [0.25, 0.5, 0.75].map((down) =>
      along(ramp, (line + down) / area.height),
    );
    for (let x = area.x; x < area.x + area.width; x++) {
      canvas.put(
        canvas.indexOf(x, area.y + line),
        isFine ? '▄' : ' ',
        lower,
        isFine ? upper : middle,
        middle,
      );
    }
  }
}

/** Fills an area from its bottom up to a line, given as a y for each x, to an eighth of a character. */
export function skyline(
  canvas: Canvas,
  area: Rect,
  ramp: Ramp,
  topAt: (x: number) => number,
): void {
  const bottom = area.y + area.height;
  for (let x = area.x; x < area.x + area.width; x++) {
    const top = topAt(x);
    for (let y = Math.max(area.y, Math.floor(top)); y < bottom; y++) {
      const index = canvas.indexOf(x, y);
      const eighths = Math.round(8 * clamp(y + 1 - top));
      const color = along(ramp, 1 - (bottom - y - 1) / 5);
      const behind = canvas.ground[index];
      if (eighths === 8 || (eighths > 3 && !canvas.look.isPainted)) {
        canvas.put(index, ' ', color, color);
      } else if (eighths > 0 && canvas.look.isPainted) {
        canvas.put(index, '▁▂▃▄▅▆▇'[eighths - 1], color, behind, eighths > 4 ? color : behind);
      }
    }
  }
}

/** A gentle rise and fall between -1 and 1, which does not repeat within a window. */
export function swell(at: number, phase: number): number {
  return 0.65 * Math.sin(at + phase) + 0.35 * Math.sin(2.3 * at + 2.1 * phase);
}

/** Strews faint characters, such as stars, over an area. Each shines a little differently. */
export function strew(
  canvas: Canvas,
  area: Rect,
  chars: string,
  spacing: number,
  color: Color,
): void {
  for (let speck = 0; speck < (area.width * area.height) / spacing; speck++) {
    const x = area.x + Math.floor(scatter(speck, 1) * area.width);
    const y = area.y + Math.floor(scatter(speck, 2) * area.height);
    const ink = mix(canvas.ground[y * canvas.width + x], color, 0.25 + 0.5 * scatter(speck, 3));
    canvas.text(x, y, chars[speck % chars.length], { ink });
  }
}

const cloud: Painter = (x, y) => {
  const puffs = [
    [-1.7, 0.62, 0.72],
    [-0.6, 0.2, 1.1],
    [0.75, 0.5, 0.95],
    [1.8, 0.75, 0.6],
  ];
  const isInside =
    y < 0.98 &&
    puffs.some(([across, down, radius]) => Math.hypot((x - across) / 1.25, y - down) < radius);
  return isInside ? [1, 0] : undefined;
};

/** Draws a cloud some lines high, by its top left corner. */
export function drawCloud(
  canvas: Canvas,
  at: Point,
  lines: number,
  color: Color,
  opacity: number,
): void {
  if (!canvas.look.isPainted) return;
  const corner = { x: Math.round(at.x), y: Math.round(at.y) };
  new Sprite(cloud, { width: 6 * lines, height: lines }).draw(canvas, corner, [[color]], opacity);
}

/** Draws a sun of some lines across by its middle, in a glow where there are colours for one. */
export function drawSun(canvas: Canvas, middle: Point, lines: number, ramp: Ramp): void {
  if (!canvas.look.isPainted) return;
  const [x, y] = [Math.round(middle.x), Math.round(middle.y - lines / 2)];
  for (let down = -lines; down < 2 * lines && isTrue(ramp[0]); down++) {
    for (let across = -6 * lines; across < 6 * lines; across++) {
      const glow =
        1 - Math.hypot((across + 0.5) / (6 * lines), (down + 0.5 - lines / 2) / (1.5 * lines));
      if (glow > 0) {
        canvas.tint(
          { x: x + across, y: y + down, width: 1, height: 1 },
          ramp[0],
          Math.round(24 * glow ** 2) / 40,
        );
      }
    }
  }
  const disc: Painter = (u, v) => (Math.hypot(u, v) < 1 ? [1, -v] : undefined);
  new Sprite(disc, { width: 2 * lines, height: lines }).draw(canvas, { x: x - lines, y }, [ramp]);
}
