import { Match } from '../../../src/engine/match/match';
import { lines } from '../../../src/games';
import { countPieces } from '../../../src/engine/board/board';
import { matchOn, play, textOf } from '../../support/positions';

/** Plays a move with the coming balls set by hand, each as [row, column, colour] counted from 1. */
function playWith(board, move, coming, options = {}, changes = {}) {
  const balls = coming.map(([row, col, piece]) => ({ row: row - 1, col: col - 1, piece }));
  const state = { ...matchOn(lines, board, options).state, ...changes, coming: balls };
  return lines.turn(state, lines.notation.parse(move), undefined);
}

const FOUR = '1111./....1/...../...../2....';

// prettier-ignore
test.each([
  ['five in a row clear, and the coming ball still lands',
    FOUR, '2,5-1,5', [[3, 3, 3]],
    '...../...../..3../...../2....', 50, 'playing'],
  ['four do not clear',
    '111../....1/...../...../.....', '2,5-1,4', [[3, 3, 3]],
    '1111./...../..3../...../.....', 0, 'playing'],
  ['lines that meet at a corner both clear, the corner counting once',
    '1...../..1111/.1..../.1..../.1..../.1...2', '1,1-2,2', [],
    '....../....../....../....../....../.....2', 90, 'playing'],
  ['a diagonal does not count',
    '1...2/.1.../..1../...1./1....', '5,1-5,5', [],
    '1...2/.1.../..1../...1./....1', 0, 'playing'],
  ['a coming ball whose cell is taken is skipped',
    '1..../...../...../...../.....', '1,1-3,3', [[3, 3, 2], [5, 5, 3]],
    '...../...../..1../...../....3', 0, 'playing'],
  ['a lone coming ball lands where the moved ball stood, and a full board ends the game',
    '12121/21212/12121/21212/1213.', '5,4-5,5', [[5, 5, 2]],
    '12121/21212/12121/21212/12123', 0, 'over'],
  ['a line completed by the ball that fills the board is cleared, and play goes on',
    '12121/21212/12121/2121./33332', '5,5-4,5', [[4, 5, 3]],
    '12121/21212/12121/21212/.....', 50, 'playing'],
])('%s', (_, before, move, coming, after, score, status) => {
  const state = playWith(before, move, coming);
  expect([textOf(state.board), state.score, state.status]).toEqual([after, score, status]);
});

test('with --diagonal, crossing diagonals clear together', () => {
  const state = playWith('1...1/.1.1./1...2/.1.1./1...1', '3,1-3,3', [], {
    diagonal: true,
    level: 2,
  });
  expect([textOf(state.board), state.score]).toEqual(['...../...../....2/...../.....', 180]);
});

test('when no ball is left, the next ones land at once', () => {
  const state = playWith('1111./....1/...../...../.....', '2,5-1,5', []);
  expect([countPieces(state.board), state.coming.length]).toEqual([3, 3]);
});

test.each([
  ['3,3-3,4', 'There is no ball there to move.'],
  ['1,2-2,1', 'That cell is taken.'],
  ['1,1-3,3', 'No free path leads there.'],
  ['1,2-1,6', 'That is off the board: rows go from 1 to 5, columns from 1 to 5.'],
])('%s is refused: %s', (move, reason) => {
  expect(matchOn(lines, '12.../2..../...../...../.....').play(move).reason).toBe(reason);
});

test('the ball travels a shortest path', () => {
  const frames = play(matchOn(lines, '12.../.2.../...../...../.....'), '1,1-1,3').frames();
  const path = frames
    .filter(({ beat }) => beat === 'travel')
    .map(({ focus }) => `${focus.row}${focus.col}`);
  expect(path).toEqual(['10', '20', '21', '22', '12', '02']);
});

test.each([1, 4, 7])('level %i has its size, its balls and its colours', (level) => {
  const { board, coming } = new Match(lines, { level }, 'a').state;
  expect([board.length, countPieces(board), coming.length]).toEqual([
    7 + 2 * level,
    level + 2,
    level + 2,
  ]);
  expect(Math.max(...board.flat(), ...coming.map(({ piece }) => piece))).toBeLessThanOrEqual(
    level + 2,
  );
});

test('reaching the target wins the level, and the total carries on', () => {
  const won = playWith(FOUR, '2,5-1,5', [], {}, { score: 450, levelScore: 450 });
  expect(won.status).toBe('level-won');
  expect(lines.proceed(won)).toMatchObject({
    level: 2,
    score: 500,
    levelScore: 0,
    status: 'playing',
  });
  expect(playWith(FOUR, '2,5-1,5', [], { level: 7 }, { levelScore: 3150 }).status).toBe('won');
});

test('undo never re-rolls what comes next', () => {
  const match = new Match(lines, {}, 'a');
  const { coming } = match.state;
  play(match, lines.notation.format(lines.moves(match.state)[0]));
  expect(match.state.coming).not.toEqual(coming);
  match.undo();
  expect(match.state.coming).toEqual(coming);
});
