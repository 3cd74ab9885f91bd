import { drawStar } from '../art/pieces';
import type { Canvas } from '../paint/canvas';
import { cellOfHeight, centerOf, type Rect } from '../paint/geometry';
import { drawLabel } from '../board/bursts';
import type { ResultCard } from './result-card';

/** Sets a result's stars and headline on a board that has been cleared, as large as they fit. */
export function drawWinBanner(
  canvas: Canvas,
  board: Rect,
  room: Rect,
  { headline, stars = [] }: ResultCard,
): void {
  const { accent, background } = canvas.look.palette;
  const { x } = centerOf(board);
  const fitting = Math.floor((2 * Math.min(x, room.width - x)) / Math.max(1, stars.length) / 2) - 1;
  const lines =
    canvas.look.isPainted && stars.length > 0
      ? Math.min(fitting, Math.floor(room.height / 4), 9)
      : 0;
  const cell = cellOfHeight(lines);
  const y = Math.floor(room.height * 0.38 - lines / 2);
  stars.forEach((kind, index) => {
    const out = index - (stars.length - 1) / 2;
    if (lines > 2) {
      drawStar(
        canvas,
        { x: Math.round(x + (out - 0.5) * cell.width), y: y - (out === 0 ? 1 : 0), ...cell },
        kind,
      );
    }
  });
  drawLabel(
    canvas,
    room,
    { x, y: y + lines + 1 },
    Array.from(headline.text.toUpperCase()).join(' '),
    { ink: background, paper: accent },
  );
}
