import { cellsOf, widthOf } from '../../layout/columns';
import { BOLD, type CellGrid, INVERSE } from '../terminal/cell-grid';
import type { Appearance } from './appearance';
import { type Color, mix } from './color';
import { contains, overlapOf, type Point, type Rect } from './geometry';

/** How text is drawn. Without a paper, it stands on whatever is behind it. */
export interface Style {
  readonly ink?: Color;
  readonly paper?: Color;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** Something that a click does. */
export interface ClickTarget {
  readonly rect: Rect;
  readonly run: () => void;
}

const ASCII = new Map(
  [
    '─-',
    '│|',
    '╭+',
    '╮+',
    '╰+',
    '╯+',
    '·.',
    '•o',
    '…~',
    '←<',
    '→>',
    '↑^',
    '↓v',
    '»>',
    '«<',
    '×x',
    '★*',
    '☆.',
    '━=',
    '●O',
    '○.',
    '°o',
    '✓+',
    '♦#',
    '▲^',
  ].map((pair) => [pair[0], pair[1]]),
);

/**
 * One frame: what is to be shown, and what a click at each place does. It is used over and over.
 * Code that runs every frame adds no key after a leading spread: on Node 20 each such object gets a
 * hidden class of its own, and those grew the process by 20 MB.
 */
export class Canvas implements Rect, CellGrid {
  readonly x = 0;
  readonly y = 0;
  readonly chars: string[];
  readonly ink: Int32Array;
  readonly paper: Int32Array;
  readonly flags: Uint8Array;
  /** The main colour of each cell, which is the background for whatever is drawn over it. */
  readonly ground: Int32Array;
  /** Where the mouse is, if it has been seen. */
  pointer: Point | undefined;
  private bounds: Rect;
  private targets: ClickTarget[] = [];
  private readonly backdrops = new Map<string, Canvas>();

  constructor(
    readonly width: number,
    readonly height: number,
    readonly look: Appearance,
  ) {
    const size = width * height;
    this.chars = new Array<string>(size).fill(' ');
    [this.ink, this.paper, this.ground] = [0, 1, 2].map(() =>
      new Int32Array(size).fill(look.palette.background),
    );
    this.flags = new Uint8Array(size);
    this.bounds = { x: 0, y: 0, width, height };
  }

  /** Begins a frame with a backdrop. That is painted once for each key, and copied after that. */
  begin(key: string, paint: (backdrop: Canvas) => void): void {
    let backdrop = this.backdrops.get(key);
    if (!backdrop) {
      // Two are enough for going to a page and back.
      if (this.backdrops.size > 1) this.backdrops.clear();
      this.backdrops.set(key, (backdrop = new Canvas(this.width, this.height, this.look)));
      paint(backdrop);
    }
    const { chars } = backdrop;
    for (let index = 0; index < chars.length; index++) this.chars[index] = chars[index];
    for (const layer of ['ink', 'paper', 'ground', 'flags'] as const) {
      this[layer].set(backdrop[layer]);
    }
    this.targets = [];
  }

  /** Draws with everything outside a rectangle left alone. */
  clipped(rect: Rect, draw: () => void): void {
    const outer = this.bounds;
    this.bounds = overlapOf(rect, outer);
    draw();
    this.bounds = outer;
  }

  /** The index of a character in the layers; -1 where nothing may be drawn. */
  indexOf(x: number, y: number): number {
    const { bounds } = this;
    const isInside =
      x >= bounds.x && x < bounds.x + bounds.width && y >= bounds.y && y < bounds.y + bounds.height;
    return isInside ? y * this.width + x : -1;
  }

  /** Sets one character by its index. */
  put(index: number, char: string, ink: Color, paper: Color, ground = paper): void {
    if (index < 0) return;
    // Overwriting half of a wide character blanks its other half.
    if (this.chars[index] === '' && char !== '') this.chars[index - 1] = ' ';
    if (this.chars[index + 1] === '') this.chars[index + 1] = ' ';
    this.chars[index] = char;
    this.ink[index] = ink;
    this.paper[index] = paper;
    this.ground[index] = ground;
    this.flags[index] = 0;
  }

  /** Writes one line of text, which is never taken for markup. Returns the x after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    const cells = cellsOf(text);
    for (let offset = 0; offset < cells.length; offset++) {
      const typed = cells[offset];
      const index = this.indexOf(x + offset, y);
      const isCut =
        cells[offset + 1] === ''
          ? this.indexOf(x + offset + 1, y) < 0
          : typed === '' && this.indexOf(x + offset - 1, y) < 0;
      if (index < 0 || isCut) continue;
      const char = (this.look.isAscii ? ASCII.get(typed) : undefined) ?? typed;
      this.put(index, char, style.ink ?? this.look.palette.text, style.paper ?? this.ground[index]);
      this.flags[index] = (style.bold ? BOLD : 0) | (style.inverse ? INVERSE : 0);
    }
    return x + cells.length;
  }

  /** Writes a line of text in the middle of a stretch of columns. */
  center(area: Pick<Rect, 'x' | 'width'>, y: number, text: string, style?: Style): void {
    this.text(area.x + Math.max(0, (area.width - widthOf(text)) >> 1), y, text, style);
  }

  /** Blanks a rectangle with a colour, which at a strength below 1 is blended with what was there. */
  fill(rect: Rect, color: Color, strength = 1): void {
    if (strength >= 1 && Number.isInteger(rect.height)) {
      return this.cover(rect, ' ', color, color, color);
    }
    this.each(rect, (index) =>
      this.put(index, ' ', color, mix(this.ground[index], color, strength)),
    );
  }

  /** Sets every character of a rectangle alike, a whole row at a time. */
  cover(rect: Rect, char: string, ink: Color, paper: Color, ground: Color): void {
    const { x, y, width, height } = overlapOf(rect, this.bounds);
    for (let row = y; row < y + height && width > 0; row++) {
      const start = row * this.width + x;
      const end = start + width;
      // The ends may split a wide character.
      this.put(start, char, ink, paper);
      this.put(end - 1, char, ink, paper);
      this.chars.fill(char, start, end);
      this.ink.fill(ink, start, end);
      this.paper.fill(paper, start, end);
      this.ground.fill(ground, start, end);
      this.flags.fill(0, start, end);
    }
  }

  /** Shifts all that a rectangle shows toward a colour. */
  tint(rect: Rect, color: Color, strength: number): void {
    this.each(rect, (index) => {
      this.ink[index] = mix(this.ink[index], color, strength);
      this.paper[index] = mix(this.paper[index], color, strength);
      this.ground[index] = mix(this.ground[index], color, strength);
    });
  }

  /** Makes a rectangle clickable; true if the mouse is over it. */
  onClick(rect: Rect, run: () => void): boolean {
    this.targets.push({ rect, run });
    return this.pointer !== undefined && contains(rect, this.pointer);
  }

  /** What a click at a point would set off, if anything. */
  targetAt(point: Point): ClickTarget | undefined {
    return this.targets.findLast(({ rect }) => contains(rect, point));
  }

  /** A line that two rectangles share by halves belongs to the upper one. */
  private each({ x, y, width, height }: Rect, visit: (index: number) => void): void {
    for (let row = Math.ceil(y); row < y + height; row++) {
      for (let col = x; col < x + width; col++) {
        const index = this.indexOf(col, row);
        if (index >= 0) visit(index);
      }
    }
  }
}
