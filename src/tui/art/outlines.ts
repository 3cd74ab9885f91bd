import type { Shape } from '../../engine/view/art';
import type { Canvas } from '../paint/canvas';
import { along, type Ramp } from '../paint/color';
import type { Rect } from '../paint/geometry';

/** A piece, for where it is too small to paint, or blocks or colours are lacking. */
export interface Outlined {
  readonly shape: Shape;
  readonly ramp: Ramp;
  readonly mark: string;
  readonly finish?: 'white' | 'ghost' | 'lit';
  readonly scale?: number;
}

/** The top, the sides and the bottom of each outline, as left end, filling, and right end. */
type Strokes = readonly [top: string, side: string, bottom: string];

const ROUND: Strokes = ['╭─╮', '│ │', '╰─╯'];
const ROUND_ASCII: Strokes = ['.-.', '( )', "`-'"];
const BOXED: Strokes = ['+-+', '| |', '+-+'];
const ITEMS: readonly Shape[] = ['bomb', 'present', 'pinwheel', 'humbug'];

/** Draws a piece in text, at the nearest whole character. */
export function drawOutlined(canvas: Canvas, rect: Rect, piece: Outlined): void {
  const { look } = canvas;
  const { shape, ramp, mark, finish, scale = 1 } = piece;
  const [x, y] = [Math.round(rect.x), Math.round(rect.y)];
  const { width, height } = rect;
  const middle = { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
  const ink = along(ramp, 0.5);
  const hasColor = look.depth !== 'none';
  const inverse = !hasColor && (finish === 'white' || finish === 'lit');
  if (scale < 1 || finish === 'ghost') {
    const ends = finish === 'ghost' && width > 2 ? ':' : '';
    const sign = width < 3 && !look.isAscii && !hasColor ? '·' : mark.toLowerCase();
    canvas.text(middle.x - ends.length, middle.y, ends + sign + ends, { ink });
    return;
  }
  const isItem = ITEMS.includes(shape);
  const filled =
    hasColor && ramp.length > 1
      ? { ink: ramp[0], paper: ink }
      : { ink, inverse: inverse || hasColor };
  if (width < 3) {
    canvas.text(x, y, `${mark} `, { ...filled, bold: true });
    return;
  }
  const style = { ink, bold: true, inverse };
  if (height === 1) canvas.text(middle.x - 1, y, isItem ? '{ }' : '( )', style);
  else {
    const [top, side, bottom] = isItem ? BOXED : look.isAscii ? ROUND_ASCII : ROUND;
    const first = height === 2 && look.isAscii && !isItem ? '/ \\' : top;
    const last = height === 2 && look.isAscii && !isItem ? '\\_/' : bottom;
    for (let line = 0; line < height; line++) {
      const isEnd = line === 0 || line === height - 1;
      const [left, filling, right] = line === 0 ? first : isEnd ? last : side;
      const margin = height > 2 && isEnd && look.isAscii && !isItem ? 1 : 0;
      const gap = height > 2 ? 1 + margin : 0;
      canvas.text(x + gap, y + line, left + filling.repeat(width - 2 - 2 * gap) + right, style);
    }
    if (shape === 'balloon') canvas.text(middle.x, y + height - 1, look.isAscii ? 'v' : '┬', style);
  }
  canvas.text(middle.x, middle.y, mark, style);
}
