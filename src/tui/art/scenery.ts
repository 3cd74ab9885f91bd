import type { SceneryName } from '../../engine/view/art';
import type { Canvas } from '../paint/canvas';
import { mix } from '../paint/color';
import { inset, noise, symbolPoint } from '../paint/geometry';
import { drawFrame } from '../paint/panes';
import { fillGradient, fillSkyline, scatterChars, type SceneryLayout, wave } from './landscape';
import { sceneryColors } from './scenery-colors';
import { type Light, paintSky, usualLight } from './sky';

function paintWater(name: 'lagoon' | 'deep', canvas: Canvas, { area, board }: SceneryLayout): void {
  const { look } = canvas;
  fillGradient(canvas, area, sceneryColors(name, look));
  // Shafts of light slant down from the surface.
  for (let line = 0; line < 0.8 * area.height && look.depth === 'true'; line++) {
    for (let shaft = -2; shaft * 19 < area.width; shaft++) {
      const x = area.x + shaft * 19 + Math.floor(8 * noise(shaft, 0)) + line;
      const strength = (look.theme === 'light' ? 0.4 : 0.075) * (1 - line / (0.8 * area.height));
      canvas.tint(
        { x, y: area.y + line, width: 4 + (shaft & 3), height: 1 },
        look.palette.white,
        strength,
      );
    }
  }
  scatterChars(canvas, area, '°·o·°', 90, look.palette.white);
  const floor = board.y + board.height;
  for (let x = area.x + 1; x < area.x + area.width; x += 2) {
    const tall = noise(x, 4) < 0.3 ? (0.1 + 0.2 * noise(x, 5)) * area.height : 0;
    for (let up = 1; up < tall; up++) {
      canvas.text(x, floor - up, '()'[(up + x) % 2], {
        ink: sceneryColors('weed', look)[0],
        bold: true,
      });
    }
  }
  fillSkyline(canvas, area, sceneryColors('sand', look), (x) => floor - 0.3 + 0.3 * wave(x / 7, 2));
}

function paintTable(
  name: 'tiles' | 'sweetshop' | 'vault',
  canvas: Canvas,
  { area, board, cell, gaps = [] }: SceneryLayout,
): void {
  const { look } = canvas;
  fillGradient(canvas, area, sceneryColors(name, look));
  for (
    let x = area.x;
    x < area.x + area.width && name !== 'tiles' && look.depth === 'true';
    x += 8
  ) {
    canvas.tint({ ...area, x, width: 4 }, look.palette.white, look.theme === 'light' ? 0.4 : 0.035);
  }
  const [even, odd, rim] = sceneryColors(`${name}Board`, look);
  for (let x = board.x - 1; x <= board.x + board.width && look.isPainted; x++) {
    const [above, below] = [
      canvas.indexOf(x, board.y - 1),
      canvas.indexOf(x, board.y + board.height),
    ];
    canvas.put(above, '▄', rim, canvas.ground[above]);
    canvas.put(below, '▄', canvas.ground[below], rim, canvas.ground[below]);
  }
  canvas.fill(inset(board, -1, 0), rim);
  // Small balls overhang their cells, so dots mark those instead of tiles.
  const isDotted = cell.height < 2;
  const dot = { ink: mix(even, look.palette.dim, 0.5) };
  if (isDotted) canvas.fill(inset(board, -1, 0), even);
  for (let row = 0; (row + 1) * cell.height <= board.height; row++) {
    for (let col = 0; col * cell.width < board.width; col++) {
      const tile = { ...cell, x: board.x + col * cell.width, y: board.y + row * cell.height };
      const { x, y } = symbolPoint(tile);
      if (isDotted) canvas.text(x, y, '·', dot);
      else canvas.fill(tile, (row + col) % 2 === 0 ? even : odd);
    }
  }
  for (const gap of gaps) canvas.fill(gap, rim);
}

/** Without scenery, a board has a line at each side, and dots where its cells could not be counted. */
function paintPlain(name: SceneryName, canvas: Canvas, { board, cell }: SceneryLayout): void {
  const style = { ink: canvas.look.palette.dim };
  drawFrame(canvas, inset(board, -1, -1), style);
  for (
    let y = board.y + ((cell.height - 1) >> 1);
    y + 1 <= board.y + board.height && name === 'tiles';
    y += cell.height
  ) {
    for (let x = board.x + ((cell.width - 1) >> 1); x < board.x + board.width; x += cell.width) {
      canvas.text(x, Math.ceil(y), '·', style);
    }
  }
}

/** Paints a game's scenery. A sky may be given a `light` of its own. */
export function paintScenery(
  canvas: Canvas,
  name: SceneryName,
  layout: SceneryLayout,
  light?: Light,
): void {
  canvas.clipped(layout.area, () => {
    if (!canvas.look.hasScenery) paintPlain(name, canvas, layout);
    else if (name === 'sky' || name === 'storm') {
      paintSky(canvas, layout, light ?? usualLight(canvas.look, name === 'storm'));
    } else if (name === 'lagoon' || name === 'deep') paintWater(name, canvas, layout);
    else paintTable(name, canvas, layout);
  });
}
