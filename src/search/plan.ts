import type { Cell, ReadonlyBoard } from '../engine/board/board';
import { Dice } from '../engine/dice';
import type { SearchRun } from '../engine/match/game';
import { formatBoard } from '../engine/text/board-text';
import { Annealer } from './annealer';
import type { SearchGoal } from './goal';
import { anneal } from './population';
import { colorOf, BubbleSearchBoard } from './search-board';

/** One move of a plan. */
export interface PlannedPop {
  readonly cell: Cell;
  readonly color: number;
  readonly count: number;
}

/** The moves that play a board to its end, and the score that they reach. */
export interface Plan {
  readonly pops: readonly PlannedPop[];
  readonly score: number;
}

/** The work of a tip: about 0.2 s at most, in a thread that has only just started. */
export const TIP_WORK = 3_500_000;

/** About the work of a millisecond. It only sets how many lines share the time. */
const WORK_A_MILLISECOND = 80_000;
const FEWEST_LINES = 5;
const MOST_LINES = 400;

/** Searches for the best score in the time that `run` allows. */
export function searchBestPlan(board: ReadonlyBoard, goal: SearchGoal, run: SearchRun<Cell>): void {
  const annealer = new Annealer(new BubbleSearchBoard(board, goal.closeToward), goal, run.dice);
  const told = { score: -Infinity, playouts: 0 };
  const tell = (): void => {
    run.onPlayouts(annealer.playouts - told.playouts);
    told.playouts = annealer.playouts;
    if (annealer.bestScore === told.score) return;
    told.score = annealer.bestScore;
    const moves = planOf(annealer).pops.map(({ cell }) => cell);
    run.onBetter(moves, told.score);
  };
  const budget = Math.max(0, run.budget);
  const spent = (): number => (budget > 0 ? run.elapsed() / budget : 1);
  anneal(annealer, { width: widthFor(budget * WORK_A_MILLISECOND, annealer.deal), spent, tell });
}

/** The best plan that so much work finds. It depends only on the board, on every machine. */
export function planTip(board: ReadonlyBoard, goal: SearchGoal, work = TIP_WORK): Plan {
  const deal = new BubbleSearchBoard(board, goal.closeToward);
  const annealer = new Annealer(deal, goal, Dice.fromSeed(formatBoard(board)));
  anneal(annealer, { width: widthFor(work, deal), spent: () => annealer.work / work });
  return planOf(annealer);
}

/** More work is best shared between more lines and longer cooling: at 15×15, 22 lines in 1 s. */
function widthFor(work: number, { slots }: BubbleSearchBoard): number {
  // Lines take memory by the slot, so that a large board must make do with fewer.
  const most = (MOST_LINES * 300) / Math.max(300, slots);
  return Math.max(FEWEST_LINES, Math.round(Math.min(most, (0.7 * Math.sqrt(work)) / slots)));
}

function planOf({ deal, best, bestScore }: Annealer): Plan {
  const board = deal.copy();
  const popped = best.order.slice();
  const pops = best.leaders().map((bubble) => ({
    cell: board.cellOf(bubble),
    color: colorOf(bubble),
    count: board.pop(bubble, popped, 0),
  }));
  return { pops, score: bestScore };
}
