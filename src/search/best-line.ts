import type { Cell, ReadonlyBoard } from '../engine/board/board';
import { Dice } from '../engine/dice';
import type { SearchRun } from '../engine/match/game';
import { formatBoard } from '../engine/text/board-text';
import { Annealer, type PlannedPop } from './annealer';
import type { Goal } from './goal';

/** A way to play a board to its end, and the work that it took to find. */
export interface Plan {
  readonly pops: readonly PlannedPop[];
  readonly score: number;
  readonly work: number;
}

/** The work of a tip: about 0.2 s at most, in a thread that has only just started. */
export const TIP_WORK = 4_000_000;

const FEWEST_LINES = 6;
const MOST_LINES = 64;
/** For each line, how often in a search the worst line gives way to a copy of a good one. */
const CULLS = 1.5;

interface Schedule {
  /** How many lines are improved side by side. */
  readonly width: number;
  readonly dice: Dice;
  /** The share of the budget that is spent. */
  readonly spent: () => number;
  /** Ends the search early, without changing its course up to then. */
  readonly isCutShort?: () => boolean;
  /** Called after each new line, each sweep that found a better game, and each round of sweeps. */
  readonly tell?: () => void;
}

/** Searches for the best score in the time that `run` allows. */
export function searchBestLine(board: ReadonlyBoard, goal: Goal, run: SearchRun<Cell>): void {
  const annealer = new Annealer(board, goal, run.dice);
  const told = { score: -Infinity, playouts: 0 };
  const tell = (): void => {
    run.onPlayouts(annealer.playouts - told.playouts);
    told.playouts = annealer.playouts;
    if (annealer.bestScore === told.score) return;
    told.score = annealer.bestScore;
    const moves = annealer.bestPops().map(({ cell }) => cell);
    run.onBetter(moves, told.score);
  };
  const budget = Math.max(0, run.budget);
  // More time is best shared between more lines and longer cooling: 8 lines at 1 s, 18 at 5 s.
  const width = Math.min(MOST_LINES, Math.max(FEWEST_LINES, Math.round(Math.sqrt(budget) / 4)));
  const spent = (): number => (budget > 0 ? run.elapsed() / budget : 1);
  anneal(annealer, { width, dice: run.dice, spent, tell });
}

/**
 * The best plan that a tip's work finds. Boards that look the same get the same plan. A lower
 * `workLimit` gives the start of the very same search.
 */
export function planTip(board: ReadonlyBoard, goal: Goal, workLimit = TIP_WORK): Plan {
  const dice = Dice.fromSeed(formatBoard(board));
  const annealer = new Annealer(board, goal, dice);
  anneal(annealer, {
    width: FEWEST_LINES,
    dice,
    spent: () => annealer.work / TIP_WORK,
    isCutShort: () => annealer.work >= workLimit,
  });
  return { pops: annealer.bestPops(), score: annealer.bestScore, work: annealer.work };
}

/** Cools several lines at once, since a single one tends to settle on its first good idea. */
function anneal(annealer: Annealer, { width, dice, spent, isCutShort, tell }: Schedule): void {
  // A small board has so few games that more playouts would only repeat them.
  const enough = 30 * 2 ** (annealer.bubbles / 2);
  const progress = (): number => Math.max(spent(), annealer.playouts / enough);
  const isOver = (): boolean => annealer.isPerfect || progress() >= 1 || isCutShort?.() === true;

  const colors = annealer.colorsToSave;
  const lines = [annealer.newLine(colors[0])];
  tell?.();
  while (lines.length < width && !isOver()) {
    lines.push(annealer.newLine(colors[lines.length % colors.length]));
    tell?.();
  }
  for (let culls = 0; !isOver();) {
    const now = progress();
    for (const line of lines) {
      const before = annealer.bestScore;
      annealer.sweep(line, Math.min(1, progress()), isOver);
      if (annealer.bestScore > before) tell?.();
    }
    tell?.();
    if (culls + 1 > now * CULLS * width) continue;
    culls++;
    lines.sort((a, b) => annealer.worth(b, now) - annealer.worth(a, now));
    lines[width - 1].copyFrom(lines[dice.below(width >> 1)]);
  }
}
