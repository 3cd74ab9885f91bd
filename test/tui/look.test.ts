import { balloons, breaker, lines } from '../../src/games';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { boardOf } from '../support/positions';
import { Rig } from '../support/rig';

const MARKS = '♥♣♦★▲●■▼♠';
const marksOf = (pieces) => pieces.map((piece) => MARKS[piece - 1]);
const marksIn = (text) => [...text].filter((char) => MARKS.includes(char));

test.each([
  ['SameGame', breaker, { mode: 'samegame' }],
  ['Color Lines', lines, { level: 7 }],
])('every piece of a large board of %s is solid, and has its mark', (_, game, options) => {
  const { canvas, viewport, match } = new Rig(game, options, { speed: 'instant' });
  match.state.board.forEach((pieces, row) =>
    pieces.forEach((piece, col) => {
      if (!piece) return;
      const { x, y } = symbolPoint(viewport.rectOf({ row, col }));
      const at = canvas.indexOf(x, y);
      expect(canvas.chars[at]).toBe(MARKS[piece - 1]);
      expect(canvas.chars[at - 1] + canvas.chars[at + 1]).toMatch(/^([▟▜▌][▙▛▌]|\[\])$/);
    }),
  );
});

test.each([24, 30, 45])("the storm's coming row is above the sky in %i lines", (height) => {
  const rig = new Rig(balloons, { mode: 'storm' }, { height });
  const above = rig.text({ ...rig.viewport.rect, y: 0, height: rig.viewport.rect.y });
  expect(marksIn(above)).toEqual(marksOf(rig.match.state.comingRow));
});

test("Bubble Breaker's next column stands left of the board", () => {
  const rig = new Rig(breaker, { mode: 'continuous' });
  const left = rig.text({ ...rig.viewport.rect, x: 0, width: rig.viewport.rect.x });
  expect(marksIn(left).reverse()).toEqual(marksOf(rig.match.state.nextColumn));
});

test.each([
  [80, 24],
  [160, 45],
])("a puzzle's queue is one line, above the score, at %i×%i", (width, height) => {
  const rig = new Rig(balloons, { mode: 'puzzle', level: 50 }, { width, height });
  const { x, width: across } = rig.viewport.rect;
  const panel = rig.text({ x: x + across, y: 0, width: width - x - across, height }).split('\n');
  const at = panel.findIndex((line) => line.includes('Next'));
  const [{ value: queue }] = balloons.view.fields(rig.match.state);
  expect(marksIn(panel[at + 1])).toEqual(marksOf(queue));
  expect(panel.findIndex((line) => line.includes('Score'))).toBeGreaterThan(at);
});

test('a preview numbers the links of a chain where their balloons hang now', () => {
  const board = boardOf('.112/.22./..../..../..../....');
  const rig = new Rig(balloons, { board, chains: true, next: [1] }, { speed: 'instant' });
  rig.keys('home');
  const numberAt = (row, col) => {
    const { x, y } = symbolPoint(rig.viewport.rectOf({ row, col }));
    return rig.canvas.chars[rig.canvas.indexOf(x, y + 1)];
  };
  expect([numberAt(0, 1), numberAt(0, 2)]).toEqual(['1', '1']);
  expect([numberAt(1, 1), numberAt(1, 2), numberAt(0, 3)]).toEqual(['2', '2', '2']);
});

test.each([
  [8, 80, 24],
  [12, 120, 40],
])('a click on the last line releases, with %i rows at %i×%i', (rows, width, height) => {
  const rig = new Rig(balloons, { rows, cols: 10 }, { width, height, speed: 'instant' });
  const { x } = symbolPoint(rig.viewport.rectOf({ row: rows - 1, col: 2 }));
  for (const kind of ['press', 'release']) rig.mouse(kind, { x, y: height - 1 });
  expect(rig.match.moves).toHaveLength(1);
});
