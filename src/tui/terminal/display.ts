import Screen from 'blessed/lib/widgets/screen';
import { type CellGrid, INVERSE } from './cell-grid';
import { TrueColorOutput } from './true-color-output';
import { XtermProgram } from './xterm-program';

/** DEC private modes for which blessed has no method. */
const [AUTO_WRAP, BRACKETED_PASTE] = [7, 2004];

/** In some fonts these reach a pixel into the next cell, which would keep it as a scratch. */
const OVERHANGING = new Set('▘▝▖▗');

/**
 * The blessed screen. It holds what the terminal shows, sends the cells that have changed, and
 * emits "mouse" events. Like any blessed screen, it takes over the terminal when it is made and
 * gives it back when it is destroyed.
 */
export class Display extends Screen {
  private readonly output: TrueColorOutput;
  private needsClearing = true;

  constructor(
    terminal: { write(text: string): unknown },
    private readonly isMultiplexed = false,
  ) {
    const output = new TrueColorOutput(terminal);
    super({ program: new XtermProgram(output) });
    this.output = output;
  }

  /** Switches to the alternate screen. blessed's own version would run `cls` on Windows. */
  override enter(): void {
    const { program } = this;
    program.alternateBuffer();
    program.hideCursor();
    program.decrst(AUTO_WRAP);
    program.decset(BRACKETED_PASTE);
    if (this.listeners('mouse').length > 0) program.enableMouse();
    program.flush();
  }

  /** Undoes `enter`, unless that has been done. */
  override leave(): void {
    const { program } = this;
    if (!program.isAlt) return;
    program.disableMouse();
    program.decrst(BRACKETED_PASTE);
    program.decset(AUTO_WRAP);
    program.clear();
    program.showCursor();
    program.normalBuffer();
    program.flush();
  }

  /** The colours of a frame suit the terminal already. */
  override _reduceColor(color: number): number {
    return color;
  }

  /** Hands blessed one whole mouse report, without its Esc, to decode into a "mouse" event. */
  decodeMouse(report: string): void {
    this.program.input.emit('data', Buffer.from(`\x1b${report}`));
  }

  /** Makes the next paint clear the terminal and send every cell. */
  clear(): void {
    this.needsClearing = true;
  }

  /** Shows a frame, and keeps no hold on it. False if it is the one shown, and nothing was sent. */
  paint(grid: CellGrid): boolean {
    const { program, output } = this;
    return output.sendFrame(() => {
      if (this.needsClearing || program.cols !== grid.width || program.rows !== grid.height) {
        [program.cols, program.rows, this.needsClearing] = [grid.width, grid.height, false];
        this.alloc();
      }
      const isRenumbered = output.recyclePairs();
      for (let y = 0; y < grid.height; y++) {
        if (isRenumbered) this.resend(y, 0, grid.width);
        this.fillLine(grid, y);
      }
      this.render();
      program.flush();
    });
  }

  /** Writes straight into blessed's cells, which is several times faster than its boxes and tags. */
  private fillLine(grid: CellGrid, y: number): void {
    const { width, chars, ink, paper, flags } = grid;
    const line = this.lines[y];
    let maySpill = false;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const cell = line[x];
      const attribute =
        chars[at] === ' ' && !(flags[at] & INVERSE)
          ? this.output.colorBits(undefined, paper[at])
          : this.output.colorBits(ink[at], paper[at]) | (flags[at] << 18);
      const text = this.cellText(chars[at], x, x + 1 < width && chars[at + 1] === '');
      if (attribute === cell[0] && text === cell[1]) continue;
      maySpill ||= text.length > 1 || cell[1].length > 1;
      if (OVERHANGING.has(cell[1])) this.resend(y, Math.max(0, x - 1), x + 2);
      cell[0] = attribute;
      cell[1] = text;
      line.dirty = true;
    }
    if (!maySpill) return;
    // An emoji has come or gone. It may cover its neighbours, so the row is erased and sent whole.
    this.program.cup(y, 0);
    this.program.put.el();
    this.resend(y, 0, width);
  }

  /**
   * blessed counts on each cell to move the cursor by one column. Terminals disagree on the width
   * of emoji and clusters, so those get their paper first, and the cursor is placed after them.
   */
  private cellText(char: string, x: number, isWide: boolean): string {
    if (char.length === 1 && !isWide) return char;
    if (char === '') return '\x1b[C';
    const grapheme = this.isMultiplexed ? simplifyEmoji(char) : char;
    return `${isWide ? '  ' : ' '}\x1b[${x + 1}G${grapheme}\x1b[${x + 2}G`;
  }

  /** Makes blessed send some cells of a row whether or not they have changed. */
  private resend(y: number, fromX: number, toX: number): void {
    for (const cell of this.olines[y].slice(fromX, toX)) cell[1] = '';
    this.lines[y].dirty = true;
  }
}

/**
 * A flag as its two letters, and a compound emoji as its first part. Where tmux and the terminal
 * around it disagree on a width, tmux loses its place, and nothing that is sent can mend that.
 */
function simplifyEmoji(grapheme: string): string {
  return grapheme
    .replace(/(?<=.)(\u200d|\ufe0f|[\u{1f3fb}-\u{1f3ff}]).*/u, '')
    .replace(/[\u{1f1e6}-\u{1f1ff}]/gu, (letter) =>
      String.fromCharCode((letter.codePointAt(0) ?? 0) - 0x1f1e6 + 0x41),
    );
}
