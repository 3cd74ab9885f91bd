import type { Cell } from '../../engine/board/board';

export const SIZE = 7;
export const KINDS = 5;
export const MOVES_PER_LEVEL = 15;

/** One of the three boards. */
export interface Level {
  /** Set so that random legal play passes about 60%, 40% and 20% of the time. */
  readonly target: number;
  isGap(cell: Cell): boolean;
  isLocked(cell: Cell): boolean;
}

/** The row and the column through the middle. */
export const MIDDLE = 3;
const never = (): boolean => false;

const LEVELS: readonly Level[] = [
  { target: 240, isGap: never, isLocked: never },
  {
    target: 200,
    isGap({ row, col }) {
      const fromMiddle = Math.abs(row - MIDDLE) + Math.abs(col - MIDDLE);
      return fromMiddle === 0 || fromMiddle >= 5;
    },
    isLocked: never,
  },
  { target: 365, isGap: never, isLocked: ({ row, col }) => row === MIDDLE || col === MIDDLE },
];

export const LAST_LEVEL = LEVELS.length;

/** The board of a level, counted from 1. */
export function levelOf(level: number): Level {
  return LEVELS[level - 1];
}
