import type { Place } from '../../engine/view/art';
import type { Canvas } from '../paint/canvas';
import { along, hues, type Ramp } from '../paint/color';
import { clamp, inset, type Point, type Rect, scatter, type Size } from '../paint/geometry';
import type { Look } from '../paint/look';
import { drawFrame } from '../paint/panes';
import { drawCloud, drawSun, skyline, strew, swell, wash } from './scenery';

/** Where a place is painted: all of `area`, around a board whose cells have some size. */
export interface Site {
  readonly area: Rect;
  readonly board: Rect;
  readonly cell: Size;
  /** The cells that are no part of the board. */
  readonly gaps?: readonly Rect[];
}

/** Something in four forms: dark and light, in true colour and in 256 colours picked by eye. */
type Forms = readonly [dark: Ramp, light: Ramp, dark256: Ramp, light256: Ramp];

const SCENERY = {
  sky: [
    hues(0x0e1238, 0x181b4e, 0x2a2566, 0x47307c, 0x753c86, 0xb85182, 0xf08370, 0xffb877),
    hues(0x79b8f0, 0x8cc6f5, 0xa3d5f9, 0xbde3fb, 0xd6eefb, 0xeef6ee),
    [17, 17, 17, 17, 17, 17, 17, 54, 54, 54, 97, 96, 132, 168, 210, 216, 216],
    [117, 117, 117, 153, 153, 153, 195, 195, 195],
  ],
  sun: [hues(0xffb060, 0xffd98a, 0xfff3c4), hues(0xfff6c8, 0xfffbe2), [222, 223, 230], [229, 230]],
  farHills: [hues(0x6b3672, 0x4a2a62), hues(0xa5d6a7, 0x8cc896), [53], [151]],
  nearHills: [hues(0x241a48, 0x161232), hues(0x6cbf6e, 0x4fa85c), [234], [114]],
  lagoon: [
    hues(0x0f5f78, 0x0a4260, 0x072b48, 0x061c34),
    hues(0xd2f6f4, 0xa9e6ec, 0x86cfe4),
    [24, 24, 17, 17, 17],
    [195, 195, 159, 153],
  ],
  deep: [
    hues(0x17357e, 0x11215a, 0x0b1238, 0x070a22),
    hues(0xdceeff, 0xb9d8f8, 0x9dbcee),
    [18, 17, 17, 17, 16],
    [195, 189, 153, 153],
  ],
  sand: [hues(0x6d6250, 0x3e3a38), hues(0xf6e7bd, 0xe6d09a), [239], [223]],
  weed: [hues(0x14705c), hues(0x5cbf96), [23], [72]],
  tiles: [hues(0x1d2436, 0x10131f), hues(0xf0e7d6, 0xdccfb6), [234], [230]],
  tilesBoard: [
    hues(0x2c354d, 0x36415d, 0x0a0c14),
    hues(0xfffaf0, 0xeadfca, 0x9c8662),
    [236, 237, 232],
    [231, 254, 137],
  ],
  sweetshop: [hues(0x4a1a4e, 0x28102f), hues(0xffe3ee, 0xffcfe0), [53], [225]],
  sweetshopBoard: [
    hues(0x24112f, 0x2f183c, 0xd85c9c),
    hues(0xfffafc, 0xfdeaf2, 0xe86aa6),
    [233, 234, 169],
    [231, 255, 205],
  ],
  vault: [hues(0x123c44, 0x0a1e28), hues(0xd9f5e6, 0xbde8da), [23], [194]],
  vaultBoard: [
    hues(0x0c1c26, 0x122733, 0xd9a840),
    hues(0xfbfffd, 0xe9f7f0, 0xc89020),
    [233, 234, 178],
    [231, 255, 136],
  ],
} satisfies Record<string, Forms>;

function colorsOf(name: keyof typeof SCENERY, { theme, depth }: Look): Ramp {
  return SCENERY[name][(depth === 'true' ? 0 : 2) + (theme === 'light' ? 1 : 0)];
}

