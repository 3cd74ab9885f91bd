import { type Board, cellsWhere, EMPTY } from '../../engine/board/board';
import { type EventLog, logMovements, type Movement } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';
import { hasRoom, openColumns, pushRow } from '../shared/sky/columns';
import { float } from '../shared/sky/flight';
import type { OpenSky } from './open-sky';
import { VOYAGE_COLORS } from './pieces';
import { COLS, ROWS } from './terms';

/** A row of balloons. */
export function dealRow(dice: Dice): number[] {
  return Array.from({ length: COLS }, () => dice.pick(VOYAGE_COLORS));
}

/** The sky of a turn, which logs what happens to it. A hidden row is dealt only as it comes. */
export class RealSky implements OpenSky {
  constructor(
    public board: Board,
    public comingRow: readonly number[] | null,
    private readonly dice: Dice,
    private readonly log: EventLog,
  ) {}

  get pieces(): number {
    return cellsWhere(this.board, (piece) => piece !== EMPTY).length;
  }

  floatUp(col: number, piece: number): void {
    if (openColumns(this.board).includes(col)) float(this.board, col, piece, this.log);
  }

  floatComingRow(): void {
    const row = this.takeComingRow();
    const movements = openColumns(this.board).map((col): Movement => {
      const to = float(this.board, col, row[col], undefined);
      return { piece: row[col], from: { row: ROWS - 1, col }, to };
    });
    logMovements(this.log, 'glide', movements, 'Wave');
  }

  pushComingRow(): boolean {
    if (!hasRoom(this.board)) return false;
    this.board = pushRow(this.board, this.takeComingRow(), undefined, this.log);
    return true;
  }

  shiftTopRow(): void {
    const cells = cellsWhere(this.board, (piece, row) => row === 0 && piece !== EMPTY);
    const movements = cells.map((from, index): Movement => {
      return { piece: this.board[0][from.col], from, to: cells[(index + 1) % cells.length] };
    });
    for (const { piece, to } of movements) this.board[0][to.col] = piece;
    logMovements(this.log, 'glide', movements);
  }

  private takeComingRow(): readonly number[] {
    const [row, dealt] = [this.comingRow, dealRow(this.dice)];
    if (row) this.comingRow = dealt;
    return row ?? dealt;
  }
}
