import {
  type Cell,
  COLORS,
  EMPTY,
  isColor,
  PLUS,
  sameCell,
  STAR,
} from '../../../engine/board/board';
import { clamp } from '../../../engine/range';
import { painted, queued } from '../../../games/balloons/puzzle/edits';
import { LONGEST_QUEUE } from '../../../games/balloons/puzzle/rules';
import type { PuzzleDocument } from '../../../play/editor/document';

/** All that can be painted with. `EMPTY` is the eraser. */
export const BRUSHES: readonly number[] = [...COLORS, EMPTY, STAR, PLUS];

/** A drag: what it paints, where it has got to, and whether it has changed anything yet. */
interface Stroke {
  readonly piece: number;
  last: Cell;
  hasPainted: boolean;
}

/** The brush and the cursor. The queue counts as one more row, under the sky. */
export class Painter {
  brush = BRUSHES[0];
  /** Whether each cell is painted together with its twin across the middle. */
  isSymmetric = false;
  private wanted: Cell = { row: 0, col: 0 };
  private stroke: Stroke | undefined;

  constructor(private readonly document: PuzzleDocument) {}

  /** It stays within the sky or the queue, however those change. */
  get cursor(): Cell {
    const { board, next } = this.document.puzzle;
    const row = clamp(this.wanted.row, 0, board.length);
    const last =
      row < board.length ? board[0].length - 1 : Math.min(next.length, LONGEST_QUEUE - 1);
    return { row, col: clamp(this.wanted.col, 0, last) };
  }

  get isInQueue(): boolean {
    return this.cursor.row === this.document.puzzle.board.length;
  }

  /** The cells of the sky that painting one would change. */
  cellsAt(cell: Cell): Cell[] {
    const twin = { row: cell.row, col: this.document.puzzle.board[0].length - 1 - cell.col };
    return this.isSymmetric ? [cell, twin] : [cell];
  }

  /** Puts the cursor somewhere, which ends a drag. */
  moveTo(cell: Cell): void {
    this.wanted = cell;
    this.stroke = undefined;
  }

  /**
   * Paints at the cursor, and begins a drag. Where the piece is there already, it erases.
   * False if the piece cannot go there.
   */
  paint(brush = this.brush): boolean {
    const { document, cursor } = this;
    const { puzzle } = document;
    const old = (this.isInQueue ? puzzle.next : puzzle.board[cursor.row]).at(cursor.col);
    const piece = old === brush ? EMPTY : brush;
    if (!this.isInQueue) {
      this.stroke = { piece, last: cursor, hasPainted: false };
      this.paintCells(this.stroke, [cursor]);
      return true;
    }
    if (piece !== EMPTY && !isColor(piece)) return false;
    document.change(queued(puzzle, cursor.col, piece));
    this.moveTo({ row: cursor.row, col: cursor.col + (old === undefined && piece ? 1 : 0) });
    return true;
  }

  /** Goes on with a drag, through the cells that a quick hand has skipped too. */
  dragTo(cell: Cell): void {
    const { stroke } = this;
    if (!stroke || sameCell(cell, stroke.last)) return;
    this.paintCells(stroke, cellsBetween(stroke.last, cell));
    this.wanted = stroke.last = cell;
  }

  /** Ends a drag. */
  lift(): void {
    this.stroke = undefined;
  }

  private paintCells(stroke: Stroke, cells: readonly Cell[]): void {
    const all = cells.flatMap((cell) => this.cellsAt(cell));
    const puzzle = painted(this.document.puzzle, all, stroke.piece);
    if (this.document.change(puzzle, stroke.hasPainted)) stroke.hasPainted = true;
  }
}

function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps }, (_, step) => ({
    row: from.row + Math.round((down * (step + 1)) / steps),
    col: from.col + Math.round((across * (step + 1)) / steps),
  }));
}
