import type { ReadonlyBoard } from '../../../engine/board/board';
import type { Viewport } from '../../board/viewport';
import type { Canvas } from '../../paint/canvas';
import type { Rect, Size } from '../../paint/geometry';

const NARROWEST_PANEL = 20;
const WIDEST_PANEL = 30;
const TALLEST_PANEL = 32;
/** The lines above the sky for the coming row, and under it for the hand. */
const ABOVE = 2;
const BELOW = 2;

/** The least window that shows a sky between its panels, and a shop's cards. */
export const SMALLEST_WINDOW: Size = { width: 75, height: 20 };

/** Where the parts around a sky stand. The last line of the window is left for the keys. */
export interface SkyLayout {
  readonly charms: Rect;
  readonly score: Rect;
  readonly hand: Rect;
}

/** Places the sky, as large as it fits, with the hand under it and a panel at each side. */
export function layOutSky(canvas: Canvas, viewport: Viewport, board: ReadonlyBoard): SkyLayout {
  const { width } = canvas;
  const height = canvas.height - 1;
  const below = height > 32 ? 2 * BELOW : BELOW;
  viewport.waitingEdge = 'top';
  viewport.fit(
    board,
    { width: width - 2 * NARROWEST_PANEL - 2, height: height - ABOVE - below },
    canvas.look.isPainted,
  );
  const sky = viewport.rect;
  const y = ABOVE + ((height - ABOVE - below - sky.height) >> 1);
  viewport.origin = { x: (width - sky.width) >> 1, y };
  viewport.floor = y + sky.height;

  const { x } = viewport.origin;
  const side = Math.min(WIDEST_PANEL, x - 1);
  const gap = Math.min(4, x - side);
  const tall = Math.min(height, TALLEST_PANEL);
  const top = (height - tall) >> 1;
  const right = x + sky.width + gap;
  return {
    charms: { x: x - gap - side, y: top, width: side, height: tall },
    score: { x: right, y: top, width: Math.min(WIDEST_PANEL, width - right), height: tall },
    hand: { x, y: y + sky.height, width: sky.width, height: below },
  };
}
