import { COLORS } from '../../../engine/board/board';
import { MAIN_GAME } from '../../../games';
import { drawPiece, drawString } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import { cellOfHeight, centered, type Rect } from '../../paint/geometry';
import type { Block } from '../../widgets/stack';

/** A player's balloon, whose colour goes by their name, of so many lines and with its string below. */
export function balloonBlock(
  canvas: Canvas,
  area: Rect,
  name: string,
  lines: number,
  stringLines = 2,
): Block {
  const sum = Buffer.from(name).reduce((total, byte) => total + byte, 0);
  return {
    height: lines + stringLines,
    dropOrder: 2,
    draw: (y) => {
      const cell = { ...centered(area, cellOfHeight(lines)), y };
      drawString(canvas, cell, stringLines);
      drawPiece(canvas, cell, { piece: COLORS[sum % COLORS.length] }, MAIN_GAME.view.art);
    },
  };
}
