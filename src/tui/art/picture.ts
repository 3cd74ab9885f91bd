import { EMPTY } from '../../engine/board/board';
import type { Art } from '../../engine/view/art';
import { clamp } from '../../engine/range';
import type { Canvas } from '../paint/canvas';
import { cellOfHeight, centered, type Rect } from '../paint/geometry';
import { drawPiece } from './pieces';

/** Draws as much of a game's picture as fits an area: its bottom rows, around the middle. */
export function drawPicture(canvas: Canvas, area: Rect, art: Art, minLines: number): void {
  // Pieces that differ by outline need more lines than round ones.
  const lines = art.shapes.length > 1 ? clamp(area.height, minLines, 4) : minLines;
  const cell = cellOfHeight(lines);
  const { picture } = art;
  const rows = Math.min(picture.length, Math.floor(area.height / cell.height));
  const cols = Math.min(picture[0].length, Math.floor(area.width / cell.width));
  const { x, y } = centered(area, { width: cols * cell.width, height: rows * cell.height });
  const first = (picture[0].length - cols) >> 1;
  picture
    .slice(art.hasLaunchRow ? 0 : picture.length - rows)
    .slice(0, rows)
    .forEach((pieces, row) =>
      pieces.slice(first, first + cols).forEach((piece, col) => {
        if (piece !== EMPTY) {
          drawPiece(
            canvas,
            { ...cell, x: x + col * cell.width, y: y + row * cell.height },
            { piece },
            art,
          );
        }
      }),
    );
}
