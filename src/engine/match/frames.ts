import type { Board, Cell, Placed } from '../board/board';

/** What a frame shows, which decides how long it is held. */
export type Beat = 'float' | 'travel' | 'fall' | 'swap' | 'land' | 'mark' | 'burst' | 'blast';

/** One picture of a move's animation. */
export interface Frame {
  readonly board: Board;
  readonly beat: Beat;
  readonly caption?: string;
  /** The piece on the move, which a scrolling board keeps in view. */
  readonly focus?: Cell;
  /** The pieces that have just popped. */
  readonly burst?: readonly Placed[];
  /** What they earned. */
  readonly points?: number;
}

/**
 * Rules call `show?.(frame)` as they go. It is undefined when nobody watches, so frames cost
 * nothing until they are asked for. It copies the board, which the rules may go on changing.
 */
export type Show = ((frame: Frame) => void) | undefined;
