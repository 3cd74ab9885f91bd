import { cellsWhere, colorsOnBoard, countOf, STAR } from '../../../engine/board/board';
import { type Explanation, type Judge, WIN_OR_LOSE } from '../../../engine/review/judge';
import { sentences } from '../../../engine/text/sentences';
import { countColor } from '../../shared/review-words';
import * as reasons from '../../shared/sky/reasons';
import type { Release } from '../../shared/sky/release';
import { SMALLEST_POP } from '../../shared/sky/rules';
import { releasesOf } from '../judging';
import { type PuzzleState, queueOf } from './rules';

/** Marks the release after which no solution is left. */
export const puzzleJudge: Judge<PuzzleState, number> = {
  ...WIN_OR_LOSE,
  describeNoWin({ state, best }) {
    if (!best.isLastResort) return 'The puzzle was too large to search.';
    return state.released.length === 0 ? 'This puzzle has no solution.' : 'No solution was left.';
  },
  explain(choice) {
    const [played, best] = releasesOf(choice);
    const fault =
      describeStranded(played, choice.state) ?? reasons.firstReason(reasons.AT_ONCE, played, best);
    return {
      ...fault,
      why: sentences(
        `Column ${best.col + 1} ${choice.best.why}.`,
        fault?.why,
        `${fault ? 'That' : 'Yours'} left no solution.`,
      ),
    };
  },
};

/** Names a colour that has too few balloons, on the board and in the queue, ever to pop. */
function describeStranded(played: Release, before: PuzzleState): Explanation | undefined {
  const { board } = played;
  const queue = queueOf(before).slice(1);
  if (countOf(board, STAR) > 0) return undefined;
  for (const color of colorsOnBoard(board)) {
    const [count, coming] = [countOf(board, color), queue.filter((next) => next === color).length];
    if (count + coming < SMALLEST_POP || (coming === 0 && !before.options.chains)) {
      return {
        why: `Yours left ${countColor(count, color)} with ${countColor(coming, color)} to come.`,
        lit: played.originsOf(cellsWhere(board, (piece) => piece === color)),
      };
    }
  }
  return undefined;
}
