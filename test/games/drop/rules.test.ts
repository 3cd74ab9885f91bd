import { Match } from '../../../src/engine/match/match';
import { drop } from '../../../src/games';
import { colorsOnBoard, countPieces } from '../../../src/engine/board/board';
import { allRegions } from '../../../src/engine/board/regions';
import { matchOn, play, textOf } from '../../support/positions';

const low = (rows) => `...../...../...../${rows}`;
const ownLine = (match) => match.state.line.map(drop.notation.format);

describe.each([1, 2, 3, 4, 5])('200 deals of level %i', (level) => {
  const matches = Array.from(
    { length: 200 },
    (_, seed) => new Match(drop, { level }, `deal ${seed}`),
  );
  const deals = matches.map(({ state }) => state.board);

  test("are cleared by the deal's own line, through the real rules", () => {
    for (const match of matches) {
      expect(match.playAll(ownLine(match)).state.status).toBe(level === 5 ? 'won' : 'level-won');
    }
  });

  test('are full, use all their colours, and have no giveaway blob', () => {
    for (const board of deals) {
      expect([countPieces(board), colorsOnBoard(board).length]).toEqual([100, level + 1]);
      expect(Math.max(...allRegions(board).map((region) => region.length))).toBeLessThanOrEqual(25);
    }
  });

  test.each([
    ['across', 0, 1],
    ['down', 1, 0],
  ])('have about as many equal neighbours %s as chance gives', (_, down, across) => {
    const isPair = (board, row, col) => board[row][col] === board[row + down]?.[col + across];
    const pairs = deals.flatMap((board) =>
      board.flatMap((cells, row) => cells.filter((_, col) => isPair(board, row, col))),
    );
    const byChance = (200 * 90) / (level + 1);
    expect(Math.abs(pairs.length / byChance - 1)).toBeLessThan(0.2);
  });
});

test.each([
  [5, 5],
  [5, 40],
  [40, 5],
  [40, 40],
])('a deal of %i by %i can be cleared', (rows, cols) => {
  for (const level of [1, 5]) {
    const match = new Match(drop, { rows, cols, level }, 'size');
    expect(countPieces(match.playAll(ownLine(match)).state.board)).toBe(0);
  }
});

test('a group scores n x (n - 1), and columns close to the right', () => {
  const { state } = play(matchOn(drop, low('2..../21112')), '5,3');
  expect([textOf(state.board), state.score]).toEqual([low('...2./...22'), 6]);
});

test('an empty cell can never be picked, for points or otherwise', () => {
  const match = matchOn(drop, low('...../11122'));
  expect(match.play('1,1').reason).toBe('That cell is empty.');
  expect(match.play('1,1').reason).toBe('That cell is empty.');
});

test("a lost level is retried on the same deal, without the attempt's points", () => {
  const match = matchOn(drop, low('...../11123'));
  const start = match.state;
  expect(play(match, '5,1').state).toMatchObject({ status: 'level-lost', score: 6 });
  expect(match.play('next').reason).toBe('The level is lost: go on with "retry".');
  expect(play(match, 'retry').state).toEqual(start);
});

test('the next level adds a colour and keeps the total', () => {
  const { state } = matchOn(drop, low('...../11111')).playAll(['5,1', 'next']);
  expect([state.level, state.score, state.levelScore, colorsOnBoard(state.board)]).toEqual([
    2,
    20,
    0,
    [1, 2, 3],
  ]);
});
