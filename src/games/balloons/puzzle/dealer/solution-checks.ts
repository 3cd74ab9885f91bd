// Quick tests of the solution that a puzzle was built around.
import { isColor, type ReadonlyBoard } from '../../../../engine/board/board';
import type { FlightRules } from '../../../shared/sky/rules';
import { BalloonSearchBoard } from '../../../shared/sky/search-board';

/** Some releases in order. */
export type Line = readonly { readonly col: number; readonly color: number }[];

/** Whether a line clears a sky with its last release. */
export function clears(board: ReadonlyBoard, line: Line, rules: FlightRules): boolean {
  return clearsFrom(new BalloonSearchBoard(board, rules), line);
}

/** How many other solutions differ from a solution in one column only. */
export function countVariations(board: ReadonlyBoard, line: Line, rules: FlightRules): number {
  const sky = new BalloonSearchBoard(board, rules);
  let count = 0;
  for (const [index, { col, color }] of line.entries()) {
    const rest = line.slice(index + 1);
    for (let other = 0; other < sky.cols; other++) {
      if (other !== col && clearsFrom(sky, [{ col: other, color }, ...rest])) count++;
    }
    sky.release(col, color);
  }
  return count;
}

function clearsFrom(sky: BalloonSearchBoard, line: Line, index = 0): boolean {
  if (index === line.length) return !sky.cells.some(isColor);
  const { col, color } = line[index];
  if (!sky.isOpen(col)) return false;
  sky.release(col, color);
  const isCleared = clearsFrom(sky, line, index + 1);
  sky.undo();
  return isCleared;
}
