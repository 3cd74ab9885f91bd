import type { ReadonlyBoard } from '../../engine/board/board';
import { clamp } from '../../engine/range';
import type { Appearance } from '../paint/appearance';
import type { Rect, Size } from '../paint/geometry';
import type { Viewport } from '../board/viewport';

/** Where the panel stands: beside the board, or in a small window as a strip under it. */
export interface PanelLayout {
  readonly panel: Rect;
  readonly isBeside: boolean;
}

/** The least window that gets the panel beside the board. */
const WIDE = { width: 60, height: 20 };
const NARROWEST_PANEL = 20;
const WIDEST_PANEL = 34;
const TALLEST_PANEL = 32;
const STRIP_HEIGHT = 5;
/** The lines that a board keeps, however much there is to say under it. */
const LEAST_BOARD = 4;

/** The room for the smallest pieces to wait in, above a board or left of it. */
const WAITING = { top: 1, left: 4 };

/** Places a board in the viewport, and returns the rest. A result needs a higher strip than play. */
export function layOut(
  window: Size & { readonly look?: Appearance },
  viewport: Viewport,
  board: ReadonlyBoard,
  hasResult = false,
): PanelLayout {
  const { width, height } = window;
  const isBeside = width >= WIDE.width && height >= WIDE.height;
  const strip = hasResult ? clamp(height - LEAST_BOARD, STRIP_HEIGHT, 12) : STRIP_HEIGHT;
  const room = isBeside
    ? { width: width - NARROWEST_PANEL, height }
    : { width, height: height - strip };
  const top = viewport.waitingEdge === 'top' ? WAITING.top : 0;
  const left = viewport.waitingEdge === 'left' ? WAITING.left : 0;
  const inner = { width: room.width - left, height: room.height - top };
  viewport.fit(board, inner, window.look?.isPainted);
  viewport.floor = room.height;
  const size = { width: left + viewport.rect.width, height: top + viewport.rect.height };
  const y = top + ((room.height - size.height) >> 1);
  if (!isBeside) {
    viewport.origin = { x: left + ((width - size.width) >> 1), y };
    return { isBeside, panel: { x: 0, y: room.height, width, height: strip } };
  }

  const panelWidth = clamp(width - size.width - 2, NARROWEST_PANEL, WIDEST_PANEL);
  const spare = width - size.width - panelWidth;
  // With little to spare, the panel takes the window's edge; with more, both float in the middle.
  const isFloating = spare >= 16 && height > WIDE.height + 6;
  const gap = isFloating ? Math.min(8, spare >> 2) : spare - (spare >> 1);
  const x = isFloating ? (spare - gap) >> 1 : spare >> 1;
  const panelHeight = isFloating ? Math.min(height - 2, TALLEST_PANEL) : height;
  viewport.origin = { x: left + x, y };
  return {
    isBeside,
    panel: {
      x: x + size.width + gap,
      y: (height - panelHeight) >> 1,
      width: panelWidth,
      height: panelHeight,
    },
  };
}
