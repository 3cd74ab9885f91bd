import type { Shape } from '../../engine/view/art';

/** What a pixel of a large piece shows. A pixel is half a character cell, so about square. */
export type Pixel = 'none' | 'body' | 'edge' | 'shine';

/** Whether a point, with x and y from -1 to 1 and y downward, is within the shape. */
type Outline = (x: number, y: number) => boolean;

const round: Outline = (x, y) => x * x + y * y <= 1;

/** The right half of a star: its tip, its arm and its leg. */
const star: Outline = (x, y) =>
  (y < 0.3 && x < 0.45 * (y + 1.1)) ||
  (y > -0.45 && y < 0.4 && x < 0.65 - y) ||
  (y > 0.2 && x < 0.35 + 0.6 * y && x > 1.3 * y - 0.7);

const OUTLINES: Record<string, Outline> = {
  balloon: round,
  ball: round,
  bubble: round,
  drop: (x, y) => (y > 0 ? round(x, y) : Math.abs(x) <= 1.15 + 1.1 * y),
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.01,
  triangle: (x, y) => Math.abs(x) <= (y + 1.25) / 2,
  square: () => true,
  star: (x, y) => star(Math.abs(x), y),
};

const GLOSSY: readonly Shape[] = ['balloon', 'bubble'];

const cache = new Map<string, Pixel[][]>();

/** The pixels of a shape that is `width` cells wide and `height` cells high. */
export function pixelsOf(shape: Shape, width: number, height: number): Pixel[][] {
  const key = `${shape} ${width} ${height}`;
  const pixels = cache.get(key) ?? render(shape, width, height);
  cache.set(key, pixels);
  return pixels;
}

function render(shape: Shape, width: number, height: number): Pixel[][] {
  // The last row of pixels is the gap to the next piece, where a balloon has its knot.
  const rows = 2 * height - 1;
  const isBody = (col: number, row: number): boolean => {
    const [x, y] = [(2 * col + 1) / width - 1, (2 * row + 1) / rows - 1];
    return Math.abs(x) < 1 && Math.abs(y) < 1 && OUTLINES[shape](x, y);
  };
  const shineAt = Math.floor(width / 4);
  const pixelAt = (col: number, row: number): Pixel => {
    if (shape === 'balloon' && row === rows && col === width >> 1) return 'edge';
    if (!isBody(col, row)) return 'none';
    if (GLOSSY.includes(shape) && col === shineAt && row === shineAt) return 'shine';
    const isInner =
      isBody(col - 1, row) && isBody(col + 1, row) && isBody(col, row - 1) && isBody(col, row + 1);
    return isInner ? 'body' : 'edge';
  };
  return Array.from({ length: 2 * height }, (_, row) =>
    Array.from({ length: width }, (_, col) => pixelAt(col, row)),
  );
}
