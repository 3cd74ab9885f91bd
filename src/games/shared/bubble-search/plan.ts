import type { Cell, ReadonlyBoard } from '../../../engine/board/board';
import { Dice } from '../../../engine/dice';
import type { SearchRun, SearchTeam } from '../../../engine/match/game';
import { formatBoard } from '../../../engine/text/board-text';
import { Annealer } from './annealer';
import { anneal, type Member } from './population';
import { BubbleSearchBoard, colorOf, type SearchGoal } from './search-board';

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

/** Roughly the work done in a millisecond. It is used only to size the population. */
const WORK_PER_MILLISECOND = 80_000;
const MIN_POPULATION = 5;
const MAX_POPULATION = 400;

/** Searches for the best score in the time that `run` allows. */
export function searchBestPlan(board: ReadonlyBoard, goal: SearchGoal, run: SearchRun<Cell>): void {
  const annealer = new Annealer(new BubbleSearchBoard(board, goal.closeToward), goal, run.dice);
  const reported = { score: -Infinity, playouts: 0 };
  const report = (): void => {
    run.onPlayouts(annealer.playouts - reported.playouts);
    reported.playouts = annealer.playouts;
    if (annealer.bestScore === reported.score) return;
    reported.score = annealer.bestScore;
    const moves = planOf(annealer).pops.map(({ cell }) => cell);
    run.onBetter(moves, reported.score);
  };
  const budget = Math.max(0, run.budget);
  const spent = (): number => (budget > 0 ? run.elapsed() / budget : 1);
  anneal(annealer, {
    width: populationFor((budget * WORK_PER_MILLISECOND) / (run.team?.size ?? 1), annealer.deal),
    team: run.team as SearchTeam<Member> | undefined,
    spent,
    onProgress: report,
  });
}

/** The best plan that so much work finds. It depends only on the board, on every machine. */
export function planTip(
  board: ReadonlyBoard,
  goal: SearchGoal,
  work: number,
  checkIn?: () => void,
): Plan {
  const deal = new BubbleSearchBoard(board, goal.closeToward);
  const annealer = new Annealer(deal, goal, Dice.fromSeed(formatBoard(board)));
  anneal(annealer, {
    width: populationFor(work, deal),
    spent: () => annealer.work / work,
    onProgress: checkIn,
  });
  return planOf(annealer);
}

/** The population grows with the square root of the work: at 15×15, it is 22 for one second. */
function populationFor(work: number, { slots }: BubbleSearchBoard): number {
  // The solutions of a large board take more memory, so it gets fewer of them.
  const most = (MAX_POPULATION * 300) / Math.max(300, slots);
  return Math.max(MIN_POPULATION, Math.round(Math.min(most, (0.7 * Math.sqrt(work)) / slots)));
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
