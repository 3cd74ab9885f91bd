import type { Board } from '../board/board';
import type { Pop } from '../board/pops';
import type { DiceState } from '../dice';
import type { Options } from '../options/option';

/** Where a game stands. `won` and `over` are final; after a level, the move is `next` or `retry`. */
export const STATUSES = ['playing', 'level-won', 'level-lost', 'won', 'over'] as const;
export type Status = (typeof STATUSES)[number];

/** What every game's state holds. A state is plain data, and is never changed once made. */
export interface GameState {
  readonly options: Options;
  readonly board: Board;
  readonly status: Status;
  /** The total over all levels. */
  readonly score: number;
  /** What the last move popped. */
  readonly pops: readonly Pop[];
  /** Chance is part of the state, so undo cannot re-roll it. */
  readonly dice: DiceState;
  readonly level?: number;
  readonly levelScore?: number;
}

/** Whether nothing but undo can follow. */
export function isFinal(status: Status): boolean {
  return status === 'won' || status === 'over';
}
