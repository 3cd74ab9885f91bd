import { Match } from '../../../src/engine/match/match';
import { reportOf } from '../../../src/engine/match/record';
import { tipFor } from '../../../src/engine/match/turn';
import { lines } from '../../../src/games';
import { countPieces } from '../../../src/engine/board/board';
import { Dice } from '../../../src/engine/dice';
import { solve } from '../../../src/play/solve/solve';
import { matchOn, textOf } from '../../support/positions';

const CLASSIC = { mode: 'classic' };

/** A position with the coming balls set by hand, each as row, column and colour, such as "312". */
function stateOf(board, balls) {
  const coming = balls
    .split(' ')
    .map(([row, col, piece]) => ({ row: row - 1, col: col - 1, piece: +piece }));
  return { ...matchOn(lines, board, CLASSIC).state, coming };
}
const moveIn = (state, move) => lines.turn(state, lines.notation.parse(move));

// prettier-ignore
test.each([
  ['a move that clears is free',
    '1111./....1/...../...../2....', '2,5-1,5', '333', '...../...../...../...../2....', 10, 'playing'],
  ['after any other, the balls land',
    '111../....1/...../...../.....', '2,5-1,4', '333 344', '1111./...../..34./...../.....', 0, 'playing'],
  ['diagonals count',
    '1...2/.1.../..1../...1./1....', '5,1-5,5', '313', '....2/...../...../...../.....', 10, 'playing'],
  ['six score 12',
    '111.11/...1../....../....../2.....', '2,4-1,4', '333', '....../....../....../....../2.....', 12, 'playing'],
  ['seven score 18',
    '111.111/...1.../......./......./2......', '2,4-1,4', '333', '......./......./......./......./2......', 18, 'playing'],
  ['balls land on a board that a clear has emptied',
    '1111./....1/...../...../.....', '2,5-1,5', '333', '...../...../..3../...../.....', 10, 'playing'],
  ['a line that landing balls complete is cleared',
    '1111./...../...../...../2....', '5,1-5,2', '151', '...../...../...../...../.2...', 10, 'playing'],
  ['a ball whose cell is taken lands on an empty one, and a full board ends the game',
    '12345/34567/12345/34567/123..', '5,3-5,4', '546 557', '12345/34567/12345/34567/12637', 0, 'over'],
])('%s', (_, before, move, coming, after, score, status) => {
  const state = moveIn(stateOf(before, coming), move);
  expect([textOf(state.board), state.score, state.status]).toEqual([after, score, status]);
});

test('after a free move the same balls are still coming, made up to three', () => {
  const before = stateOf('1111./....1/...../...../2....', '333 344');
  const { coming } = moveIn(before, '2,5-1,5');
  expect([coming.slice(0, 2), coming.length]).toEqual([before.coming, 3]);
});

test('the deal is 9x9 with five balls of seven colours, and has no level', () => {
  const reports = Array.from({ length: 20 }, (_, seed) =>
    reportOf(new Match(lines, CLASSIC, `${seed}`)),
  );
  const [{ board, upcoming, options, level, target }] = reports;
  expect([board.length, countPieces(board), upcoming.length]).toEqual([9, 5, 3]);
  expect([options, level, target]).toEqual([CLASSIC, undefined, undefined]);
  expect(Math.max(...reports.flatMap((report) => report.board.flat()))).toBe(7);
});

test('the default mode is implied, and classic has no levels', () => {
  expect(new Match(lines, { mode: 'levels' }, 'a').options).toEqual({ level: 1, diagonal: false });
  expect(() => new Match(lines, { ...CLASSIC, level: 2 }, 'a')).toThrow(
    '--level goes only with --mode levels',
  );
});

test('a tip plays by the mode, and is blind to the dice', () => {
  const state = stateOf('1...1/.1.../...../...1./2...1', '523 533');
  const tip = { move: '1,5-3,3', why: 'clears 5 for 10' };
  expect(tipFor(lines, state)).toEqual(tip);
  expect(tipFor(lines, { ...state, dice: Dice.fromSeed('other').state })).toEqual(tip);
});

test('solve stops a game that would go on and on', async () => {
  const shuttle = {
    ...lines,
    turn: (state) => ({ ...state, board: [[state.board[0][0] + 1]] }),
    hint: () => ({ move: lines.notation.parse('1,1-1,2') }),
  };
  const match = new Match(shuttle, CLASSIC, 'a');
  await solve(match, { seconds: 1, threads: 1 });
  expect([match.moves.length, match.state.status]).toEqual([2000, 'playing']);
});
