import fc from 'fast-check';
import { Match } from '../../../../src/engine/match/match';
import { tipFor } from '../../../../src/engine/match/turn';
import { balloons } from '../../../../src/games';
import { makeBoard, PLUS, STAR } from '../../../../src/engine/board/board';
import { Dice } from '../../../../src/engine/dice';
import { boardFile } from '../../../support/games';
import { matchOn, play, textOf } from '../../../support/positions';
import { run } from '../../../support/process';
import { forAll } from '../../../support/property';

const MODE = { mode: 'puzzle' };
/** Far too many ways to try: with chains, a bomb keeps every colour's hope alive. */
const VAST = {
  board: makeBoard(12, 12, ({ row, col }) => (row > 0 ? 0 : col === 0 ? STAR : 1 + (col % 9))),
  next: [1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2],
  chains: true,
};

/** Every winning line, by playing all there are under the real rules. */
function allWins(state) {
  if (state.status !== 'playing') return state.status === 'won' ? [[]] : [];
  return balloons
    .moves(state)
    .flatMap((col) => allWins(balloons.turn(state, col)).map((rest) => [col, ...rest]));
}

test('the solver finds just the lines that win', () => {
  let solvable = 0;
  forAll(
    [fc.nat(), fc.boolean(), fc.boolean()],
    (seed, diagonal, chains) => {
      const dice = Dice.fromSeed(`${seed}`);
      const pieces = [0, 0, 0, 1, 1, 1, 2, 2, dice.pick([1, STAR, PLUS])];
      const board = makeBoard(4, 3, ({ row }) => (row < 2 ? dice.pick(pieces) : 0));
      const next = Array.from({ length: 1 + dice.below(5) }, () => dice.color(2));
      const { state } = new Match(balloons, { ...MODE, board, next, diagonal, chains }, 'a');
      if (state.status !== 'playing') return;
      const wins = allWins(state);
      solvable += Number(wins.length > 0);
      expect([...balloons.solutions(state)].filter(Boolean)).toEqual(wins);
    },
    200,
  );
  expect(solvable).toBeGreaterThan(30);
});

test.each([
  ['', '2', 'leads to a clear sky in 3 moves'],
  ['2 4', '3', 'clears the sky'],
  ['2 5', '3', 'no solution is left; undo 1 move'],
  ['3 1', '2', 'no solution is left; undo 2 moves'],
])('after "%s" the tip is %s: %s', (moves, move, why) => {
  const match = matchOn(balloons, '1...1/...../...../.....', { ...MODE, next: [1, 1, 1] });
  expect(tipFor(balloons, match.playAll(moves.split(' ').filter(Boolean)).state)).toMatchObject(
    why.startsWith('no') ? { why } : { move, why },
  );
});

test('a tip admits that a puzzle has no solution, or is too large', () => {
  const hopeless = matchOn(balloons, '1.2/.../.../...', { ...MODE, next: [1, 1] }).playAll(['1']);
  expect(tipFor(balloons, hopeless.state).why).toBe('this puzzle has no solution');
  expect(tipFor(balloons, new Match(balloons, { ...MODE, ...VAST }, 'a').state).why).toContain(
    'too large to search',
  );
});

test.each([10, 29, 48, 58])('the tips solve puzzle %i', (level) => {
  const match = new Match(balloons, { ...MODE, level }, 'a');
  while (match.state.status === 'playing') play(match, tipFor(balloons, match.state).move);
  expect(match.state.status).toBe('won');
});

describe('solve', () => {
  const solve = (board, next, ...more) =>
    run([
      'solve',
      'balloons',
      '--mode',
      'puzzle',
      '--board',
      boardFile(board),
      '--next',
      next,
      ...more,
    ]);
  const failure = (cause) => ({ status: 1, stdout: '', stderr: `balloon-bash: ${cause}\n` });

  test('prints a solution', () => {
    expect(solve('1...1/...../...../.....', '1,1,1')).toMatchObject({
      status: 0,
      stdout: '2 4 3\nScore: 250 (won, 3 moves)\n',
      stderr: '',
    });
  });

  test('says that there is none', () => {
    expect(solve('1...1/...../...../.....', '1,1')).toMatchObject(
      failure('this puzzle has no solution'),
    );
  });

  test('says that time ran out', () => {
    expect(solve(textOf(VAST.board), VAST.next.join(), '--chains', '--time', '0.05')).toMatchObject(
      failure('time ran out after 0.05 s, with no solution so far; allow more with --time'),
    );
  });
});
