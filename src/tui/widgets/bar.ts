import { clamp } from '../../engine/range';
import type { Canvas } from '../paint/canvas';
import type { Rect } from '../paint/geometry';

/** A bar that fills by eighths of a character, and turns green when it is full. */
export function drawBar(canvas: Canvas, { x, y, width }: Rect, share: number): void {
  const { palette, isPainted } = canvas.look;
  const ink = share >= 1 ? palette.good : palette.accent;
  for (let col = 0; col < width; col++) {
    const eighths = Math.floor(8 * clamp(share * width - col));
    if (!isPainted) canvas.text(x + col, y, eighths === 8 ? '━' : '·', { ink });
    else {
      canvas.text(x + col, y, ' ▏▎▍▌▋▊▉ '[eighths], {
        ink,
        paper: eighths === 8 ? ink : palette.raised,
      });
    }
  }
}
