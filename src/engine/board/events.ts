import {
  type Board,
  type Cell,
  copyBoard,
  EMPTY,
  isInside,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
} from './board';

/** A piece going from one cell to another. One that enters may start outside the board. */
export interface Movement {
  readonly piece: number;
  readonly from: Cell;
  readonly to: Cell;
  /** Every cell that it passes, both ends included, if its path is not straight. */
  readonly path?: readonly Cell[];
}

/** A balloon floats, a ball rolls, a pair swaps, pieces fall, and in any other direction they glide. */
export type Motion = 'float' | 'roll' | 'swap' | 'fall' | 'glide';

interface Captioned {
  /** A word or two to show meanwhile, such as "Crushing". */
  readonly caption?: string;
}

/** Pieces move, all at once. */
export interface MoveEvent extends Captioned {
  readonly kind: 'move';
  readonly motion: Motion;
  readonly movements: readonly Movement[];
}

/** Pieces turn white, and burst for points. */
export interface PopEvent extends Captioned {
  readonly kind: 'pop';
  readonly pieces: readonly PlacedPiece[];
  readonly points: number;
  /** Whether the doomed pieces are shown for a whole second first. */
  readonly isBlast?: boolean;
  /** Its place in a chain, from 1. */
  readonly link?: number;
  /** New pieces that it leaves where the old ones were. */
  readonly leaves?: readonly PlacedPiece[];
}

/** Pieces land on empty cells. */
export interface AppearEvent extends Captioned {
  readonly kind: 'appear';
  readonly pieces: readonly PlacedPiece[];
}

/** A whole new board takes the old one's place. A caption is shown over the old one. */
export interface DealEvent extends Captioned {
  readonly kind: 'deal';
  readonly board: ReadonlyBoard;
}

/** Points that come from something other than a pop. */
export interface BonusEvent extends Captioned {
  readonly kind: 'bonus';
  readonly points: number;
}

/** One thing that happened in a turn. */
export type TurnEvent = MoveEvent | PopEvent | AppearEvent | DealEvent | BonusEvent;

/** Rules call `log?.push(event)` as they go. A search passes no log, so it builds no events. */
export type EventLog = TurnEvent[] | undefined;

/** Logs some movements, unless nothing has moved. */
export function logMovements(
  log: EventLog,
  motion: Motion,
  movements: readonly Movement[],
  caption?: string,
): void {
  if (movements.length > 0) log?.push({ kind: 'move', motion, movements, caption });
}

/** The board while an event is under way: without the pieces that it moves or pops. */
export function boardDuring(before: ReadonlyBoard, event: TurnEvent): Board {
  const board = copyBoard(before);
  const leaving =
    event.kind === 'move'
      ? event.movements.map(({ from }) => from)
      : event.kind === 'pop'
        ? event.pieces
        : [];
  for (const cell of leaving) if (isInside(board, cell)) put(board, cell, EMPTY);
  return board;
}

/** The board once an event is over. */
export function boardAfter(before: ReadonlyBoard, event: TurnEvent): Board {
  if (event.kind === 'deal') return copyBoard(event.board);
  const board = boardDuring(before, event);
  for (const placed of arrivalsOf(event)) put(board, placed, placed.piece);
  return board;
}

/** The points that an event earns. */
export function pointsOf(event: TurnEvent): number {
  return 'points' in event ? event.points : 0;
}

function arrivalsOf(event: TurnEvent): readonly PlacedPiece[] {
  if (event.kind === 'move') return event.movements.map(({ to, piece }) => ({ ...to, piece }));
  if (event.kind === 'pop') return event.leaves ?? [];
  return event.kind === 'appear' ? event.pieces : [];
}
