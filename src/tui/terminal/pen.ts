import { BOLD, DEFAULT_COLOR, INVERSE, TRUE_COLOR } from './frame';
import { TextBuffer } from './text-buffer';

/** A flag beside a cell's own: terminals may disagree on the width of its grapheme. */
export const UNSURE = 4;
/** A flag beside a cell's own: its grapheme is meant to fill the next cell too. */
export const WIDE = 8;

const [CELL, ESC, SEMICOLON, FINAL_H, ZERO] = [0x01, 0x1b, 0x3b, 0x48, 0x30];
/** A cell's mark, its flags, and two code units for each colour. */
const HEAD_LENGTH = 6;
const CSI = '\x1b[';
/** The SGR codes of black as ink and as paper, and the step from them to the bright colours. */
const [INK, PAPER, BRIGHT] = [30, 40, 60];

/**
 * What blessed keeps as a cell's character. It knows only 256 colours, so they travel in the
 * string, where it still sees that they have changed.
 */
export function packCell(char: string, ink: number, paper: number, flags: number): string {
  return String.fromCharCode(CELL, flags, ink >> 16, ink, paper >> 16, paper) + char;
}

function colorAt(packed: string, at: number): number {
  return (packed.charCodeAt(at) << 16) | packed.charCodeAt(at + 1);
}

/** Whether a cell's ink and boldness can be seen. */
export function showsInk(char: string, flags: number): boolean {
  return char !== ' ' || (flags & INVERSE) !== 0;
}

/** Writes frames, and says nothing twice: it knows its colours and where the cursor is. */
export class Pen {
  private readonly text = new TextBuffer();
  /** What goes before the next code of an SGR sequence. */
  private separator = CSI;
  private ink = DEFAULT_COLOR;
  private paper = DEFAULT_COLOR;
  private flags = 0;
  private x = 0;
  /** -1 while the cursor's place is not known. */
  private y = -1;

  /** Turns blessed's drawing of packed cells into what a terminal takes. Ends in plain colours. */
  write(drawn: string): string {
    let x = 0;
    let y = 0;
    for (let at = 0; at < drawn.length;) {
      if (drawn.charCodeAt(at) === ESC) {
        x = y = 0;
        for (at += 2; drawn.charCodeAt(at) !== SEMICOLON; at++) y = withDigit(y, drawn, at);
        for (at += 1; drawn.charCodeAt(at) !== FINAL_H; at++) x = withDigit(x, drawn, at);
        at += 1;
        continue;
      }
      let end = at + HEAD_LENGTH;
      while (end < drawn.length && !startsToken(drawn.charCodeAt(end))) end++;
      const char = drawn.slice(at + HEAD_LENGTH, end);
      if (char !== '') {
        this.moveTo(x, y);
        this.put(char, colorAt(drawn, at + 2), colorAt(drawn, at + 4), drawn.charCodeAt(at + 1));
      }
      x += 1;
      at = end;
    }
    if (this.ink !== DEFAULT_COLOR || this.paper !== DEFAULT_COLOR || this.flags) {
      this.text.add('\x1b[m');
    }
    this.ink = this.paper = DEFAULT_COLOR;
    this.flags = 0;
    this.y = -1;
    return this.text.take();
  }

  private moveTo(x: number, y: number): void {
    const { text } = this;
    const gap = x - this.x;
    if (y !== this.y) {
      text.add(CSI).addNumber(y + 1);
      if (x > 0) text.add(';').addNumber(x + 1);
      text.add('H');
    } else if (gap === 1) text.add(CSI).add('C');
    else if (gap > 1) text.add(CSI).addNumber(gap).add('C');
    this.x = x;
    this.y = y;
  }

  private put(char: string, ink: number, paper: number, flags: number): void {
    if (showsInk(char, flags)) this.dip(ink, paper, flags & (BOLD | INVERSE));
    else this.dip(this.ink, paper, this.flags & BOLD);
    if (flags & UNSURE) {
      // The paper goes down first, in case the grapheme comes out narrow.
      this.text.add(`${flags & WIDE ? '  ' : ' '}${CSI}${this.x + 1}G`);
      this.y = -1;
    }
    this.text.add(char);
    this.x += 1;
  }

  /** Changes whatever differs, in one SGR sequence. */
  private dip(ink: number, paper: number, flags: number): void {
    const changed = flags ^ this.flags;
    this.separator = CSI;
    if (changed & BOLD) this.code(flags & BOLD ? 1 : 22);
    if (changed & INVERSE) this.code(flags & INVERSE ? 7 : 27);
    if (ink !== this.ink) this.color(ink, INK);
    if (paper !== this.paper) this.color(paper, PAPER);
    if (this.separator !== CSI) this.text.add('m');
    this.ink = ink;
    this.paper = paper;
    this.flags = flags;
  }

  private color(color: number, base: number): void {
    if (color === DEFAULT_COLOR) this.code(base + 9);
    else if (color < 16) this.code(color < 8 ? base + color : base + BRIGHT + color - 8);
    else if (color < TRUE_COLOR) {
      this.code(base + 8)
        .code(5)
        .code(color);
    } else {
      this.code(base + 8).code(2);
      for (let shift = 16; shift >= 0; shift -= 8) this.code((color >> shift) & 255);
    }
  }

  private code(number: number): this {
    this.text.add(this.separator).addNumber(number);
    this.separator = ';';
    return this;
  }
}

function startsToken(code: number): boolean {
  return code === CELL || code === ESC;
}

function withDigit(number: number, text: string, at: number): number {
  return 10 * number + text.charCodeAt(at) - ZERO;
}
