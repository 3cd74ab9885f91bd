import { type Board, countPieces, EMPTY } from '../../../engine/board/board';
import type { Dice } from '../../../engine/dice';
import { InputError } from '../../../engine/errors';
import type { Status } from '../../../engine/match/state';
import type { Options } from '../../../engine/options/option';
import { openColumns } from '../../shared/sky/columns';
import type { BalloonsOptions, BalloonsState } from '../state';

/** The switches that a puzzle may be played under. */
export const SWITCHES = ['diagonal', 'items', 'chains'] as const;
export const LAST_GRADE = 5;
export const FEWEST_ROWS = 4;
/** Beyond these, hardly any puzzle could be searched, nor its queue be shown. */
export const LARGEST_SIDE = 20;
export const LONGEST_QUEUE = 20;

/** A sky to clear, the queue to clear it with, and the switches that it is played under. */
export interface Puzzle extends Options, Pick<BalloonsOptions, 'chains'> {
  readonly board: Board;
  readonly next: readonly number[];
}

/** A puzzle being played. */
export interface PuzzleState extends BalloonsState {
  readonly options: BalloonsOptions & Puzzle;
  /** The columns of the releases so far, by which a tip finds where the player went wrong. */
  readonly released: readonly number[];
}

/** Throws an `InputError` if a sky or its queue is beyond the limits. */
export function checkLimits({ board, next }: Puzzle): void {
  const [rows, cols] = [board.length, board.at(0)?.length ?? 0];
  if (Math.max(rows, cols) > LARGEST_SIDE) {
    throw new InputError(
      `a board of ${rows}x${cols} is too large to search; a puzzle takes up to ${LARGEST_SIDE}x${LARGEST_SIDE}`,
    );
  }
  if (next.length > LONGEST_QUEUE) {
    throw new InputError(
      `a queue of ${next.length} is too long to search; a puzzle takes up to ${LONGEST_QUEUE}`,
    );
  }
}

/** Sets out the puzzle's board, and takes the first balloon of its queue. */
export function deal(options: PuzzleState['options'], dice: Dice): PuzzleState {
  const { board, next: queue } = options;
  return takeBalloon({ options, board, queue, released: [], score: 0, pops: [], dice: dice.state });
}

/** Notes a release, tests for the end, and takes the next balloon. */
export function endTurn(landed: PuzzleState, col: number): PuzzleState {
  return takeBalloon({ ...landed, released: [...landed.released, col] });
}

/** The balloons that are left to release, the next one first. */
export function queueOf({ options, released }: PuzzleState): readonly number[] {
  return options.next.slice(released.length);
}

function takeBalloon(state: Omit<PuzzleState, 'status' | 'next'>): PuzzleState {
  const { board, queue } = state;
  let status: Status = queue.length > 0 && openColumns(board).length > 0 ? 'playing' : 'over';
  if (countPieces(board) === 0) status = 'won';
  const next = status === 'won' ? EMPTY : (queue.at(0) ?? EMPTY);
  return { ...state, status, next, queue: queue.slice(1) };
}
