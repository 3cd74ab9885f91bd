import { type Cell, pieceAt, type ReadonlyBoard } from '../../engine/board/board';
import { allRegions, regionAt } from '../../engine/board/regions';
import { accepted } from '../../engine/errors';
import type { Choice, Judge } from '../../engine/review/judge';
import { formatNumber } from '../../engine/text/words';
import { countColor, describeGroup, describeLastOfColor } from '../shared/review-words';
import { MODES } from './modes';
import { planGame } from './par';
import { biggestPop, scoreAfter } from './rate';
import { type BreakerState, popAt } from './rules';

/** The effort, in tips, of the second search that a move gets before it is marked. */
const SECOND_SEARCH = 3;

/** Bubble Breaker, in all its modes. */
export const breakerJudge: Judge<BreakerState, Cell> = {
  unit: 'points',
  thresholds,
  loss({ state, played, bestValue, playedValue, lastState }) {
    // Without chance, the score that the player went on to reach proves the move worth that much.
    const value = state.nextColumn ? playedValue : Math.max(playedValue, lastState.score);
    if (bestValue - value < thresholds(state).mistake) return bestValue - value;
    // A short search may have been unlucky, which is not the player's fault.
    return bestValue - Math.max(value, scoreAfter(state, played, SECOND_SEARCH));
  },
  explain(choice, loss) {
    const { state, best } = choice;
    const popping = `Popping ${describeGroup(state.board, best.move)}`;
    if (loss < thresholds(state).mistake) {
      return `${popping} leads to a slightly higher score.`;
    }
    const { pops } = planGame(state);
    const { count, color } = biggestPop(pops);
    const gain =
      count === pops[0].count
        ? 'leads to a higher score'
        : `can lead to a group of ${countColor(count, color)}`;
    return `${popping} ${gain}. ${describeFault(choice, color) ?? compareScores(choice, loss)}`;
  },
};

/** Scores grow with the square of a group, so the scale is the pop of a whole colour. */
function thresholds({ board, options, startingColors }: BreakerState): {
  mistake: number;
  blunder: number;
} {
  const bubbles = (board.length * board[0].length) / startingColors.length;
  const mistake = Math.max(5, Math.round(MODES[options.mode].points(bubbles) / 6));
  return { mistake, blunder: 3 * mistake };
}

/** What a pop did to the colour that the best plan saves up, or to the end of the game. */
function describeFault(
  { state, played, best }: Choice<BreakerState, Cell>,
  saved: number,
): string | undefined {
  const { board, nextColumn } = state;
  const after = accepted(popAt(state, played, undefined));
  if (after.status !== 'playing') return 'Yours left no group to pop.';
  if (pieceAt(board, played) === saved && pieceAt(board, best.move) !== saved) {
    return `Yours spent ${countColor(regionAt(board, played).length, saved)} too early.`;
  }
  const [kept, split] = [accepted(popAt(state, best.move, undefined)), after].map((reached) =>
    largestGroup(reached.board, saved),
  );
  if (kept > split) {
    return `It leaves ${countColor(kept, saved)} together, and yours left ${split}.`;
  }
  return nextColumn ? undefined : describeLastOfColor(board, after.board);
}

function compareScores({ state, bestValue }: Choice<BreakerState, Cell>, loss: number): string {
  // Where columns keep coming, a value is an estimate and no score that a game reaches.
  if (state.nextColumn) return 'After yours, no plan as good was found.';
  const [best, found] = [bestValue, bestValue - loss].map(formatNumber);
  return `That game scores ${best}; the best found after yours scores ${found}.`;
}

function largestGroup(board: ReadonlyBoard, color: number): number {
  const groups = allRegions(board).filter(([cell]) => pieceAt(board, cell) === color);
  return Math.max(0, ...groups.map(({ length }) => length));
}
