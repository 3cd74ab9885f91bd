import {
  type Cell,
  cellsWhere,
  colorName,
  colorsOnBoard,
  isColor,
  neighbors,
  pieceAt,
  type ReadonlyBoard,
  sameCell,
} from '../../../engine/board/board';
import type { TurnEvent } from '../../../engine/board/events';
import { totalCount, totalPoints } from '../../../engine/board/pops';
import { allRegions, regionAt } from '../../../engine/board/regions';
import { followPieces, keyOf } from '../../../engine/review/follow';
import { columnHeight, openColumns } from './columns';
import { type Launch, tryFlight } from './flight';
import type { FlightRules } from './rules';

/** One balloon's release, and what it does to the board before chance has any say. */
export class Release {
  /** The board after it. */
  readonly board: ReadonlyBoard;
  readonly stop: Cell;
  readonly popped: number;
  readonly points: number;
  /** Whether anything left the board, if only an item. */
  readonly isHit: boolean;
  /** Whether the balloon stays, beside exactly one other of its colour. */
  readonly isPair: boolean;
  /** Whether it stays, beside none of its colour. */
  readonly isAlone: boolean;

  readonly color: number;
  private readonly rules: FlightRules;
  /** The balloons that pop with it, before any chain. */
  private readonly burst: readonly Cell[];
  private origins: Map<string | undefined, Cell> | undefined;

  constructor(
    private readonly launch: Launch,
    readonly col: number,
  ) {
    const { board, stop, pops, joined, bursts } = tryFlight(launch, col);
    this.burst = bursts.find(({ kind, link }) => kind === 'region' && link === 1)?.cells ?? [];
    this.color = launch.color;
    this.rules = launch.rules;
    this.board = board;
    this.stop = stop;
    this.popped = totalCount(pops);
    this.points = totalPoints(pops);
    this.isHit = pops.length > 0;
    this.isPair = joined === 2 && !this.isHit;
    this.isAlone = joined === 1 && !this.isHit;
  }

  get colorName(): string {
    return colorName(this.color);
  }

  /** How much it achieves at once: the balloons that pop, 1 for a pair, and else 0. */
  get progress(): number {
    return this.popped || Number(this.isPair);
  }

  /** The balloons of its colour that it stops beside, whether they pop or not. */
  partners(): Cell[] {
    const region = this.isPair ? regionAt(this.board, this.stop, this.rules.around) : this.burst;
    return region.filter((cell) => !sameCell(cell, this.stop));
  }

  /** Where the balloons in some cells of the board after it were before it. It was in none itself. */
  originsOf(cells: readonly Cell[]): Cell[] {
    const origins = (this.origins ??= this.traceOrigins());
    return cells.flatMap((cell) => origins.get(keyOf(cell)) ?? []);
  }

  /** Every release of a following balloon; none if the game has no use for that colour. */
  nextReleases(color: number): Release[] {
    if (!colorsOnBoard(this.board).includes(color)) return [];
    const launch = { board: this.board, color, rules: this.rules };
    return openColumns(this.board).map((col) => new Release(launch, col));
  }

  /** The one of those that achieves most. */
  bestNext(color: number): Release | undefined {
    return this.nextReleases(color)
      .sort((a, b) => b.progress - a.progress)
      .at(0);
  }

  /** The region of another colour that the balloon has stopped under, if it has. */
  covered(): Cell[] {
    const above = { row: this.stop.row - 1, col: this.col };
    const piece = pieceAt(this.board, above);
    if (this.isHit || !isColor(piece) || piece === this.color) return [];
    return regionAt(this.board, above, this.rules.around);
  }

  /** That region, if no balloon can stop beside it any more. */
  buried(): Cell[] {
    const region = this.covered();
    const isInReach = region
      .flatMap((cell) => neighbors(this.board, cell, this.rules.around))
      .some(({ row, col }) => row === this.heightOf(col));
    return isInReach ? [] : region;
  }

  /** The regions of the board after it. */
  regions(): Cell[][] {
    return allRegions(this.board, this.rules.around);
  }

  /** How many rows a column reaches down after it. */
  heightOf(col: number): number {
    return columnHeight(this.board, col);
  }

  /** The first of the columns that reach down farthest after it. */
  longestColumn(): { col: number; height: number } {
    const heights = this.board[0].map((_, col) => this.heightOf(col));
    const height = Math.max(...heights);
    return { col: heights.indexOf(height), height };
  }

  private traceOrigins(): Map<string | undefined, Cell> {
    const events: TurnEvent[] = [];
    tryFlight(this.launch, this.col, events);
    const before = cellsWhere(this.launch.board, isColor);
    return new Map(followPieces(before, events).map((to, at) => [to && keyOf(to), before[at]]));
  }
}
