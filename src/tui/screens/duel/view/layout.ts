import type { ReadonlyBoard } from '../../../../engine/board/board';
import { BOTH_SEATS, type Seat } from '../../../../engine/match/versus';
import { clamp } from '../../../../engine/range';
import type { Viewport } from '../../../board/viewport';
import type { Appearance } from '../../../paint/appearance';
import type { Rect, Size } from '../../../paint/geometry';

const NARROWEST_PANEL = 16;
const USUAL_PANEL = 20;
const WIDEST_PANEL = 28;
const TALLEST_PANEL = 34;
const LOWEST_WINDOW = 14;

/** The least window that shows both skies whole, with a line under them. */
export function smallestWindow({ rows, cols }: { rows: number; cols: number }): Size {
  return { width: 4 * cols + NARROWEST_PANEL, height: Math.max(LOWEST_WINDOW, rows + 1) };
}

/** Places the skies, as large as they fit, on either side of the panel, which it returns. */
export function layOutSkies(
  window: Size & { readonly look?: Appearance },
  viewports: Readonly<Record<Seat, Viewport>>,
  board: ReadonlyBoard,
): Rect {
  const least = clamp(window.width - 6 * board[0].length, NARROWEST_PANEL, USUAL_PANEL);
  const room = { width: (window.width - least) >> 1, height: window.height - 1 };
  for (const side of BOTH_SEATS) viewports[side].fit(board, room, window.look?.isPainted);
  const sky = viewports.a.rect;
  const spare = window.width - 2 * sky.width;
  const width = clamp(spare - 8, Math.min(spare, USUAL_PANEL), WIDEST_PANEL);
  const gap = Math.min(4, (spare - width) >> 2);
  const height = Math.min(window.height, Math.max(TALLEST_PANEL, sky.height));
  const x = (window.width - width) >> 1;
  // The first spare line goes to the balloons that wait below, and the next to the coming row.
  const y = (window.height - sky.height) >> 1;
  viewports.a.origin = { x: x - gap - sky.width, y };
  viewports.b.origin = { x: x + width + gap, y };
  return { x, y: (window.height - height) >> 1, width, height };
}
