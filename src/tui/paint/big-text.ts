import type { Canvas } from './canvas';
import { type Color, type Ramp, sampleRamp } from './color';
import type { Point } from './geometry';

/** Each character as rows of pixels, separated by slashes. A pixel is half a character. */
const FONT: Partial<Record<string, string>> = {
  0: '###/# #/# #/# #/###',
  1: '## / # / # / # /###',
  2: '###/  #/###/#  /###',
  3: '###/  #/ ##/  #/###',
  4: '# #/# #/###/  #/  #',
  5: '###/#  /###/  #/###',
  6: '###/#  /###/# #/###',
  7: '###/  #/  #/  #/  #',
  8: '###/# #/###/# #/###',
  9: '###/# #/###/  #/###',
  '-': '  /  /##/  /  ',
  ' ': ' ',
  B: '##### /##  ##/##  ##/##### /##  ##/##  ##/##### ',
  A: ' #### /##  ##/##  ##/######/##  ##/##  ##/##  ##',
  L: '##   /##   /##   /##   /##   /##   /#####',
  O: ' #### /##  ##/##  ##/##  ##/##  ##/##  ##/ #### ',
  N: '##  ##/### ##/######/## ###/##  ##/##  ##/##  ##',
  S: ' #####/##    /##    / #### /    ##/    ##/##### ',
  H: '##  ##/##  ##/##  ##/######/##  ##/##  ##/##  ##',
};

function rowsOf(char: string): string[] {
  return (FONT[char] ?? ' ').split('/');
}

/** The columns that a text takes in large letters. */
export function bigWidth(text: string): number {
  return Array.from(text).reduce((sum, char) => sum + rowsOf(char)[0].length + 1, -1);
}

/** Writes digits three lines high, or the title's letters four, each shaded down its own ramp. */
export function drawBigText(
  canvas: Canvas,
  at: Point,
  text: string,
  rampAt: (index: number) => Ramp,
): void {
  let left = at.x;
  Array.from(text).forEach((char, index) => {
    const rows = rowsOf(char);
    const colorAt = (x: number, y: number): Color | undefined =>
      rows.at(y)?.[x] === '#' ? sampleRamp(rampAt(index), y / (rows.length - 1)) : undefined;
    for (let y = 0; y < rows.length; y += 2) {
      for (let x = 0; x < rows[0].length; x++) {
        putPixels(canvas, canvas.indexOf(left + x, at.y + y / 2), colorAt(x, y), colorAt(x, y + 1));
      }
    }
    left += rows[0].length + 1;
  });
}

/** The upper pixel is paper wherever it can be, since some terminals leave a hairline above a glyph. */
function putPixels(canvas: Canvas, index: number, upper?: Color, lower?: Color): void {
  const color = upper ?? lower;
  if (color === undefined || index < 0) return;
  const ground = canvas.ground[index];
  if (canvas.look.isPainted) canvas.put(index, '▄', lower ?? ground, upper ?? ground, ground);
  else {
    canvas.put(index, upper === undefined ? '▄' : lower === undefined ? '▀' : '█', color, ground);
  }
}

/** Draws rows of pixels, two to a line. A character without an ink leaves its pixel clear. */
export function drawPixels(
  canvas: Canvas,
  { x, y }: Point,
  rows: readonly string[],
  inks: Partial<Record<string, Color>>,
): void {
  for (let row = 0; row < rows.length; row += 2) {
    const [upper, lower = ''] = rows.slice(row);
    for (let col = 0; col < Math.max(upper.length, lower.length); col++) {
      putPixels(canvas, canvas.indexOf(x + col, y + row / 2), inks[upper[col]], inks[lower[col]]);
    }
  }
}
