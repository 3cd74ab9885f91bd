import { colorsOnBoard, isColor } from '../../../engine/board/board';
import { BalloonSearchBoard } from '../../shared/sky/search-board';
import { flightRulesOf } from '../launch';
import { shortened } from './assess';
import { LONGEST_QUEUE, type Puzzle } from './rules';

/** The cells that may be looked at for each balloon of the queue. It sets the beam's width. */
const CELLS_PER_BALLOON = 1_500_000;

/** The start of a solution, and roughly the work that is left after it. */
interface Start {
  readonly columns: readonly number[];
  readonly colors: readonly number[];
  readonly mess: number;
}

/**
 * A short queue that clears a sky, if a beam search that chooses each colour finds one. Short queues
 * make good puzzles, since each balloon must do several jobs. It calls `checkIn` often.
 */
export function findQueue(sky: Omit<Puzzle, 'next'>, checkIn?: () => void): number[] | undefined {
  const board = new BalloonSearchBoard(sky.board, flightRulesOf(sky));
  const palette = colorsOnBoard(sky.board);
  const width = CELLS_PER_BALLOON / (board.cols * palette.length * board.cells.length);
  let beam: Start[] = [{ columns: [], colors: [], mess: 0 }];
  for (let length = 1; length <= LONGEST_QUEUE; length++) {
    const longer = new Map<string, Start>();
    for (const start of beam) {
      checkIn?.();
      for (const [key, next] of continuations(board, start, palette)) longer.set(key, next);
    }
    beam = [...longer.values()].sort((a, b) => a.mess - b.mess).slice(0, Math.ceil(width));
    if (beam.at(0)?.mess !== 0) continue;
    const { columns, colors } = beam[0];
    return colors.slice(0, shortened({ ...sky, next: colors }, columns, checkIn).length);
  }
  return undefined;
}

/** Each way to go on by one balloon, with a key for the sky that it leaves. */
function continuations(
  board: BalloonSearchBoard,
  { columns, colors }: Start,
  palette: readonly number[],
): [string, Start][] {
  const found: [string, Start][] = [];
  columns.forEach((col, index) => board.release(col, colors[index]));
  for (let col = 0; col < board.cols; col++) {
    for (const color of board.isOpen(col) ? palette : []) {
      board.release(col, color);
      const next = { columns: [...columns, col], colors: [...colors, color], mess: messOf(board) };
      found.push([board.key(), next]);
      board.undo();
    }
  }
  columns.forEach(() => board.undo());
  return found;
}

/** Roughly the work that is left: 4 for each region, and 7 for a balloon on its own. */
function messOf({ cells, steps }: BalloonSearchBoard): number {
  let mess = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isColor(cells[cell])) continue;
    const firstAlike = steps.reduce(
      (least, step) => (cells[cell + step] === cells[cell] ? Math.min(least, step) : least),
      Infinity,
    );
    if (firstAlike > 0) mess += firstAlike === Infinity ? 7 : 4;
  }
  return mess;
}
