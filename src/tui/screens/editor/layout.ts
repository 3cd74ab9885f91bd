import { LONGEST_QUEUE, type Puzzle } from '../../../games/balloons/puzzle/rules';
import type { Viewport } from '../../board/viewport';
import type { Canvas } from '../../paint/canvas';
import { centered, type Rect, type Size } from '../../paint/geometry';

/** The least window that has room for every tool. */
export const SMALLEST: Size = { width: 64, height: 20 };
export const BRUSHES_PER_ROW = 6;
const SLOTS: readonly Size[] = [
  { width: 7, height: 3 },
  { width: 5, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];
/** From this width on, small brushes have a column between them. */
const AIRY_WIDTH = 80;
const ROOMY: Size = { width: 110, height: 34 };

/** Where the parts of the editor stand. */
export interface EditorLayout {
  readonly panel: Rect;
  /** The size of a brush in the panel. */
  readonly brush: Size;
  /** A line of advice, and the buttons under it. */
  readonly footer: Rect;
  /** The queue's heading, and its places. */
  readonly tray: Rect;
  /** A place for each balloon of the queue, and one for the next. */
  readonly slots: readonly Rect[];
}

/** Places the sky in the viewport, and returns the rest. */
export function layOutEditor(
  window: Canvas,
  viewport: Viewport,
  { board, next }: Puzzle,
  footerLines: number,
): EditorLayout {
  const isRoomy = window.width >= ROOMY.width && window.height >= ROOMY.height;
  const height = window.height - footerLines;
  const brush = SLOTS[isRoomy ? 0 : height >= 19 ? 1 : 2];
  const tileWidth = SLOTS[isRoomy ? 0 : 1].width + (!isRoomy && window.width >= AIRY_WIDTH ? 1 : 0);
  const panelWidth = BRUSHES_PER_ROW * tileWidth + (isRoomy ? 4 : 2);
  const width = window.width - panelWidth;

  const count = Math.min(next.length + 1, LONGEST_QUEUE);
  const slot =
    SLOTS.find((size) => size.height <= brush.height && count * size.width <= width - 2) ??
    SLOTS[SLOTS.length - 1];
  const perRow = Math.floor((width - 2) / slot.width);
  // The tray keeps its height and its left edge, so that nothing slides away under the mouse.
  const trayHeight = 1 + Math.max(2, brush.height);
  const tray = { x: 0, y: height - trayHeight, width, height: trayHeight };
  const slots = Array.from({ length: count }, (_, index) => ({
    x: 1 + (index % perRow) * slot.width,
    y: tray.y + 1 + Math.floor(index / perRow),
    ...slot,
  }));

  const room = { x: 0, y: 1, width, height: tray.y - 1 };
  viewport.fit(board, room, window.look.isPainted);
  viewport.origin = centered(room, viewport.rect);
  return {
    panel: { x: width, y: 0, width: panelWidth, height },
    brush,
    footer: { x: 0, y: height, width: window.width, height: footerLines },
    tray,
    slots,
  };
}
