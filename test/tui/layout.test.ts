import { Match } from '../../src/engine/match/match';
import { balloons, breaker, candy, drop, GAMES, lines } from '../../src/games';
import { symbolFor } from '../../src/tui/art/pieces';
import { contains, symbolPoint, overlapOf } from '../../src/tui/paint/geometry';
import { layOut } from '../../src/tui/panel/layout';
import { Viewport } from '../../src/tui/board/viewport';
import { Rig } from '../support/rig';

const BOARDS = [
  ...GAMES.map((game) => [game.id, game, {}]),
  ['the largest sky', balloons, { rows: 100, cols: 100 }],
  ['the smallest sky', balloons, { rows: 4, cols: 1 }],
  ['the last level of lines', lines, { level: 7 }],
];

const corners = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width - 1, y: y + height - 1 },
];
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each(BOARDS)(
  '%s: in every window, nothing overlaps and a click finds its cell',
  (_, game, options) => {
    const { board } = new Match(game, options, 'a').state;
    const faults = [];
    for (let width = 24; width <= 240; width++) {
      for (let height = 12; height <= 70; height++) {
        const [window, viewport] = [
          { x: 0, y: 0, width, height },
          new Viewport(game.view.art.hasLaunchRow),
        ];
        const { panel } = layOut(window, viewport, board, (width + height) % 2 === 0);
        viewport.rows.scroll(height % 5);
        viewport.cols.scroll(width % 7);
        const [rows, cols] = [viewport.shownRows(), viewport.cols.indices()];
        const cells = [0, -1].map((end) => ({ row: rows.at(end), col: cols.at(end) }));
        const isRight =
          !overlap(panel, viewport.rect) &&
          [panel, viewport.rect].flatMap(corners).every((point) => contains(window, point)) &&
          cells.every((cell) =>
            corners(overlapOf(viewport.rectOf(cell), viewport.rect)).every(
              (point) => JSON.stringify(viewport.cellAt(point)) === JSON.stringify(cell),
            ),
          );
        if (!isRight) faults.push(`${width}x${height}`);
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each([
  [balloons, 80, 24, 2],
  [breaker, 80, 24, 2],
  [drop, 80, 24, 2],
  [lines, 80, 24, 2],
  [candy, 80, 24, 3],
  [balloons, 120, 40, 3],
  [balloons, 200, 60, 5],
  [balloons, 80, 23, 2],
  [balloons, 80, 22, 1.5],
])('the usual board %# grows with the window', (game, width, height, lines) => {
  expect(new Rig(game, {}, { width, height }).viewport.cell).toEqual({
    width: 2 * lines + 1,
    height: lines,
  });
});

const LOOKS = ['true', 256, 16, 'none'].flatMap((depth) =>
  [true, false].map((hasUnicode) => ({ depth, hasUnicode })),
);

test.each(LOOKS)(
  'with %j, each cell shows the mark of the piece that a click there finds',
  (abilities) => {
    for (const [width, height] of [
      [24, 12],
      [40, 16],
      [61, 20],
      [80, 24],
      [100, 30],
      [120, 40],
      [200, 60],
    ]) {
      for (const game of [balloons, breaker]) {
        const rig = new Rig(
          game,
          { colors: 9 },
          { ...abilities, width, height, theme: width % 3 ? 'dark' : 'light' },
        );
        const { viewport, canvas, match } = rig;
        const seen = viewport.rows
          .indices()
          .flatMap((row) =>
            viewport.cols.indices().map((col) => symbolPoint(viewport.rectOf({ row, col }))),
          );
        // A scroll sign may stand over a cell, and takes its clicks.
        const wrong = seen.filter((point) => {
          const { row, col } = viewport.cellAt(point);
          const piece = match.state.board[row][col];
          return (
            piece > 0 &&
            !canvas.targetAt(point) &&
            canvas.chars[point.y * width + point.x] !== symbolFor(piece, rig.look)
          );
        });
        expect([width, wrong]).toEqual([width, []]);
        expect(rig.text()).toMatch(/q quit/);
        if (!abilities.hasUnicode) expect(rig.text()).toMatch(/^[ -~\n]+$/);
        const most = { true: Infinity, 256: 255, 16: 15, none: -1 }[abilities.depth];
        expect([...canvas.ink, ...canvas.paper].filter((color) => !(color <= most))).toEqual([]);
      }
    }
  },
);

test.each(GAMES.flatMap((game) => game.view.modes?.map(({ mode }) => [game.id, mode, game]) ?? []))(
  '%s %s shows its whole lesson, its aim and every field at 80 by 24',
  (_, mode, game) => {
    const rig = new Rig(game, mode === game.course?.options.mode ? { mode, level: 41 } : { mode });
    const { state } = rig.match;
    const { text } = game.view.preview(state, game.view.picking.start(state).cursor);
    const lesson = game.view.lesson?.(state)?.text ?? game.view.guide.start;
    for (const words of [lesson, text, ...game.view.fields(state).map(({ label }) => label)]) {
      expect(rig.words).toContain(words);
    }
  },
);
