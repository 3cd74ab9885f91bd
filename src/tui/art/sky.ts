import { clamp } from '../../engine/range';
import type { Appearance } from '../paint/appearance';
import type { Canvas } from '../paint/canvas';
import { type Color, isTrueColor, mix, type Ramp, sampleRamp } from '../paint/color';
import { noise, type Point, type Rect } from '../paint/geometry';
import {
  drawColumn,
  fillGradient,
  fillSkyline,
  scatterChars,
  type SceneryLayout,
  wave,
} from './landscape';
import { sceneryColors } from './scenery-colors';

/** The clouds of fair weather and of a storm: how far across the board, how far down, and extra lines. */
const FAIR_CLOUDS = [
  [0.04, 0.56, 0],
  [0.52, 0.68, 0],
  [-0.3, 0.3, 1],
  [0.28, 0.38, -1],
];
const STORM_CLOUDS = [
  [-0.12, 0.5, 2],
  [0.5, 0.36, 2],
  [0.2, 0.66, 1],
  [0.78, 0.62, 1],
  [-0.6, 0.25, 2],
  [1.2, 0.45, 2],
];

/** A time of day, or a storm. */
export interface Light {
  readonly sky: Ramp;
  readonly farHills: Ramp;
  readonly nearHills: Ramp;
  /** Its colours, and how far it stands across the board and down the air. */
  readonly sun?: { readonly ramp: Ramp; readonly across: number; readonly down: number };
  /** The characters of sky for each star, if there are any. */
  readonly starSpacing?: number;
  /** How steep the far hills are, where 1 is gentle. */
  readonly relief?: number;
  /** How far along the hills the view is. */
  readonly distance?: number;
  /** How many fair clouds there are, and how solid. */
  readonly clouds: number;
  readonly cloudOpacity: number;
  readonly cloudColor: Color;
  readonly isStormy?: boolean;
}

/** Dusk in the dark theme and day in the light one, or a storm. */
export function usualLight(look: Appearance, isStormy: boolean): Light {
  const isDay = look.theme === 'light';
  const sun = { ramp: sceneryColors('sun', look), across: 0.76, down: isDay ? 0.6 : 0.93 };
  return {
    sky: sceneryColors(isStormy ? 'storm' : 'sky', look),
    farHills: sceneryColors(isStormy ? 'stormHills' : 'farHills', look),
    nearHills: sceneryColors('nearHills', look),
    sun: isStormy ? undefined : sun,
    starSpacing: isDay || isStormy ? undefined : 46,
    clouds: isDay ? 4 : 2,
    cloudOpacity: isStormy ? 0.5 : isDay ? 0.8 : look.depth === 'true' ? 0.1 : 0,
    cloudColor: isStormy ? sceneryColors('stormCloud', look)[0] : look.palette.white,
    isStormy,
  };
}

/** The lines by which the sun, the clouds and the hills are measured. */
function unitOf(area: Rect): number {
  return clamp(Math.round(area.height / 12), 1, 5);
}

/** The part of a sky that is above the horizon. */
export function airOf({ area, board }: SceneryLayout): Rect {
  return { ...area, height: board.y + board.height - unitOf(area) - area.y };
}