function paintSky(canvas: Canvas, { area, board }: Site): void {
  const { look } = canvas;
  const { white } = look.palette;
  const isDay = look.theme === 'light';
  const unit = clamp(Math.round(area.height / 12), 1, 5);
  const horizon = board.y + board.height - unit;
  const spot = (across: number, down: number): Point => ({
    x: board.x + across * board.width,
    y: area.y + down * (horizon - area.y),
  });
  canvas.fill(area, along(colorsOf('sky', look), 1));
  wash(canvas, { ...area, height: horizon - area.y }, colorsOf('sky', look));
  if (!isDay) {
    strew(canvas, { ...area, height: Math.floor(0.6 * (horizon - area.y)) }, '··.·+·.', 46, white);
  }
  if (horizon - area.y > 8) {
    drawSun(canvas, spot(0.76, isDay ? 0.6 : 0.93), unit + 2, colorsOf('sun', look));
    const opacity = isDay ? 0.8 : look.depth === 'true' ? 0.1 : 0;
    for (const [across, down, lines] of [
      [0.04, 0.56, 0],
      [0.52, 0.68, 0],
      [-0.3, 0.3, 1],
      [0.28, 0.38, -1],
    ].slice(0, isDay ? 4 : 2)) {
      drawCloud(canvas, spot(across, down), Math.max(1, Math.min(4, unit + lines)), white, opacity);
    }
  }
  const hills = (x: number, phase: number): number =>
    unit * swell((x - board.x) / (5 * unit), phase);
  skyline(
    canvas,
    area,
    colorsOf('farHills', look),
    (x) => horizon - 0.65 * unit + 0.42 * hills(x, 3.9),
  );
  skyline(
    canvas,
    area,
    colorsOf('nearHills', look),
    (x) => horizon + 0.2 * unit + 0.24 * hills(0.8 * x, 1),
  );
}

function paintWater(name: 'lagoon' | 'deep', canvas: Canvas, { area, board }: Site): void {
  const { look } = canvas;
  wash(canvas, area, colorsOf(name, look));
  // Shafts of light slant down from the surface.
  for (let line = 0; line < 0.8 * area.height && look.depth === 'true'; line++) {
    for (let shaft = -2; shaft * 19 < area.width; shaft++) {
      const x = area.x + shaft * 19 + Math.floor(8 * scatter(shaft, 0)) + line;
      const strength = (look.theme === 'light' ? 0.4 : 0.075) * (1 - line / (0.8 * area.height));
      canvas.tint(
        { x, y: area.y + line, width: 4 + (shaft & 3), height: 1 },
        look.palette.white,
        strength,
      );
    }
  }
  strew(canvas, area, '°·o·°', 90, look.palette.white);
  const floor = board.y + board.height;
  for (let x = area.x + 1; x < area.x + area.width; x += 2) {
    const tall = scatter(x, 4) < 0.3 ? (0.1 + 0.2 * scatter(x, 5)) * area.height : 0;
    for (let up = 1; up < tall; up++) {
      canvas.text(x, floor - up, '()'[(up + x) % 2], {
        ink: colorsOf('weed', look)[0],
        bold: true,
      });
    }
  }
  skyline(canvas, area, colorsOf('sand', look), (x) => floor - 0.3 + 0.3 * swell(x / 7, 2));
}

function paintTable(
  name: 'tiles' | 'sweetshop' | 'vault',
  canvas: Canvas,
  { area, board, cell, gaps = [] }: Site,
): void {
  const { look } = canvas;
  wash(canvas, area, colorsOf(name, look));
  for (
    let x = area.x;
    x < area.x + area.width && name !== 'tiles' && look.depth === 'true';
    x += 8
  ) {
    canvas.tint({ ...area, x, width: 4 }, look.palette.white, look.theme === 'light' ? 0.4 : 0.035);
  }
  const [even, odd, rim] = colorsOf(`${name}Board`, look);
  for (let x = board.x - 1; x <= board.x + board.width && look.isPainted; x++) {
    const [above, below] = [
      canvas.indexOf(x, board.y - 1),
      canvas.indexOf(x, board.y + board.height),
    ];
    canvas.put(above, '▄', rim, canvas.ground[above]);
    canvas.put(below, '▄', canvas.ground[below], rim, canvas.ground[below]);
  }
  canvas.fill(inset(board, -1, 0), rim);
  for (let row = 0; row * cell.height < board.height; row++) {
    for (let col = 0; col * cell.width < board.width; col++) {
      const tile = { ...cell, x: board.x + col * cell.width, y: board.y + row * cell.height };
      canvas.fill(tile, (row + col) % 2 === 0 ? even : odd);
    }
  }
  for (const gap of gaps) canvas.fill(gap, rim);
}

/** Without scenery, a board has a line at each side, and dots where its cells could not be counted. */
function paintPlain(place: Place, canvas: Canvas, { board, cell }: Site): void {
  const style = { ink: canvas.look.palette.dim };
  drawFrame(canvas, inset(board, -1, -1), style);
  for (
    let y = board.y + ((cell.height - 1) >> 1);
    y < board.y + board.height && place === 'tiles';
    y += cell.height
  ) {
    for (let x = board.x + ((cell.width - 1) >> 1); x < board.x + board.width; x += cell.width) {
      canvas.text(x, y, '·', style);
    }
  }
}

/** Paints a game's place. */
export function paintPlace(canvas: Canvas, place: Place, site: Site): void {
  canvas.clipped(site.area, () => {
    if (!canvas.look.hasScenery) paintPlain(place, canvas, site);
    else if (place === 'sky') paintSky(canvas, site);
    else if (place === 'lagoon' || place === 'deep') paintWater(place, canvas, site);
    else paintTable(place, canvas, site);
  });
}
