import { EMPTY } from '../../../engine/board/board';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';
import { drawPicture } from '../../art/picture';
import type { Canvas } from '../../paint/canvas';
import { cellOfHeight, type Rect } from '../../paint/geometry';
import type { Block } from '../../widgets/stack';
import { ART } from './sky';

/** The painted part of a sky, as large as fits an area. */
export function thumbnailBlock(canvas: Canvas, area: Rect, { board }: Puzzle): Block {
  const rows = usedPart(board, (row) => row);
  const columns = usedPart([...board[0].keys()], (col) => board.map((row) => row[col]));
  const picture = rows.map((row) => columns.map((col) => row[col]));
  const fits = (lines: number): boolean =>
    rows.length * lines <= area.height && columns.length * cellOfHeight(lines).width <= area.width;
  const lines = [3, 2].find(fits) ?? 1;
  const draw = (y: number): void => {
    if (rows.length > 0) drawPicture(canvas, { ...area, y }, { ...ART, picture }, lines);
  };
  return { height: Math.max(0, area.height), draw };
}

/** Some rows or columns, without the empty ones at either end. */
function usedPart<T>(lines: readonly T[], piecesOf: (line: T) => readonly number[]): T[] {
  const isUsed = (line: T): boolean => piecesOf(line).some((piece) => piece !== EMPTY);
  return lines.slice(lines.findIndex(isUsed), lines.findLastIndex(isUsed) + 1);
}
