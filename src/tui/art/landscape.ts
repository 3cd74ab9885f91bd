import type { Canvas } from '../paint/canvas';
import { sampleRamp, type Color, isTrueColor, mix, type Ramp } from '../paint/color';
import { type Rect, noise, type Size } from '../paint/geometry';

const LOWER_BLOCKS = '▁▂▃▄▅▆▇';
/** The lines at the bottom over which a hill darkens. */
const SHADED_LINES = 6;

/** Fills an area with a ramp from top to bottom, at two steps a line where the terminal allows. */
export function fillGradient(canvas: Canvas, area: Rect, ramp: Ramp): void {
  const isFine = canvas.look.isPainted && isTrueColor(ramp[0]) && area.height < 50;
  for (let line = 0; line < area.height; line++) {
    const [upper, middle, lower] = [0.25, 0.5, 0.75].map((down) =>
      sampleRamp(ramp, (line + down) / area.height),
    );
    const row = { ...area, y: area.y + line, height: 1 };
    canvas.cover(row, isFine ? '▄' : ' ', lower, isFine ? upper : middle, middle);
  }
}

/** Fills an area from its bottom up to a line, given as a y for each x, to an eighth of a character. */
export function fillSkyline(
  canvas: Canvas,
  area: Rect,
  ramp: Ramp,
  topAt: (x: number) => number,
): void {
  const bottom = area.y + area.height;
  const colors = Array.from({ length: SHADED_LINES }, (_, up) =>
    sampleRamp(ramp, 1 - up / (SHADED_LINES - 1)),
  );
  const colorAt = (y: number): Color => colors[Math.min(bottom - y, SHADED_LINES) - 1];
  for (let x = area.x; x < area.x + area.width; x++) {
    drawColumn(canvas, x, topAt(x), bottom, colorAt);
  }
}

/** Fills one column between two heights, to an eighth of a character. Scenery needs nothing finer. */
export function drawColumn(
  canvas: Canvas,
  x: number,
  top: number,
  bottom: number,
  colorAt: (y: number, behind: Color) => Color,
): void {
  const steps = canvas.look.isPainted ? 8 : 1;
  for (let y = Math.floor(top); y < bottom; y++) {
    const index = canvas.indexOf(x, y);
    const eighths = (8 / steps) * Math.round(steps * (Math.min(bottom, y + 1) - Math.max(top, y)));
    if (index < 0 || eighths === 0) continue;
    const behind = canvas.ground[index];
    const color = colorAt(y, behind);
    const ground = eighths > 4 ? color : behind;
    if (eighths === 8) canvas.put(index, ' ', color, color);
    else if (top > y) canvas.put(index, LOWER_BLOCKS[eighths - 1], color, behind, ground);
    else canvas.put(index, LOWER_BLOCKS[7 - eighths], behind, color, ground);
  }
}

/** A gentle rise and fall between -1 and 1, which does not repeat within a window. */
export function wave(at: number, phase: number): number {
  return 0.65 * Math.sin(at + phase) + 0.35 * Math.sin(2.3 * at + 2.1 * phase);
}

/** Scatters faint characters, such as stars, over an area. Each shines a little differently. */
export function scatterChars(
  canvas: Canvas,
  area: Rect,
  chars: string,
  spacing: number,
  color: Color,
): void {
  for (let speck = 0; speck < (area.width * area.height) / spacing; speck++) {
    const x = area.x + Math.floor(noise(speck, 1) * area.width);
    const y = area.y + Math.floor(noise(speck, 2) * area.height);
    const ink = mix(canvas.ground[y * canvas.width + x], color, 0.25 + 0.5 * noise(speck, 3));
    canvas.text(x, y, chars[speck % chars.length], { ink });
  }
}

/** Where scenery is painted: all of `area`, around a board whose cells have some size. */
export interface SceneryLayout {
  readonly area: Rect;
  readonly board: Rect;
  readonly cell: Size;
  /** The cells that are no part of the board. */
  readonly gaps?: readonly Rect[];
}
