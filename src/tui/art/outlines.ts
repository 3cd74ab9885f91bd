import type { Shape } from '../../engine/view/art';
import type { Canvas } from '../paint/canvas';
import { sampleRamp, type Ramp } from '../paint/color';
import { symbolPoint, type Rect } from '../paint/geometry';

/** A piece, for where blocks or colours are lacking, or a small one that is not there yet. */
export interface OutlinedPiece {
  readonly shape: Shape;
  readonly ramp: Ramp;
  readonly symbol: string;
  readonly state?: 'white' | 'ghost' | 'lit' | 'coming';
  readonly scale?: number;
}

/** The brackets around an item's symbol. Other pieces get round ones. */
const BRACKETS: Partial<Record<Shape, string>> = {
  bomb: '{}',
  pinwheel: '{}',
  present: '[]',
  humbug: '[]',
};

/** Draws a piece in text, at the nearest whole character. */
export function drawOutlined(canvas: Canvas, rect: Rect, piece: OutlinedPiece): void {
  const { depth, isAscii, isPainted, theme } = canvas.look;
  const { shape, ramp, symbol, state, scale = 1 } = piece;
  const { width, height } = rect;
  const { x, y } = symbolPoint(rect);
  const ink = sampleRamp(ramp, theme === 'light' ? 0.3 : 0.55);
  const inverse = depth === 'none' && (state === 'white' || state === 'lit');
  const style = { ink, bold: true, inverse };
  const [left, right] = BRACKETS[shape] ?? (isPainted ? '❨❩' : '()');
  if (scale < 1 || state === 'ghost') {
    const ends = state === 'ghost' && width > 2 ? ':' : '';
    const isAlike = width < 3 && depth === 'none' && !isAscii;
    canvas.text(x - ends.length, y, ends + (isAlike ? '·' : symbol.toLowerCase()) + ends, { ink });
  } else if (width < 3) {
    // With no room for an outline, a piece is filled in, unless it is lit.
    const isFilled = depth !== 'none' && state !== 'lit';
    canvas.text(x, y, `${symbol} `, isFilled ? { ink, paper: ramp[0], inverse: true } : style);
  } else if (height < 3) {
    canvas.text(x - 1, y, left + symbol + right, style);
    if (height === 2 && shape === 'balloon') canvas.text(x, y + 1, "'", { ink });
  } else {
    const half = height > 3 ? 2 : 1;
    const [rim, air] = ['-'.repeat(half - 1), ' '.repeat(half)];
    canvas.text(x - half, y - 1, `.${rim}-${rim}.`, style);
    canvas.text(x - half - 1, y, left + air + symbol + air + right, style);
    canvas.text(x - half, y + 1, `\`${rim}${shape === 'balloon' ? 'v' : '-'}${rim}'`, style);
  }
}
