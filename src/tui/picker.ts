import { type Cell, hasCell, sameCell, stepFrom } from '../engine/board/board';
import { Refusal } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { within } from './screen';

/** What picking leads to beyond a change of selection. */
export interface PickerEvents {
  onMove(move: unknown, wasDragged: boolean): void;
  onRefusal(refusal: Refusal): void;
}

/** The cursor and the selection: turns keys, clicks and drags on cells into moves. */
export class Picker {
  picked: Cell | undefined;
  private at: Cell;
  /** Where the button went down, while it stays down on a piece that can be dragged. */
  private dragFrom: Cell | undefined;

  constructor(
    private readonly match: Match,
    private readonly events: PickerEvents,
  ) {
    const { board } = match.state;
    this.at = { row: (board.length - 1) >> 1, col: (board[0].length - 1) >> 1 };
  }

  /** Always on the board, whose size may change with the level. */
  get cursor(): Cell {
    const { game, state } = this.match;
    const rows = state.board.length;
    const row = game.view.cursor === 'column' ? rows - 1 : within(this.at.row, rows);
    return { row, col: within(this.at.col, state.board[0].length) };
  }

  /** Puts the cursor and the selection where one more Enter makes the move. */
  prepare(move: unknown): Cell[] {
    const cells = this.match.game.view.cellsOf(this.match.state, move);
    this.at = cells[cells.length - 1];
    this.picked = cells.length > 1 ? cells[0] : undefined;
    return cells;
  }

  cancel(): void {
    this.picked = undefined;
    this.dragFrom = undefined;
  }

  /** Stepping off a group that awaits confirming lets it go, so that Enter is never ambiguous. */
  step(by: Cell): void {
    const {
      game: { view },
      state,
    } = this.match;
    this.at = stepFrom(this.cursor, by);
    if (!view.confirm || !this.picked) return;
    if (!hasCell(view.preview(state, this.cursor, this.picked).popping ?? [], this.cursor)) {
      this.cancel();
    }
  }

  /** Enter, or the confirming button. */
  act(): void {
    this.choose((this.match.game.view.confirm && this.picked) || this.cursor);
  }

  hover(cell: Cell): void {
    this.at = cell;
  }

  /** A click where the cursor cannot go only aims. */
  press(cell: Cell): void {
    const wasPicked = sameCell(cell, this.picked);
    this.at = cell;
    if (!sameCell(cell, this.cursor)) return;
    this.choose(cell);
    const canDrag = this.match.game.view.dragTo && (wasPicked || sameCell(cell, this.picked));
    this.dragFrom = canDrag ? cell : undefined;
  }

  /** The piece follows the pointer only to where it may go. */
  drag(cell: Cell): void {
    const { dragFrom } = this;
    if (!dragFrom || sameCell(cell, dragFrom)) return this.hover(cell);
    this.picked = dragFrom;
    this.at = this.dragTarget(dragFrom, cell) ?? this.at;
  }

  release(cell: Cell | undefined): void {
    const { dragFrom } = this;
    this.dragFrom = undefined;
    if (!dragFrom || !cell || sameCell(cell, dragFrom)) return;
    this.picked = dragFrom;
    this.at = this.dragTarget(dragFrom, cell) ?? cell;
    this.choose(this.at, true);
  }

  private dragTarget(from: Cell, pointer: Cell): Cell | undefined {
    return this.match.game.view.dragTo?.(this.match.state, from, pointer);
  }

  private choose(cell: Cell, wasDragged = false): void {
    const choice = this.match.game.view.choose(this.match.state, cell, this.picked);
    if (choice instanceof Refusal) this.events.onRefusal(choice);
    else if ('move' in choice) this.events.onMove(choice.move, wasDragged);
    else this.picked = choice.picked;
  }
}
