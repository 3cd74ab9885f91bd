import type { Cell, ReadonlyBoard } from '../board/board';
import type { Refusal } from '../errors';
import { clamp } from '../range';

/** Where the player points, and what they have picked so far. */
export interface Aim {
  readonly cursor: Cell;
  readonly picked?: Cell;
  /** Where the button went down, while it stays down on a piece that can be dragged. */
  readonly grabbed?: Cell;
}

/** What the player does with the keys or the mouse, in terms of the board. */
export type Gesture =
  | { readonly kind: 'step'; readonly by: Cell }
  | { readonly kind: 'act' }
  | { readonly kind: 'number'; readonly index: number }
  | { readonly kind: 'hover' | 'drag'; readonly cell: Cell }
  /** An eager press makes the move even where a plain one only aims, as above the bottom row. */
  | { readonly kind: 'press'; readonly cell: Cell; readonly isEager?: boolean }
  | { readonly kind: 'release'; readonly cell: Cell | undefined };

/** What a gesture leads to: a new aim, and perhaps a move, a refusal or a word of advice. */
export interface GestureResult<M> {
  readonly aim: Aim;
  readonly move?: M;
  /** Whether the piece was dragged to its target, so that its travel needs no animation. */
  readonly wasDragged?: boolean;
  readonly refusal?: Refusal;
  readonly advice?: string;
}

/** What picking needs to know of a state. */
export interface WithBoard {
  readonly board: ReadonlyBoard;
}

/** Turns gestures into moves. Each game chooses one; it is pure and keeps no state. */
export interface MovePicker<S, M> {
  /** What the arrows do, and what Enter does before and after a pick, in a word each. */
  readonly verbs: { readonly step: string; readonly act: string; readonly picked?: string };
  /** Whether the cursor moves only sideways, along the bottom row. */
  readonly picksColumn?: boolean;
  /** The aim at the start of a match. */
  start(state: S): Aim;
  /** What a gesture does. */
  answer(state: S, aim: Aim, gesture: Gesture): GestureResult<M>;
  /** The aim from which one more `act` makes the move. */
  aimAt(state: S, move: M): Aim;
}

/** The cell in the middle of a board. */
export function centerCell(board: ReadonlyBoard): Cell {
  return { row: (board.length - 1) >> 1, col: (board[0].length - 1) >> 1 };
}

/** The cell that a step leads to, stopping at the edge. */
export function stepWithin(board: ReadonlyBoard, from: Cell, by: Cell): Cell {
  return {
    row: clamp(from.row + by.row, 0, board.length - 1),
    col: clamp(from.col + by.col, 0, board[0].length - 1),
  };
}
