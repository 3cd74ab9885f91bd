import type { SceneryLayout } from '../../../art/landscape';
import { paintScenery } from '../../../art/scenery';
import { rampOfVariants, sceneryColors } from '../../../art/scenery-colors';
import type { Light } from '../../../art/sky';
import type { Appearance } from '../../../paint/appearance';
import type { Canvas } from '../../../paint/canvas';
import { isTrueColor, mix, type Ramp } from '../../../paint/color';
import type { Rect, Size } from '../../../paint/geometry';
import { LIGHT_COLORS } from './light-colors';
import { drawAurora, drawBirds, drawMoon, drawWindows } from './sights';

/** What a sky shows besides its colours. */
interface Hour extends Pick<Light, 'clouds' | 'relief' | 'starSpacing'> {
  readonly name: string;
  /** How far across the board and down the air. It keeps clear of where balloons stop. */
  readonly sun?: readonly [across: number, down: number];
  readonly sights?: readonly ((canvas: Canvas, layout: SceneryLayout) => void)[];
}

const HOURS: readonly Hour[] = [
  { name: 'Dawn', sun: [0.12, 1], clouds: 1, starSpacing: 70 },
  { name: 'Sunrise', sun: [0.18, 0.86], clouds: 2, relief: 1.4 },
  { name: 'Morning', sun: [0.1, 0.76], clouds: 3, relief: 1.8, sights: [drawBirds] },
  { name: 'Mid-morning', sun: [0, 0.58], clouds: 4, relief: 2.4 },
  { name: 'Noon', clouds: 3, relief: 1.2, sights: [drawBirds] },
  { name: 'Afternoon', sun: [1.02, 0.66], clouds: 4, relief: 0.7 },
  { name: 'Golden hour', sun: [0.86, 0.82], clouds: 3, relief: 1.6, sights: [drawBirds] },
  { name: 'Sunset', sun: [0.8, 0.92], clouds: 2, starSpacing: 120 },
  { name: 'Dusk', clouds: 1, relief: 1.8, starSpacing: 40, sights: [drawMoon, drawWindows] },
  { name: 'Midnight', clouds: 0, relief: 3, starSpacing: 18, sights: [drawAurora, drawWindows] },
];

/** What the hour of a sky, counted from 1, is called. */
export function hourOf(sky: number): string {
  return HOURS[sky - 1].name;
}

/** The colours of a sky's air, from the top down. */
export function airColors(sky: number, look: Appearance): Ramp {
  return rampOfVariants(LIGHT_COLORS[sky - 1], look).slice(0, -2);
}

/** Begins a frame with the light of a sky, around a board or else over the whole window. */
export function beginInLight(canvas: Canvas, sky: number, board?: Rect, cell?: Size): void {
  canvas.begin(JSON.stringify(['voyage', sky, board]), (backdrop) => {
    const { look, width, height } = backdrop;
    const area = { x: 0, y: 0, width, height };
    const layout = { area, board: board ?? area, cell: cell ?? area };
    if (board ?? look.hasScenery) paintScenery(backdrop, 'sky', layout, lightOf(sky, look));
    if (look.hasScenery) HOURS[sky - 1].sights?.forEach((draw) => draw(backdrop, layout));
  });
}

function lightOf(sky: number, look: Appearance): Light {
  const { sun, clouds, relief, starSpacing } = HOURS[sky - 1];
  const { white, iron } = look.palette;
  const air = airColors(sky, look);
  const [farHills, nearHills] = rampOfVariants(LIGHT_COLORS[sky - 1], look)
    .slice(-2)
    .map((color): Ramp => (isTrueColor(color) ? [color, mix(color, iron[0], 0.22)] : [color]));
  const isHigh = !starSpacing && (sun?.[1] ?? 0) < 0.8;
  const isPale = look.theme === 'light';
  const glow = sceneryColors('sun', look);
  return {
    sky: air,
    farHills,
    nearHills,
    relief,
    distance: 1.7 * sky,
    starSpacing,
    sun: sun && { across: sun[0], down: sun[1], ramp: isHigh && !isPale ? glow.slice(1) : glow },
    clouds,
    // A low sun lends the clouds the colour of the horizon.
    cloudColor: isHigh || isPale ? white : air[air.length - 1],
    cloudOpacity: isPale ? (starSpacing ? 0.35 : 0.7) : look.depth === 'true' ? 0.24 : 0,
  };
}
