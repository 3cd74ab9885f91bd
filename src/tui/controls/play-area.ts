import type { Refusal } from '../../engine/errors';
import type { MovePicker, WithBoard } from '../../engine/picking/picking';
import type { BoardView } from '../board/board-view';

/** What came of a move. */
export interface MoveOutcome {
  readonly refusal?: Refusal;
  /** Whether the board shows it. A swap that makes no combo is refused, but shown. */
  readonly isShown: boolean;
}

/** One player's side of a game: what they see, and the way to make a move there. */
export interface PlayArea<S extends WithBoard, M> {
  readonly state: S;
  readonly canMove: boolean;
  readonly picker: MovePicker<S, M>;
  readonly board: BoardView;
  /** Makes a move and shows it, or says why not. A dragged piece is already where it was going. */
  play(move: M, wasDragged?: boolean): MoveOutcome;
}
