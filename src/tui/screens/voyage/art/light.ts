import { paintScenery } from '../../../art/scenery';
import type { Light } from '../../../art/sky';
import type { Appearance } from '../../../paint/appearance';
import type { Canvas } from '../../../paint/canvas';
import { mix, type Ramp, toPaletteColor, trueColors } from '../../../paint/color';
import type { Rect, Size } from '../../../paint/geometry';

/** The hour of one sky: its name, its colours from the top, its hills, and how far down the sun stands. */
type Hour = readonly [name: string, sky: readonly number[], hills: number, sunDown: number];

/** The tops are dark, since the balloons hang there. The last three have the moon. */
const HOURS: readonly Hour[] = [
  ['Dawn', [0x141a46, 0x2b2c68, 0x584a8c, 0xa8709c, 0xf2a7a0, 0xffdcb0], 0x4d4478, 1.02],
  ['Sunrise', [0x14275a, 0x25437e, 0x566ba0, 0xc493a4, 0xffbb8a, 0xffe9a8], 0x4f6a78, 0.88],
  ['Morning', [0x0e3162, 0x174e88, 0x2c76ac, 0x62a8c8, 0xa8d8d8, 0xeef2cc], 0x4c9270, 0.68],
  ['Noon', [0x0a3670, 0x0f4f96, 0x1f72b8, 0x4aa0d8, 0x8ccdee, 0xcceefa], 0x4aa35e, 0.52],
  ['Afternoon', [0x12345e, 0x1d4f80, 0x3d769c, 0x82a8b0, 0xd2d0aa, 0xfbe6a6], 0x6f9450, 0.64],
  ['Golden hour', [0x232650, 0x443c6c, 0x80587a, 0xcb7f68, 0xf8b050, 0xffdf78], 0x8a5c3c, 0.8],
  ['Sunset', [0x1c1242, 0x3e1a5c, 0x78236a, 0xc03a5e, 0xf4683e, 0xffb04a], 0x5e2450, 0.98],
  ['Dusk', [0x0d0e30, 0x1a1850, 0x34256e, 0x58347e, 0x8e4684, 0xc8667c], 0x352556, 0.82],
  ['Moonrise', [0x060a22, 0x0b163c, 0x122658, 0x1c3c72, 0x2c5a88, 0x4c809c], 0x1a2f52, 0.7],
  ['Midnight', [0x02030f, 0x060a20, 0x0a1434, 0x0b2a48, 0x0e5058, 0x2a8a74], 0x0c1e32, 0.56],
];
const FIRST_NIGHT = 8;

/** What the hour of a sky, counted from 1, is called. */
export function hourOf(sky: number): string {
  return HOURS[sky - 1][0];
}

/** Begins a frame with the light of a sky, around a board or else over the whole window. */
export function beginInLight(canvas: Canvas, sky: number, board?: Rect, cell?: Size): void {
  canvas.begin(JSON.stringify(['voyage', sky, board]), (area) => {
    const layout = { area, board: board ?? area, cell: cell ?? area };
    if (board ?? area.look.hasScenery) paintScenery(area, 'sky', layout, lightOf(sky, area.look));
  });
}

function lightOf(sky: number, { theme, depth }: Appearance): Light {
  const [, colors, hill, down] = HOURS[sky - 1];
  const [white, black, hills] = trueColors(0xffffff, 0x080818, hill);
  const isNight = sky >= FIRST_NIGHT;
  const isPale = theme === 'light';
  const fitted = (ramp: Ramp, paleness = 0): Ramp =>
    ramp
      .map((color) => mix(color, white, isPale ? paleness : 0))
      .map((color) => (depth === 'true' ? color : toPaletteColor(color)));
  const sun = isNight
    ? trueColors(0xb4c4ee, 0xe6ecff, 0xffffff)
    : trueColors(0xffb860, 0xffe29a, 0xfff8d8);
  return {
    sky: fitted(trueColors(...colors), 0.62),
    farHills: fitted([hills, mix(hills, black, 0.25)], 0.5),
    nearHills: fitted([mix(hills, black, 0.6), mix(hills, black, 0.78)], 0.55),
    sun: {
      ramp: fitted(sun),
      across: isNight ? 0.2 + 0.3 * (sky - FIRST_NIGHT) : 0.02 + 0.13 * sky,
      down,
    },
    hasStars: isNight || sky === 1,
    clouds: isNight ? 1 : 4,
    cloudOpacity: isPale ? 0.6 : depth !== 'true' ? 0 : sky > 2 && sky < 6 ? 0.3 : 0.12,
  };
}
