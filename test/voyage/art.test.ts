import { CHARMS } from '../../src/games/voyage/charms';
import { BOMB, gold, RAINBOW, VOYAGE_COLORS } from '../../src/games/voyage/pieces';
import { planRoute } from '../../src/games/voyage/route';
import { THEME_NAMES } from '../../src/layout/preferences';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Canvas } from '../../src/tui/paint/canvas';
import { isDark } from '../../src/tui/paint/color';
import { cellOfHeight } from '../../src/tui/paint/geometry';
import { drawBalloon } from '../../src/tui/screens/voyage/art/balloons';
import {
  LARGE_ICONS,
  MEDIUM_ICONS,
  SMALL_ICONS,
} from '../../src/tui/screens/voyage/art/icon-sheets';
import { drawIcon } from '../../src/tui/screens/voyage/art/icons';
import { beginInLight } from '../../src/tui/screens/voyage/art/light';
import { readSheet } from '../../src/tui/screens/voyage/art/pixels';
import { drawRoute, LARGE_ROUTE } from '../../src/tui/screens/voyage/art/route';
import { INVERSE } from '../../src/tui/terminal/cell-grid';

const ICONS = [...readSheet(MEDIUM_ICONS).keys()];
const SKIES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const ROUTE = planRoute({ altitude: 1 });
const TERMINALS = [...['true', 256, 16, 'none'].map((depth) => [depth, true]), [256, false]];
const LOOKS = THEME_NAMES.flatMap((theme) =>
  TERMINALS.map(([depth, hasUnicode]) =>
    appearanceOf(theme, { depth, hasUnicode, isLight: false }),
  ),
);

function drawn(look, { width, height }, draw) {
  const canvas = new Canvas(width, height, look);
  draw(canvas, { x: 0, y: 0, width, height });
  return canvas;
}

/** How many of some canvases show different things. */
function countDifferent(canvases) {
  return new Set(canvases.map(({ chars, ink, paper, flags }) => [chars, ink, paper, flags].join()))
    .size;
}

test.each([
  [6, SMALL_ICONS],
  [7, MEDIUM_ICONS],
  [11, LARGE_ICONS],
])('every icon has a square of %i known pixels', (side, sheet) => {
  const icons = readSheet(sheet);
  const square = new RegExp(`^([.+xrgbyvcoptwsikne]{${side}}/){${side}}$`, 'i');
  expect([...icons.keys()]).toEqual(ICONS);
  expect(ICONS.toSorted()).toEqual(CHARMS.map(({ id }) => id).sort());
  expect(ICONS.filter((icon) => !square.test(`${icons.get(icon).join('/')}/`))).toEqual([]);
});

describe.each([...new Set(LOOKS)])('in $theme at depth $depth, ASCII $isAscii', (look) => {
  test('no two icons look alike at any size', () => {
    for (const [width, height] of [
      [2, 1],
      [6, 3],
      [7, 4],
      [11, 6],
    ]) {
      const icons = ICONS.map((icon) =>
        drawn(look, { width, height }, (canvas, rect) => drawIcon(canvas, rect, icon, 3)),
      );
      expect(countDifferent(icons)).toBe(ICONS.length);
    }
  });

  test('an icon shows whether it is lit or off', () => {
    for (const { id: icon, color } of CHARMS) {
      const states = [{}, { isLit: true }, { isOff: true }].map((state) =>
        drawn(look, { width: 7, height: 4 }, (canvas, rect) =>
          drawIcon(canvas, rect, icon, color, state),
        ),
      );
      expect([icon, countDifferent(states)]).toEqual([icon, 3]);
    }
  });

  test('no two balloons look alike at any size', () => {
    const pieces = [...VOYAGE_COLORS, ...VOYAGE_COLORS.map(gold), RAINBOW, BOMB];
    for (const size of [{ width: 2, height: 1 }, ...[1, 2, 3, 4].map(cellOfHeight)]) {
      const balloons = pieces.map((piece) =>
        drawn(look, size, (canvas, rect) => drawBalloon(canvas, rect, piece)),
      );
      expect(countDifferent(balloons)).toBe(pieces.length);
    }
  });

  test('each sky has its own light, against which text stands out where the balloons hang', () => {
    const board = { x: 2, y: 2, width: 35, height: 20 };
    const lights = SKIES.map((sky) =>
      drawn(look, { width: 40, height: 24 }, (canvas) =>
        beginInLight(canvas, sky, board, cellOfHeight(2)),
      ),
    );
    expect(countDifferent(lights)).toBe(look.hasScenery ? SKIES.length : 1);
    const tops = look.hasScenery
      ? lights.flatMap(({ ground }) => [...ground.slice(0, 5 * 40)])
      : [];
    expect(tops.filter((color) => isDark(color) === isDark(look.palette.text))).toEqual([]);
  });

  test('the route shows how far the voyage has come', () => {
    for (const size of [{ width: 19, height: 1 }, { width: 60, height: 2 }, LARGE_ROUTE]) {
      const routes = SKIES.map((sky) =>
        drawn(look, size, (canvas, rect) =>
          drawRoute(canvas, rect, { route: ROUTE, sky, phase: 'sky', status: 'playing' }),
        ),
      );
      expect(countDifferent(routes)).toBe(SKIES.length);
    }
  });
});

test('the route names the next rival, and in a shop marks the sky to come', () => {
  const look = appearanceOf('no-color', { depth: 'none', hasUnicode: true, isLight: false });
  const { chars, flags } = drawn(look, { width: 19, height: 2 }, (canvas, rect) =>
    drawRoute(canvas, rect, { route: ROUTE, sky: 3, phase: 'shop', status: 'playing' }),
  );
  expect(chars.slice(0, 19).join('')).toBe('●━★━●━B·○·G·○·N·○·T');
  expect(chars.slice(19).join('').trim()).toBe('Breeze');
  expect(chars.filter((_, index) => flags[index] & INVERSE)).toEqual(['B']);
});
