import { dropControls } from '../../engine/words';
import { columnsOf, widthOf } from '../../play/columns';
import type { Look } from './look';

/** How a character is drawn. Without a background, it keeps the one that is there. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** One position of the screen. The second half of a wide character holds no character. */
export interface Spot extends Style {
  readonly char: string;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

const ASCII: Partial<Record<string, string>> = {
  ...{ '─': '-', '│': '|', '╭': '+', '╮': '+', '╰': '+', '╯': '+', '·': '.', '•': ':', '…': '~' },
  ...{ '←': '<', '→': '>', '↑': '^', '↓': 'v', '»': '>', '«': '<' },
};

/** Whether a point lies in a rectangle. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** One frame: what is to be shown, and what a click at each place does. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  private readonly spots: Spot[];
  private readonly targets: { rect: Rect; run: () => void }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Look,
    /** Where the mouse is, if it has been seen. */
    readonly pointer?: Point,
  ) {
    this.spots = new Array<Spot>(width * height).fill({ char: ' ', bg: look.palette.background });
  }

  at(x: number, y: number): Spot | undefined {
    return contains(this, { x, y }) ? this.spots[y * this.width + x] : undefined;
  }

  /** Writes one line of text, which is never taken for markup. Returns the x after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    let [at, last] = [x, x];
    for (const typed of dropControls(text)) {
      const char = (this.look.isAscii ? ASCII[typed] : undefined) ?? typed;
      const columns = columnsOf(char);
      if (columns === 0 && at > x) this.put(last, y, (this.at(last, y)?.char ?? '') + char, style);
      if (columns === 0) continue;
      if (at + columns <= this.width) this.put(at, y, char, style);
      if (columns === 2) this.put(at + 1, y, '', style);
      [last, at] = [at, at + columns];
    }
    return at;
  }

  /** Writes a line of text in the middle of a stretch of columns. */
  center(area: Pick<Rect, 'x' | 'width'>, y: number, text: string, style?: Style): void {
    this.text(area.x + Math.max(0, (area.width - widthOf(text)) >> 1), y, text, style);
  }

  /** Blanks a rectangle. */
  fill({ x, y, width, height }: Rect, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let col = x; col < x + width; col++) this.put(col, row, ' ', style);
    }
  }

  /** Draws a border along the inside of a rectangle's edge. */
  frame({ x, y, width, height }: Rect, style: Style): void {
    const line = '─'.repeat(Math.max(0, width - 2));
    this.text(x, y, `╭${line}╮`, style);
    this.text(x, y + height - 1, `╰${line}╯`, style);
    for (let row = y + 1; row < y + height - 1; row++) {
      for (const col of [x, x + width - 1]) this.text(col, row, '│', style);
    }
  }

  /** Makes a rectangle clickable; true if the mouse is over it. */
  onClick(rect: Rect, run: () => void): boolean {
    this.targets.push({ rect, run });
    return this.pointer !== undefined && contains(rect, this.pointer);
  }

  /** What a click at a point does, if anything. */
  targetAt(point: Point): (() => void) | undefined {
    return this.targets.findLast(({ rect }) => contains(rect, point))?.run;
  }

  private put(x: number, y: number, char: string, style: Style): void {
    const under = this.at(x, y);
    if (!under) return;
    const { fg = this.look.palette.text, bg = under.bg, bold, inverse } = style;
    // A blank has no ink, which spares the terminal many changes of colour.
    const isBlank = char === ' ' && !inverse;
    this.spots[y * this.width + x] = isBlank ? { char, bg } : { char, fg, bg, bold, inverse };
  }
}
