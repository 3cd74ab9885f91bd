import { isColor } from '../../src/engine/board/board';
import type { Puzzle } from '../../src/games/balloons/puzzle/rules';

/** Equal for puzzles that differ only in colours, by mirroring, or in the empty rows below. */
export function likeness({ board, next }: Puzzle): string {
  const rows = board.slice(0, board.findLastIndex((row) => row.some(Boolean)) + 1);
  const views = [rows, rows.map((row) => row.toReversed())].map((view) => {
    const order = [...new Set([...next, ...view.flat()].filter(isColor))];
    const rename = (piece: number): number => (isColor(piece) ? order.indexOf(piece) + 1 : piece);
    return [next, ...view].map((row) => row.map(rename).join()).join('/');
  });
  return views.sort()[0];
}
