import type { Cell } from '../board/board';
import { formatNumber, listOf, plural } from '../text/words';
import type { LossUnit } from './judge';

export type Verdict = 'best' | 'good' | 'mistake' | 'blunder' | 'unjudged';

/** The review of one move. Moves are written as a replay holds them. */
export interface MoveReview {
  readonly move: string;
  /** The better move; the same as `move` if the loss is 0. */
  readonly best: string;
  /** What the move cost, to one decimal place. */
  readonly loss: number;
  readonly verdict: Verdict;
  /** The reason, in whole sentences. */
  readonly why: string;
  /** The pieces that the reason speaks of, by rows and columns from 0, before the move. */
  readonly lit?: readonly Cell[];
  /** The kind of mistake, such as "burying balloons". */
  readonly habit?: string;
  /** The number, from 1, of an earlier move that missed the same chance and was charged for it. */
  readonly missedAt?: number;
}

/** The review of a whole game, as `review --json` prints it. */
export interface Review {
  readonly unit: LossUnit;
  /** The loss of all moves together, marked or not. */
  readonly loss: number;
  /** The kind of mistake that cost most. */
  readonly habit?: string;
  readonly moves: readonly MoveReview[];
}

/** Whether a move is one to learn from: a mistake or a blunder. */
export function isMarked({ verdict }: MoveReview): boolean {
  return verdict === 'mistake' || verdict === 'blunder';
}

/** Adds up the reviews of a game's moves. */
export function reviewOf(unit: LossUnit, moves: readonly MoveReview[]): Review {
  const loss = roundLoss(moves.reduce((sum, move) => sum + move.loss, 0));
  const habit = unit === 'wins' ? undefined : costliestHabit(moves);
  return { unit, loss, ...(habit && { habit }), moves };
}

/** One small slip makes no habit. */
function costliestHabit(moves: readonly MoveReview[]): string | undefined {
  let worst: { habit?: string; cost: number } = { cost: 0 };
  for (const habit of new Set(moves.flatMap((move) => move.habit ?? []))) {
    const cases = moves.filter((move) => move.habit === habit);
    const cost = cases.reduce((sum, { loss }) => sum + loss, 0);
    if (cost > worst.cost && (cases.length > 1 || isMarked(cases[0]))) worst = { habit, cost };
  }
  return worst.habit;
}

/** The habit that cost most, in a sentence; empty if there is none. */
export function describeHabit({ habit }: Review): string {
  return habit ? `Your costliest habit: ${habit}.` : '';
}

/** A loss as a review gives it: never negative, and to one decimal place. */
export function roundLoss(loss: number): number {
  return Math.max(0, Math.round(10 * loss) / 10);
}

/** A loss in words: "about 3 moves", "about 1,200 points" or "the win". */
export function describeLoss(unit: LossUnit, loss: number): string {
  if (unit === 'wins') return 'the win';
  const noun = unit.slice(0, -1);
  if (loss < 0.5) return `less than a ${noun}`;
  // An estimate deserves no more than two digits.
  const rounded = Math.round(Number(loss.toPrecision(2)));
  return `about ${formatNumber(rounded)} ${rounded === 1 ? noun : unit}`;
}

/** The loss of one move in words. Moves get a decimal, which tells a mistake from a blunder. */
export function describeMoveLoss(unit: LossUnit, loss: number): string {
  return unit === 'moves' ? `about ${plural(loss, 'move')}` : describeLoss(unit, loss);
}

/** The review in one line without a full stop, such as "2 mistakes cost about 3 moves". */
export function summarize({ unit, moves }: Review, isPuzzle = false): string {
  const marked = moves.filter(isMarked);
  if (moves.length === 0) return 'No move was played';
  if (marked.length === 0) {
    const wasHopeless = unit === 'wins' && moves[0].verdict === 'unjudged';
    return wasHopeless ? moves[0].why.replace(/\.$/, '') : 'No mistakes found';
  }
  if (unit === 'wins' && marked.length <= 3) {
    const numbers = marked.map((move) => String(moves.indexOf(move) + 1));
    if (isPuzzle) return `Move ${numbers[0]} lost the puzzle`;
    const noun = marked.length === 1 ? 'move' : 'moves';
    return `No way to win was found after ${noun} ${listOf(numbers, 'and')}`;
  }
  if (unit === 'wins') return `${marked.length} mistakes left no known way to win`;
  const mistakes = plural(marked.length, 'mistake');
  const { loss } = reviewOf(unit, marked);
  // In a game that was not won, the losses can add up to more moves than were ever played.
  if (unit === 'moves' && marked.length > 1 && loss > moves.length) {
    return `${mistakes} in ${plural(moves.length, 'move')}`;
  }
  return `${mistakes} cost ${describeLoss(unit, loss)}`;
}
