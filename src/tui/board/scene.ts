import type { ReadonlyBoard } from '../../engine/board/board';
import type { Aim } from '../../engine/picking/picking';
import type { Art, Decor } from '../../engine/view/art';
import type { Preview } from '../../engine/view/view';
import type { MovingPiece } from '../motion/moving-pieces';

/** A board with all that is shown on it, at one moment. */
export interface Scene {
  readonly art: Art;
  /** The pieces that stand still. */
  readonly board: ReadonlyBoard;
  readonly moving: readonly MovingPiece[];
  readonly decor: Decor;
  readonly aim?: Aim;
  readonly preview?: Preview;
  /** By how many cells the piece at the cursor is shaken sideways, and the picked one lifted. */
  readonly shake: number;
  readonly hop: number;
}
