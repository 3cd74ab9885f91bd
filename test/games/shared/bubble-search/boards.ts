import fc from 'fast-check';
import { makeBoard } from '../../../../src/engine/board/board';
import { Dice } from '../../../../src/engine/dice';
import { Match } from '../../../../src/engine/match/match';
import { breaker } from '../../../../src/games/breaker';

/**
 * Games of Bubble Breaker in some modes, up to a size. The ragged ones have columns of any
 * height, and empty columns anywhere.
 */
export const breakerMatches = (maxRows, maxCols, modes = ['classic', 'samegame']) =>
  fc
    .record({
      rows: fc.integer({ min: 2, max: maxRows }),
      cols: fc.integer({ min: 2, max: maxCols }),
      colors: fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 9 })),
      mode: fc.constantFrom(...modes),
      isRagged: fc.boolean(),
      seed: fc.nat().map(String),
    })
    .map(({ rows, cols, colors, mode, isRagged, seed }) => {
      const dice = Dice.fromSeed(seed);
      const raggedTop = () => (dice.below(4) === 0 ? rows : dice.below(rows));
      const tops = Array.from({ length: cols }, () => (isRagged ? raggedTop() : 0));
      const fill = ({ row, col }) => (row < tops[col] ? 0 : dice.color(colors));
      return new Match(breaker, { mode, board: makeBoard(rows, cols, fill) }, seed);
    })
    .filter(({ state }) => state.status === 'playing');

/** The best final score that any game reaches, by trying them all under the real rules. */
export function bestPossible(state) {
  if (state.status !== 'playing') return state.score;
  const after = breaker.moves(state).map((move) => breaker.turn(state, move, undefined));
  return Math.max(...after.map(bestPossible));
}
