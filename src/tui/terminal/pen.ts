import { BOLD, DEFAULT_COLOR, INVERSE, TRUE_COLOR } from './cell-grid';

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
  private text = '';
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
      this.text += '\x1b[m';
    }
    this.ink = this.paper = DEFAULT_COLOR;
    this.flags = 0;
    this.y = -1;
    const { text } = this;
    this.text = '';
    return text;
  }

  private moveTo(x: number, y: number): void {
    const gap = x - this.x;
    if (y !== this.y) this.text += x > 0 ? `${CSI}${y + 1};${x + 1}H` : `${CSI}${y + 1}H`;
    else if (gap > 0) this.text += gap > 1 ? `${CSI}${gap}C` : `${CSI}C`;
    this.x = x;
    this.y = y;
  }

  private put(char: string, ink: number, paper: number, flags: number): void {
    if (showsInk(char, flags)) this.dip(ink, paper, flags & (BOLD | INVERSE));
    else this.dip(this.ink, paper, this.flags & BOLD);
    if (flags & UNSURE) {
      // The paper goes down first, in case the grapheme comes out narrow.
      this.text += `${flags & WIDE ? '  ' : ' '}${CSI}${this.x + 1}G`;
      this.y = -1;
    }
    this.text += char;
    this.x += 1;
  }

  /** Changes whatever differs, in one SGR sequence. */
  private dip(ink: number, paper: number, flags: number): void {
    const changed = flags ^ this.flags;
    let codes = '';
    if (changed & BOLD) codes += flags & BOLD ? ';1' : ';22';
    if (changed & INVERSE) codes += flags & INVERSE ? ';7' : ';27';
    if (ink !== this.ink) codes += codesOf(ink, INK);
    if (paper !== this.paper) codes += codesOf(paper, PAPER);
    if (codes !== '') this.text += `${CSI}${codes.slice(1)}m`;
    this.ink = ink;
    this.paper = paper;
    this.flags = flags;
  }
}

function codesOf(color: number, base: number): string {
  if (color === DEFAULT_COLOR) return `;${base + 9}`;
  if (color < 16) return `;${color < 8 ? base + color : base + BRIGHT + color - 8}`;
  if (color < TRUE_COLOR) return `;${base + 8};5;${color}`;
  return `;${base + 8};2;${(color >> 16) & 255};${(color >> 8) & 255};${color & 255}`;
}

function startsToken(code: number): boolean {
  return code === CELL || code === ESC;
}

function withDigit(number: number, text: string, at: number): number {
  return 10 * number + text.charCodeAt(at) - ZERO;
}
