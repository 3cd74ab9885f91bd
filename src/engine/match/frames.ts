import {
  type Board,
  type Cell,
  copyBoard,
  GAP,
  pieceAt,
  type PlacedPiece,
  put,
  type ReadonlyBoard,
} from '../board/board';
import {
  boardAfter,
  boardDuring,
  type MoveEvent,
  type Movement,
  type TurnEvent,
} from '../board/events';
import { mark } from '../board/marks';

/** What a frame shows. */
export type FrameKind = 'float' | 'travel' | 'fall' | 'swap' | 'land' | 'mark' | 'burst' | 'blast';

/** The board at one tick of a turn, as `--trace` prints it. */
export interface Frame {
  readonly board: Board;
  readonly beat: FrameKind;
  readonly caption?: string;
  /** The piece on the move. */
  readonly focus?: Cell;
  /** The pieces that have just popped. */
  readonly burst?: readonly PlacedPiece[];
  /** What they earned. */
  readonly points?: number;
}

/** The events of a turn, tick by tick. */
export function framesOf(start: ReadonlyBoard, events: readonly TurnEvent[]): Frame[] {
  let board = start;
  return events.flatMap((event) => {
    const before = board;
    board = boardAfter(before, event);
    return framesOfEvent(before, event);
  });
}

function framesOfEvent(before: ReadonlyBoard, event: TurnEvent): Frame[] {
  const { caption } = event;
  const board = copyBoard(before);
  const landed: Frame = { board: boardAfter(before, event), beat: 'land' };
  switch (event.kind) {
    case 'move':
      return framesOfMove(boardDuring(before, event), event);
    case 'pop': {
      const { pieces: burst, points } = event;
      mark(board, burst);
      return [
        { board, beat: event.isBlast ? 'blast' : 'mark', caption },
        { board: boardDuring(before, event), beat: 'burst', caption, burst, points },
      ];
    }
    case 'bonus':
      return [{ board, beat: 'burst', caption, burst: [], points: event.points }];
    case 'deal':
      return caption ? [{ board, beat: 'blast', caption }, landed] : [landed];
    case 'appear':
      return [landed];
  }
}

function framesOfMove(others: Board, { motion, movements, caption }: MoveEvent): Frame[] {
  const withPiecesAt = (cellOf: (movement: Movement) => Cell): Board => {
    const board = copyBoard(others);
    for (const movement of movements) {
      const cell = cellOf(movement);
      if (pieceAt(board, cell) !== GAP) put(board, cell, movement.piece);
    }
    return board;
  };
  const along = (beat: FrameKind, cells: readonly Cell[]): Frame[] =>
    cells.map((focus) => ({ board: withPiecesAt(() => focus), beat, focus }));

  const [first] = movements;
  if (motion === 'swap') return [{ board: withPiecesAt(({ to }) => to), beat: 'swap' }];
  if (motion === 'roll') return along('travel', first.path?.slice(1) ?? [first.to]);
  if (motion === 'float') {
    return along(
      'float',
      Array.from({ length: lengthOf(first) + 1 }, (_, rows) => advance(first, rows)),
    );
  }
  // Pieces gather speed, so that a long fall is still brief.
  const longest = movements.reduce((most, movement) => Math.max(most, lengthOf(movement)), 0);
  const frames: Frame[] = [];
  for (let tick = 1, reach = 0; reach < longest; tick++) {
    reach += Math.ceil(tick / 2);
    const board = withPiecesAt((movement) => advance(movement, reach));
    frames.push({ board, beat: 'fall', ...(caption && { caption }) });
  }
  return frames;
}

function lengthOf({ from, to }: Movement): number {
  return Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
}

/** Where a piece is after at most so many steps. */
function advance({ from, to }: Movement, steps: number): Cell {
  const toward = (start: number, end: number): number =>
    start + Math.max(-steps, Math.min(steps, end - start));
  return { row: toward(from.row, to.row), col: toward(from.col, to.col) };
}
