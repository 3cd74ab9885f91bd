import { dropControls } from '../../engine/text/words';
import { widthOf } from '../../layout/columns';
import type { Look } from './look';

/** How a character is drawn. Without a background, it keeps the one that is there. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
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

const DEFAULT_COLOR = 0x1ff;
const [BOLD, INVERSE] = [1 << 18, 8 << 18];

/** Whether a point lies in a rectangle. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** One frame: what is to be shown, and what a click at each place does. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  /** Row by row. The second half of a wide character is empty. */
  readonly chars: string[];
  /** Row by row, each packed as blessed packs it: flags, then 9 bits of ink and 9 of background. */
  readonly styles: Int32Array;
  private readonly targets: { rect: Rect; run: () => void }[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Look,
    /** Where the mouse is, if it has been seen. */
    readonly pointer?: Point,
  ) {
    this.chars = new Array<string>(width * height).fill(' ');
    this.styles = new Int32Array(width * height).fill(
      (DEFAULT_COLOR << 9) | (look.palette.background ?? DEFAULT_COLOR),
    );
  }

  /** Writes one line of text, which is never taken for markup. Returns the x after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    let at = x;
    let last = x;
    for (const typed of dropControls(text)) {
      const char = (this.look.isAscii ? ASCII[typed] : undefined) ?? typed;
      const columns = widthOf(char);
      if (columns === 0 && at > x) {
        this.put(last, y, this.chars[y * this.width + last] + char, style);
      }
      if (columns === 0) continue;
      if (at + columns <= this.width) this.put(at, y, char, style);
      if (columns === 2) this.put(at + 1, y, '', style);
      last = at;
      at += columns;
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
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const index = y * this.width + x;
    const {
      fg = this.look.palette.text ?? DEFAULT_COLOR,
      bg = this.styles[index] & DEFAULT_COLOR,
    } = style;
    const ink = (style.bold ? BOLD : 0) | (style.inverse ? INVERSE : 0) | (fg << 9);
    this.chars[index] = char;
    // A blank has no ink, which spares the terminal many changes of colour.
    this.styles[index] = (char === ' ' && !style.inverse ? DEFAULT_COLOR << 9 : ink) | bg;
  }
}
