import type { SceneryName } from '../../engine/view/art';
import type { Canvas } from '../paint/canvas';
import { inset, scatter } from '../paint/geometry';
import { drawFrame } from '../paint/panes';
import { type SceneryLayout, skyline, strew, swell, wash } from './scenery';
import { colorsOf } from './scenery-colors';
import { paintSky } from './sky';

function paintWater(name: 'lagoon' | 'deep', canvas: Canvas, { area, board }: SceneryLayout): void {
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
  { area, board, cell, gaps = [] }: SceneryLayout,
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
function paintPlain(place: SceneryName, canvas: Canvas, { board, cell }: SceneryLayout): void {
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
export function paintScenery(canvas: Canvas, place: SceneryName, site: SceneryLayout): void {
  canvas.clipped(site.area, () => {
    if (!canvas.look.hasScenery) paintPlain(place, canvas, site);
    else if (place === 'sky' || place === 'storm') paintSky(canvas, site, place === 'storm');
    else if (place === 'lagoon' || place === 'deep') paintWater(place, canvas, site);
    else paintTable(place, canvas, site);
  });
}
