import { bigWidth, drawBigText } from '../paint/big-text';
import type { Canvas } from '../paint/canvas';
import { sampleRamp } from '../paint/color';
import { centered, type Point, type Rect } from '../paint/geometry';
import { rampFor } from './pieces';

/** The colours of a title's letters, in turn. */
export const TITLE_COLORS = [1, 4, 2, 3];

/** Writes a title with each letter in another colour. */
export function drawRainbow(canvas: Canvas, { x, y }: Point, text: string): void {
  let letters = 0;
  Array.from(text).forEach((letter, index) => {
    if (letter === ' ') return;
    const ramp = rampFor(TITLE_COLORS[letters++ % TITLE_COLORS.length], canvas.look);
    canvas.text(x + index, y, letter, {
      ink: sampleRamp(ramp, canvas.look.theme === 'light' ? 0.2 : 0.6),
      bold: true,
    });
  });
}

/** Writes the title across the top of an area, as large as it can. Returns the lines that it took. */
export function drawLogo(canvas: Canvas, area: Rect, title: string): number {
  const { look } = canvas;
  const text = title.toUpperCase();
  const width = bigWidth(text);
  if (look.isAscii || width > area.width || area.height < 20) {
    const spaced = area.width > 2 * text.length ? Array.from(text).join(' ') : text;
    drawRainbow(
      canvas,
      centered({ ...area, height: 1 }, { width: spaced.length, height: 1 }),
      spaced,
    );
    return 1;
  }
  drawBigText(canvas, centered({ ...area, height: 4 }, { width, height: 4 }), text, (index) => {
    const ramp = rampFor(TITLE_COLORS[index % TITLE_COLORS.length], look);
    return [0.8, 0.6, 0.5, 0.3].map((tone) => sampleRamp(ramp, tone));
  });
  return 4;
}
