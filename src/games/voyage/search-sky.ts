import { EMPTY, type ReadonlyBoard } from '../../engine/board/board';
import { BalloonSearchBoard } from '../shared/sky/search-board';
import type { Loadout } from './loadout';
import type { OpenSky } from './open-sky';
import { BOMB, colorOf, isRainbow, PRESENT } from './pieces';
import { rainbowColor } from './rainbow';
import { ReleaseFacts } from './release-facts';

/** A sky on which releases are tried and taken back. No row comes but those that it is given. */
export class SearchSky implements OpenSky {
  readonly board: BalloonSearchBoard;
  /** What the latest release did. */
  readonly facts: ReleaseFacts;
  /** How many of the coming rows have come. */
  rowsUsed = 0;

  constructor(
    board: ReadonlyBoard,
    readonly loadout: Loadout,
    { coins, bag }: Pick<ReleaseFacts, 'coins' | 'bag'>,
    public comingRows: ReadonlyBoard,
  ) {
    this.board = new BalloonSearchBoard(board, loadout.flight);
    this.facts = new ReleaseFacts(loadout.terms, coins, bag);
    this.board.onPop = (size, link, color): void => this.facts.add('region', size, link, color);
    this.board.onItem = (kind, size, link): void => this.facts.add(kind, size, link, EMPTY);
  }

  get pieces(): number {
    return this.board.pieces;
  }

  /** Whether a balloon would stop beside its own colour or under an item, as a pop needs. */
  touches(piece: number, col: number): boolean {
    const { cells, stops, steps, width } = this.board;
    const color = colorOf(piece);
    const stop = stops[col];
    if (color === EMPTY || cells[stop - width] === BOMB || cells[stop - width] === PRESENT) {
      return true;
    }
    for (const step of steps) if (cells[stop + step] === color) return true;
    return false;
  }

  /** Flies a balloon of the hand, as the release with some number in its sky. */
  release(piece: number, col: number, number: number): ReleaseFacts {
    const { board, facts } = this;
    const color = isRainbow(piece) ? rainbowColor(board, col) : colorOf(piece) || piece;
    facts.begin(color, piece, board.stopRow(col), col, number);
    board.release(col, color);
    return facts;
  }

  floatUp(col: number, piece: number): void {
    if (this.board.isOpen(col)) this.board.change(this.board.stops[col], piece);
  }

  floatComingRow(): void {
    if (this.rowsUsed === this.comingRows.length) return;
    this.comingRows[this.rowsUsed++].forEach((piece, col) => this.floatUp(col, piece));
  }

  pushComingRow(): boolean {
    if (this.rowsUsed === this.comingRows.length) return false;
    if (!this.board.pushDown(this.comingRows[this.rowsUsed])) return false;
    this.rowsUsed++;
    return true;
  }

  shiftTopRow(): void {
    const { board } = this;
    const cells = Array.from(board.stops, (_, col) => board.cellAt(0, col)).filter(
      (cell) => board.cells[cell] !== EMPTY,
    );
    const pieces = cells.map((cell) => board.cells[cell]);
    pieces.forEach((piece, index) => board.change(cells[(index + 1) % cells.length], piece));
  }
}
