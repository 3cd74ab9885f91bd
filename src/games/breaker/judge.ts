import {
  type Cell,
  cellsWhere,
  pieceAt,
  type ReadonlyBoard,
  sameCell,
} from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { allRegions, regionAt } from '../../engine/board/regions';
import { accepted } from '../../engine/errors';
import { followPieces } from '../../engine/review/follow';
import type { Choice, Explanation, Judge } from '../../engine/review/judge';
import { formatNumber } from '../../engine/text/words';
import type { PlannedPop } from '../shared/bubble-search/plan';
import {
  countColor,
  countGroup,
  describeGroup,
  describeLastOfColor,
  labelGroup,
  ledBy,
} from '../shared/review-words';
import { MODES } from './modes';
import { planGame } from './par';
import { biggestPop, scoreAfter } from './rate';
import { type BreakerState, popAt } from './rules';

/** The effort, in tips, of the second search that a move gets before it is marked. */
const SECOND_SEARCH = 3;
/** How many later moves' searches may show that a move lost less than it seemed to. */
const HINDSIGHT = 20;

/** A group of up to this size is not worth saving a colour for. */
const SMALL_GROUP = 5;
const NOT_SAVING = 'not saving a colour for one big pop';

/** Bubble Breaker, in all its modes. */
export const breakerJudge: Judge<BreakerState, Cell> = {
  unit: 'points',
  thresholds,
  // A column that enters is luck, and draws on the dice.
  followsFrom: (before, later, moves) => moves <= HINDSIGHT && later.dice === before.dice,
  loss({ state, played, bestValue, playedValue }) {
    if (bestValue - playedValue < thresholds(state).mistake) return bestValue - playedValue;
    // A short search may have been unlucky, which is not the player's fault.
    return bestValue - Math.max(playedValue, scoreAfter(state, played, SECOND_SEARCH));
  },
  label: labelGroup,
  explain(choice, loss) {
    const { state, best, played } = choice;
    const { pops } = planGame(state);
    const saved = biggestPop(pops);
    const isSavedUp =
      saved.count > Math.max(SMALL_GROUP, largestGroup(state.board, saved.color).length);
    const gain = isSavedUp
      ? `can lead to a group of ${countColor(saved.count, saved.color)}`
      : describeEnding(state, pops);
    return ledBy(
      `Popping ${describeGroup(state.board, best.move, played)} ${gain}.`,
      describeFault(choice, isSavedUp ? saved : undefined) ?? { why: compareScores(choice, loss) },
    );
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

/** What a plan without a big pop achieves. */
function describeEnding(state: BreakerState, pops: readonly PlannedPop[]): string {
  const end = state.nextColumn
    ? state
    : pops.reduce((reached, { cell }) => accepted(popAt(reached, cell, undefined)), state);
  const bonus = totalPoints(end.bonuses);
  return bonus > 0 ? `can lead to a bonus of ${formatNumber(bonus)}` : 'leads to a higher score';
}

/** What a pop did to the colour that the best plan saves up, or to the end of the game. */
function describeFault(
  choice: Choice<BreakerState, Cell>,
  saved: PlannedPop | undefined,
): Explanation | undefined {
  const { board, nextColumn } = choice.state;
  const after = accepted(popAt(choice.state, choice.played, undefined));
  if (after.status !== 'playing') return { why: 'Yours left no group to pop.' };
  const waste = saved && describeWaste(choice, after, saved);
  if (!waste) return nextColumn ? undefined : describeLastOfColor(board, after.board);
  return { ...waste, habit: NOT_SAVING };
}

function describeWaste(
  { state, played, best }: Choice<BreakerState, Cell>,
  after: BreakerState,
  { color, count }: PlannedPop,
): Explanation | undefined {
  const { board } = state;
  if (pieceAt(board, played) === color && pieceAt(board, best.move) !== color) {
    const why = `Yours spent ${countGroup(board, played)} too early.`;
    return { why, lit: regionAt(board, played) };
  }
  const events: TurnEvent[] = [];
  const kept = largestGroup(accepted(popAt(state, best.move, events)).board, color);
  const split = largestGroup(after.board, color).length;
  if (kept.length > split) {
    const bubbles = cellsWhere(board, (piece) => piece === color);
    const places = followPieces(bubbles, events);
    return {
      why: `It leaves ${countColor(kept.length, color)} together, and yours left ${split}.`,
      lit: bubbles.filter((_, at) => kept.some((cell) => sameCell(cell, places[at]))),
    };
  }
  // A search after the move would see the column that was still hidden.
  if (after.dice !== state.dice) return undefined;
  const most = Math.max(biggestPop(planGame(after).pops).count, regionAt(board, played).length);
  return most < count
    ? { why: `With yours, the plan that was found pops ${most} at most.` }
    : undefined;
}

function compareScores({ state, bestValue }: Choice<BreakerState, Cell>, loss: number): string {
  // Where columns keep coming, a value is an estimate and no score that a game reaches.
  if (state.nextColumn) return 'After yours, no plan as good was found.';
  const [best, found] = [bestValue, bestValue - loss].map(formatNumber);
  return `That game scores ${best}; the best found after yours scores ${found}.`;
}

function largestGroup(board: ReadonlyBoard, color: number): Cell[] {
  const groups = allRegions(board).filter(([cell]) => pieceAt(board, cell) === color);
  return groups.reduce((most, group) => (group.length > most.length ? group : most), []);
}
