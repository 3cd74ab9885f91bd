import fc from 'fast-check';
import * as bash from '../../../src';
import { SIDES, SIDES_AND_CORNERS } from '../../../src/engine/board/board';
import { Match } from '../../../src/engine/match/match';
import { balloons } from '../../../src/games';
import { colorsOnBoard, countPieces } from '../../../src/engine/board/board';
import { regionAt } from '../../../src/engine/board/regions';
import { matchOn, play, textOf } from '../../support/positions';
import { boards, forAll } from '../../support/property';

// prettier-ignore
test.each([
  // name, board, next colour, column, board after, score, status
  ['stops at the top',            '.2/../../..',         1, 1, '12/../../..',         0,    'playing'],
  ['stops under a hanging one',   '../2./../..',         1, 1, '../2./1./..',         0,    'playing'],
  ['two stay',                    '12/../../..',         1, 1, '12/1./../..',         0,    'playing'],
  ['three pop, and the rest hang', '11/.2/../..',        1, 1, '../.2/../..',         30,   'playing'],
  ['five pay 50 each',            '11112/...../...../.....', 1, 2, '....2/...../...../.....', 250, 'playing'],
  ['ten pay 100 each',            '111/111/111/...',     1, 2, '.../.../.../...',     1000, 'won'],
  ['an untouched region stays',   '2221/..../..../....', 1, 4, '2221/...1/..../....', 0,    'playing'],
  ['corners do not join',         '121/.../.../...',     1, 2, '121/.1./.../...',     0,    'playing'],
  ['a full bottom row ends it',   '1/2/3/.',             1, 1, '1/2/3/1',             0,    'over'],
  ['a pop frees the bottom row',  '2/1/1/.',             1, 1, '2/././.',             30,   'playing'],
  ['a present right above',       '+2/../../..',         1, 1, '.2/1./../..',         100,  'playing'],
  ['a present beside a pop',      '11+/..2/.../...',     1, 1, '.../..2/.../...',     130,  'playing'],
  ['a present beside the stop',   '2./.+/../..',         1, 1, '2./1+/../..',         0,    'playing'],
  ['a bomb bursts its eight',     '2343/3*23/..../....', 1, 2, '...3/...3/..../....', 60,   'playing'],
  ['bombs set off items',         '**+2/..../..../....', 1, 1, '...2/..../..../....', 110,  'playing'],
  ['items do not prevent a win',  '11.*/..../..../....', 1, 1, '...*/..../..../....', 30,   'won'],
])('%s', (_, before, next, column, after, score, status) => {
  const { state } = play(matchOn(balloons, before, { next: [next] }), `${column}`);
  expect([textOf(state.board), state.score, state.status]).toEqual([after, score, status]);
});

test('with --diagonal, corners join', () => {
  const { state } = play(matchOn(balloons, '121/.../.../...', { next: [1], diagonal: true }), '2');
  expect([textOf(state.board), state.score]).toEqual(['.2./.../.../...', 30]);
});

test('an occupied bottom cell refuses the move', () => {
  expect(matchOn(balloons, '12/../../1.').play('1').reason).toBe(
    'The bottom cell of column 1 is taken.',
  );
});

test('the balloon rises a row a frame; then the whole region is white, and pops', () => {
  const turn = play(matchOn(balloons, '11/.2/../..', { next: [1] }), '1');
  expect(turn.frames().map(({ board }) => textOf(board))).toEqual([
    '11/.2/../1.',
    '11/.2/1./..',
    '11/12/../..',
    '-1-1/-12/../..',
    '../.2/../..',
  ]);
  expect(turn.story()).toBe('Red balloon, column 1, stopped in row 2. Popped 3 for 30 points.');
});

test('the deal fills the top three rows, with about one item in ten', () => {
  const { board } = new Match(balloons, { rows: 5, cols: 100, colors: 6, items: true }, 'deal')
    .state;
  expect(board.map((row) => row.filter(Boolean).length)).toEqual([100, 100, 100, 0, 0]);
  expect(colorsOnBoard(board)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(Math.abs(300 - countPieces(board) - 30)).toBeLessThan(15);
});

test('the next colour has equal odds among those on the board, however rare', () => {
  const drawn = Array.from(
    { length: 600 },
    (_, seed) => matchOn(balloons, '2222/2227/..../....', {}, `${seed}`).state.next,
  );
  expect(new Set(drawn)).toEqual(new Set([2, 7]));
  expect(Math.abs(drawn.filter((color) => color === 7).length - 300)).toBeLessThan(45);
});

test('--next gives its colours in order, and then the seed takes over', () => {
  const match = matchOn(balloons, '1.../..../..../....', { next: [3, 4] });
  expect([match.state.next, play(match, '2').state.next]).toEqual([3, 4]);
  expect([1, 3, 4]).toContain(play(match, '3').state.next);
});

test('balloons are conserved, and what pops is exactly the connected region', () => {
  const cases = [boards([0, 1, 1, 2], { minRows: 3 }), fc.nat(), fc.boolean()];
  forAll(
    cases,
    (upper, pick, diagonal) => {
      fc.pre(countPieces(upper) > 0);
      const [board, col] = [[...upper, upper[0].map(() => 0)], pick % upper[0].length];
      const { state } = play(
        new Match(balloons, { board, diagonal, next: [1] }, 'a'),
        `${col + 1}`,
      );

      const expected = structuredClone(board);
      const row = board.findLastIndex((cells) => cells[col] !== 0) + 1;
      expected[row][col] = 1;
      const region = regionAt(expected, { row, col }, diagonal ? SIDES_AND_CORNERS : SIDES);
      if (region.length >= 3) for (const cell of region) expected[cell.row][cell.col] = 0;
      expect(state.board).toEqual(expected);
      expect(countPieces(state.board) + (state.pops[0]?.count ?? 0)).toBe(countPieces(board) + 1);
    },
    500,
  );
});

test('the exported building blocks describe a turn', () => {
  const turnByBlocks = (board, col, color, around) => {
    let row = board.length - 1;
    board[row][col] = color;
    while (bash.canMoveUp(board, row, col)) bash.moveUp(board, row--, col);
    if (!bash.hasMatchingNeighbor(board, row, col, around)) return 0;
    board[row][col] = -color;
    let size = 1;
    for (let added; (added = bash.spreadMarked(board, around)) > 0;) size += added;
    return bash.calcPoints(size < 3 ? bash.flipNegativeBack(board) : bash.removeMarked(board));
  };
  const check = (upper, pick, diagonal) => {
    fc.pre(countPieces(upper) > 0);
    const [board, col] = [[...upper, upper[0].map(() => 0)], pick % upper[0].length];
    const match = new Match(balloons, { board: structuredClone(board), diagonal }, 'a');
    const points = turnByBlocks(board, col, match.state.next, diagonal ? SIDES_AND_CORNERS : SIDES);
    const { state } = play(match, `${col + 1}`);
    expect([state.board, state.score]).toEqual([board, points]);
    expect(bash.isColorOnBoard(board, state.next)).toBe(state.status !== 'won');
  };
  forAll([boards([0, 1, 1, 2], { minRows: 3 }), fc.nat(), fc.boolean()], check, 300);
});
