import type { ReadonlyBoard } from '../../engine/board/board';
import type { TurnEvent } from '../../engine/board/events';
import type { Aim } from '../../engine/picking/picking';
import type { Art, Decor } from '../../engine/view/art';
import type { Preview } from '../../engine/view/view';
import type { MovingPiece } from '../motion/moving-pieces';

/** What a board shows while nothing moves. It need not be a legal position of any game. */
export interface BoardPosition {
  readonly board: ReadonlyBoard;
  readonly decor?: Decor;
  /** Where a player points. Without it there is no cursor. */
  readonly aim?: Aim;
  /** What a move at that aim would do. */
  readonly preview?: Preview;
}

/** Everything that is drawn on a board in one frame. Its `board` holds only the pieces at rest. */
export interface BoardFrame extends BoardPosition {
  readonly art: Art;
  readonly decor: Decor;
  /** The event that is being shown, while pieces move. */
  readonly event?: TurnEvent;
  readonly moving: readonly MovingPiece[];
  /** How far the piece at the cursor is shaken sideways, in cells. */
  readonly shake: number;
  /** How far the picked piece is lifted, in cells. */
  readonly hop: number;
}
