import * as bash from '../../src';
import { boardOf, textOf } from '../support/positions';

const BOARD = '1321/1..3/22../...1';

test.each([
  [2, 1, true],
  [3, 3, true],
  [0, 0, false],
  [1, 0, false],
  [9, 0, false],
  [4, 1, false],
])('canMoveUp at (%i, %i) is %s', (row, col, expected) => {
  expect(bash.canMoveUp(boardOf(BOARD), row, col)).toBe(expected);
});

test('moveUp moves one row, and never into another balloon', () => {
  const board = boardOf(BOARD);
  bash.moveUp(board, 2, 1);
  expect(textOf(board)).toBe('1321/12.3/2.../...1');
  bash.moveUp(board, 1, 1);
  expect(textOf(board)).toBe('1321/12.3/2.../...1');
});

test.each([
  ['the known board', BOARD, 'x.../x.../xx../....'],
  ['pairs along every edge', '1122/3..4/3..4/5566', 'xxxx/x..x/x..x/xxxx'],
  ['no wrapping round the edges', '1231/4..4/2..2/1231', '..../..../..../....'],
  ['items and gaps', '**/++/##', '../../..'],
])('hasMatchingNeighbor in every cell: %s', (_, text, expected) => {
  const board = boardOf(text);
  const found = board.map((cells, row) =>
    cells.map((_, col) => (bash.hasMatchingNeighbor(board, row, col) ? 'x' : '.')).join(''),
  );
  expect(found.join('/')).toBe(expected);
});

test('corners count only in the wider neighbourhood', () => {
  expect(bash.hasMatchingNeighbor(boardOf('12/21'), 0, 0)).toBe(false);
  expect(bash.hasMatchingNeighbor(boardOf('12/21'), 0, 0, bash.SIDES_AND_CORNERS)).toBe(true);
  expect(
    bash.spreadMarked(
      [
        [-1, 2],
        [2, 1],
      ],
      bash.SIDES_AND_CORNERS,
    ),
  ).toBe(1);
});

test('spreadMarked spreads one step a call; the marks can be removed or taken back', () => {
  const board = [
    [4, 3, 2, 1],
    [1, 4, 3, 3],
    [2, -4, 4, 4],
    [3, 0, 4, 1],
  ];
  expect([1, 2, 3].map(() => bash.spreadMarked(board))).toEqual([2, 2, 0]);
  const copy = structuredClone(board);
  expect(bash.removeMarked(board)).toBe(5);
  expect(textOf(board)).toBe('4321/1.33/2.../3..1');
  expect(bash.flipNegativeBack(copy)).toBe(5);
  expect(textOf(copy)).toBe('4321/1433/2444/3.41');
});

test('isColorOnBoard', () => {
  const found = [0, 1, 2, 3, 4].map((color) => bash.isColorOnBoard(boardOf(BOARD), color));
  expect(found).toEqual([false, true, true, true, false]);
});

test('calcPoints', () => {
  expect([0, 2, 3, 4, 5, 9, 10, 11].map(bash.calcPoints)).toEqual([
    0, 0, 30, 40, 250, 450, 1000, 1100,
  ]);
});

test('printBoard writes the board text', () => {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  bash.printBoard([
    [1, 0, -2],
    [bash.STAR, bash.PLUS, bash.GAP],
  ]);
  const { calls } = write.mock;
  expect(calls).toEqual([['1 0 -2\n* + #\n']]);
  write.mockRestore();
});
