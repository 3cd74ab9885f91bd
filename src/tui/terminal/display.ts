import { BlessedScreen } from './blessed-screen';
import { blankGrid, type CellGrid } from './cell-grid';
import { packCell, Pen, showsInk, UNSURE, WIDE } from './pen';

/** Synchronised output: a terminal that knows it shows a frame whole, and others ignore it. */
const [FRAME_START, FRAME_END] = ['\x1b[?2026h', '\x1b[?2026l'];

/** The alternate screen, no cursor, no wrapping at the right edge, and bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[m\x1b[H\x1b[2J\x1b[?25h\x1b[?1049l';
/** Clicks, drags, hover, and SGR reports, which reach past column 223. */
const MOUSE_MODES = [1000, 1002, 1003, 1006];

/** In some fonts these reach a pixel into the next cell, which would keep it as a scratch. */
const OVERHANGING = new Set('▘▝▖▗');

/** What the player sees, drawn by blessed, which sends only the cells that have changed. */
export class Display {
  private readonly screen = new BlessedScreen();
  private readonly pen = new Pen();
  /** What the terminal shows, if that is known. */
  private shown: CellGrid | undefined;

  constructor(
    private readonly output: { write(text: string): unknown },
    private readonly options: { usesMouse?: boolean; isRelayed?: boolean } = {},
  ) {}

  /** Switches to the alternate screen, with everything to be drawn anew. */
  enter(): void {
    this.output.write(ENTER + this.mouseModes('h'));
    this.clear();
  }

  leave(): void {
    this.output.write(this.mouseModes('l') + LEAVE);
  }

  /** Forgets what is on the screen, so that the next paint sends all of it. */
  clear(): void {
    this.shown = undefined;
  }

  /** Shows a frame, and keeps no hold on it. False if it is the one shown, and nothing was sent. */
  paint(glyphs: CellGrid): boolean {
    const { width, height } = glyphs;
    let wipes = '';
    if (this.shown?.width !== width || this.shown.height !== height) {
      this.shown = blankGrid(width, height);
      this.screen.reset(width, height);
      wipes = '\x1b[m\x1b[2J';
    }
    for (let y = 0; y < height; y++) {
      if (!this.copyChanges(glyphs, this.shown, y)) continue;
      // Such a grapheme may spill over its neighbours, so its row is wiped and sent whole.
      wipes += `\x1b[${y + 1}H\x1b[2K`;
      this.screen.forgetRow(y);
      for (let x = 0; x < width; x++) this.copyCell(glyphs, this.shown, x, y);
    }
    const text = wipes + this.pen.write(this.screen.takeChanges());
    if (text !== '') this.output.write(FRAME_START + text + FRAME_END);
    return text !== '';
  }

  /** Copies a row's changed cells. Stops, with true, where one of unsure width comes or goes. */
  private copyChanges(glyphs: CellGrid, shown: CellGrid, y: number): boolean {
    const { width, chars, ink, paper, flags } = glyphs;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const char = chars[at];
      const isSame =
        paper[at] === shown.paper[at] &&
        char === shown.chars[at] &&
        flags[at] === shown.flags[at] &&
        (ink[at] === shown.ink[at] || !showsInk(char, flags[at]));
      if (isSame) continue;
      if (widthFlags(glyphs, x, at) || widthFlags(shown, x, at)) return true;
      if (OVERHANGING.has(shown.chars[at])) this.screen.forgetAround(x, y);
      this.copyCell(glyphs, shown, x, y);
    }
    return false;
  }

  private copyCell(glyphs: CellGrid, shown: CellGrid, x: number, y: number): void {
    const at = y * glyphs.width + x;
    const char = (shown.chars[at] = glyphs.chars[at]);
    const ink = (shown.ink[at] = glyphs.ink[at]);
    const paper = (shown.paper[at] = glyphs.paper[at]);
    const flags = (shown.flags[at] = glyphs.flags[at]);
    const sent = char.length > 1 && this.options.isRelayed ? simplified(char) : char;
    this.screen.setCell(x, y, packCell(sent, ink, paper, flags | widthFlags(glyphs, x, at)));
  }

  private mouseModes(final: 'h' | 'l'): string {
    return this.options.usesMouse
      ? MOUSE_MODES.map((mode) => `\x1b[?${mode}${final}`).join('')
      : '';
  }
}

/**
 * A flag as its two letters, and a compound emoji as its first part. Where tmux and the terminal
 * around it disagree on a width, tmux loses its place, and nothing that is sent can mend that.
 */
function simplified(grapheme: string): string {
  return grapheme
    .replace(/(?<=.)(\u200d|\ufe0f|[\u{1f3fb}-\u{1f3ff}]).*/u, '')
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, (letter) =>
      String.fromCharCode((letter.codePointAt(0) ?? 0) - 0x1f1e6 + 0x41),
    );
}

/** Terminals agree on a narrow character of one code unit. On emoji and clusters they do not. */
function widthFlags({ width, chars }: CellGrid, x: number, at: number): number {
  if (x + 1 < width && chars[at + 1] === '') return UNSURE | WIDE;
  return chars[at].length === 1 ? 0 : UNSURE;
}
