import {
  type Cell,
  cellsWhere,
  colorName,
  colorsOnBoard,
  copyBoard,
  countPieces,
  EMPTY,
  isColor,
  neighbors,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { totalCount, totalPoints } from '../../engine/board/pops';
import { allRegions, regionAt } from '../../engine/board/regions';
import { listOf } from '../../engine/text/words';
import { flightRulesOf, fly, openColumns, tryFlight } from '../../games/balloons/flight/flight';
import type { BalloonsState } from '../../games/balloons/state';
import { countColor } from '../words';

/** What a release does to the board, before chance has any say. */
export class Release {
  readonly flight: ReturnType<typeof tryFlight>;
  readonly popped: number;
  readonly points: number;

  constructor(
    readonly state: BalloonsState,
    readonly col: number,
  ) {
    this.flight = tryFlight(state, col);
    this.popped = totalCount(this.flight.pops);
    this.points = totalPoints(this.flight.pops);
  }

  /** The region above the balloon, if no other balloon can stop beside it any more. */
  buried(): Cell[] {
    const { board, stop, pops } = this.flight;
    const above = { row: stop.row - 1, col: stop.col };
    const color = pieceAt(board, above);
    if (pops.length > 0 || !isColor(color) || color === this.state.next) return [];
    const { around } = flightRulesOf(this.state.options);
    const region = regionAt(board, above, around);
    const isInReach = region.some((cell) =>
      neighbors(board, cell, around).some((near) => near.row === stopRow(board, near.col)),
    );
    return isInReach ? [] : region;
  }

  /** The most balloons that the following balloon could pop, if it has that colour. */
  nextPop(color: number): number {
    const { board } = this.flight;
    const rules = flightRulesOf(this.state.options);
    const counts = openColumns(board).map((col) =>
      totalCount(fly(copyBoard(board), col, color, rules, undefined).pops),
    );
    return Math.max(0, ...counts);
  }

  /** How many balloons touch no other of their colour. */
  countSingles(): number {
    const { around } = flightRulesOf(this.state.options);
    return allRegions(this.flight.board, around).filter(({ length }) => length === 1).length;
  }
}

function stopRow(board: ReadonlyBoard, col: number): number {
  return board.findLastIndex((pieces) => pieces[col] !== EMPTY) + 1;
}

/** What a release achieves, such as "Column 4 pops 6." */
export function describeBest(best: Release, tipReason: string): string {
  const { state, col, flight } = best;
  const isPairing = flight.joined === 2 && flight.pops.length === 0;
  const reason = isPairing ? `makes a pair of ${colorName(state.next)}s` : tipReason;
  return `Column ${col + 1} ${reason}.`;
}

/** The first thing that a player would see to be worse about a release, if there is one. */
export function describeFault(played: Release, best: Release): string | undefined {
  const { board, joined } = played.flight;
  if (openColumns(board).length === 0) return 'Yours filled the bottom row.';
  const buried = played.buried();
  if (buried.length > best.buried().length) {
    return `Yours buried ${countColor(buried.length, pieceAt(board, buried[0]))}.`;
  }
  if (played.popped < best.popped) {
    return played.popped === 0 ? 'Yours popped nothing.' : `Yours popped only ${played.popped}.`;
  }
  if (joined === 1 && played.popped === 0 && best.flight.joined > 1) {
    return `Yours left the ${colorName(played.state.next)} on its own.`;
  }
  return undefined;
}

/** Compares the boards that two releases leave for a balloon of any colour. */
export function compareBoards(played: Release, best: Release): string | undefined {
  const ready = colorsOnBoard(best.flight.board).filter(
    (color) =>
      colorsOnBoard(played.flight.board).includes(color) &&
      best.nextPop(color) > 0 &&
      played.nextPop(color) === 0,
  );
  if (ready.length > 0) {
    const colors = listOf(ready.map(colorName), 'or');
    return `Then the next ${colors} pops at once; after yours it does not.`;
  }
  const [singles, fewer] = [played.countSingles(), best.countSingles()];
  if (singles > fewer) return `It leaves ${fewer} on their own, and yours left ${singles}.`;
  const [left, fewerLeft] = [played, best].map(({ flight }) => countPieces(flight.board));
  if (left > fewerLeft) return `It leaves ${fewerLeft} balloons, and yours left ${left}.`;
  return undefined;
}

/** Names a colour that has too few balloons left, on the board and in a queue, ever to pop. */
export function describeStranded(
  board: ReadonlyBoard,
  queue: readonly number[],
): string | undefined {
  for (const color of colorsOnBoard(board)) {
    const count = cellsWhere(board, (piece) => piece === color).length;
    const coming = queue.filter((next) => next === color).length;
    if (count + coming < 3) {
      return `It left ${countColor(count, color)}, with ${countColor(coming, color)} to come.`;
    }
  }
  return undefined;
}
