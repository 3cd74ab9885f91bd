import { COLORS } from '../../../engine/board/board';
import { MAIN_GAME } from '../../../games';
import { drawPiece, drawString } from '../../art/pieces';
import type { Canvas } from '../../paint/canvas';
import { cellOfHeight, centered, type Rect } from '../../paint/geometry';

/** Draws a player's balloon, whose colour goes by their name, at the top of an area. Its string fills the rest. */
export function drawBalloonOf(canvas: Canvas, area: Rect, name: string, lines: number): void {
  const cell = { ...centered(area, cellOfHeight(lines)), y: area.y };
  const sum = Buffer.from(name).reduce((total, byte) => total + byte, 0);
  drawString(canvas, cell, area.height - lines);
  drawPiece(canvas, cell, { piece: COLORS[sum % COLORS.length] }, MAIN_GAME.view.art);
}