/** Paints a sky over hills. */
export function paintSky(canvas: Canvas, layout: SceneryLayout, light: Light): void {
  const { area, board } = layout;
  const { look } = canvas;
  const { white } = look.palette;
  const { sky, sun, starSpacing, relief = 1, distance = 0, isStormy } = light;
  const [unit, air] = [unitOf(area), airOf(layout)];
  const horizon = air.y + air.height;
  const spot = (across: number, down: number): Point => ({
    x: board.x + across * board.width,
    y: air.y + down * air.height,
  });
  fillGradient(canvas, air, sky);
  canvas.fill({ ...area, y: horizon, height: area.height - air.height }, sampleRamp(sky, 1));
  if (starSpacing) {
    scatterChars(
      canvas,
      { ...air, height: Math.floor(0.6 * air.height) },
      '··.·+·.',
      starSpacing,
      white,
    );
  }

  if (air.height > 8 && look.isPainted) {
    if (sun) drawSun(canvas, spot(sun.across, sun.down), unit + 2, sun.ramp);
    for (const [across, down, lines] of isStormy
      ? STORM_CLOUDS
      : FAIR_CLOUDS.slice(0, light.clouds)) {
      const [corner, size] = [spot(across, down), clamp(unit + lines, 1, 6)];
      if (isStormy) drawRain(canvas, corner, size, horizon);
      drawCloud(canvas, corner, size, light.cloudColor, light.cloudOpacity);
    }
  }

  const hills = (x: number, phase: number): number =>
    unit * wave((x - board.x) / (5 * unit), phase + distance);
  const farTop = horizon - (0.4 + 0.25 * relief) * unit;
  fillSkyline(canvas, area, light.farHills, (x) => farTop + 0.42 * relief * hills(x, 3.9));
  fillSkyline(
    canvas,
    area,
    light.nearHills,
    (x) => horizon + 0.2 * unit + 0.24 * hills(0.8 * x, 1),
  );
}

/** The puffs of a cloud: the middle, from -1 to 1 across it, and the radius and height as shares. */
const PUFFS = [
  { at: -0.62, radius: 0.36, height: 0.55 },
  { at: -0.2, radius: 0.45, height: 1 },
  { at: 0.28, radius: 0.42, height: 0.75 },
  { at: 0.68, radius: 0.3, height: 0.42 },
];

function drawCloud(
  canvas: Canvas,
  corner: Point,
  lines: number,
  color: Color,
  opacity: number,
): void {
  const [left, bottom, half] = [Math.round(corner.x), Math.round(corner.y) + lines, 3 * lines];
  for (let x = 0; x < 2 * half && opacity > 0; x++) {
    const across = (x + 0.5) / half - 1;
    const tall = Math.max(
      ...PUFFS.map(
        ({ at, radius, height }) =>
          height * Math.sqrt(Math.max(0, 1 - ((across - at) / radius) ** 2)),
      ),
    );
    drawColumn(canvas, left + x, bottom - tall * lines, bottom, (_, behind) =>
      mix(behind, color, opacity),
    );
  }
}

/** A veil of rain that slants down from a cloud. It has no strokes, which would pass for strings. */
function drawRain(canvas: Canvas, cloud: Point, lines: number, horizon: number): void {
  const { depth, palette } = canvas.look;
  const [left, top] = [Math.round(cloud.x), Math.round(cloud.y) + lines];
  for (let y = top; y < horizon; y++) {
    const veil = { x: left + 1 - (y - top), y, width: 6 * lines - 2, height: 1 };
    if (depth === 'true') canvas.tint(veil, palette.dim, 0.24 * (1 - (y - top) / (horizon - top)));
    for (let { x } = veil; x < veil.x + veil.width; x++) {
      if (noise(x, y) < 0.09) canvas.text(x, y, '.', { ink: palette.dim });
    }
  }
}

/** A sun of some lines across, in a glow where there are colours for one. */
function drawSun(canvas: Canvas, middle: Point, lines: number, ramp: Ramp): void {
  const [x, y] = [Math.round(middle.x), Math.round(middle.y - lines / 2)];
  for (let down = -lines; down < 2 * lines && isTrueColor(ramp[0]); down++) {
    for (let across = -6 * lines; across < 6 * lines; across++) {
      const glow =
        1 - Math.hypot((across + 0.5) / (6 * lines), (down + 0.5 - lines / 2) / (1.5 * lines));
      // In steps, so that neighbours share a colour, which saves bytes.
      const strength = glow > 0 ? Math.round(24 * glow ** 2) / 40 : 0;
      if (strength > 0) {
        canvas.tint({ x: x + across, y: y + down, width: 1, height: 1 }, ramp[0], strength);
      }
    }
  }
  for (let across = -lines; across < lines; across++) {
    const half = (lines / 2) * Math.sqrt(1 - ((across + 0.5) / lines) ** 2);
    drawColumn(canvas, x + across, y + lines / 2 - half, y + lines / 2 + half, (line) =>
      sampleRamp(ramp, 1 - (line + 0.5 - y) / lines),
    );
  }
}
