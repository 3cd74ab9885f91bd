import { EventEmitter } from 'node:events';
import Program from 'blessed/lib/program';
import { cpaths } from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';

// blessed compiles every capability of a description at start-up, and misreads modern terminfo.
// To draw, it needs only to place the cursor.
const TERMINAL = 'cursor-only';
cpaths.unshift(String.raw`${TERMINAL}|places the cursor:cm=\E[%d;%dH:`);

/** A blessed screen that hands back what it draws, instead of writing it. */
export class BlessedScreen extends Screen {
  private drawn = '';

  constructor() {
    const output = Object.assign(new EventEmitter(), {
      writable: true,
      write: (text: string) => void (this.drawn += text),
    });
    // Under tmux, blessed would run "tmux -V".
    const { TMUX } = process.env;
    delete process.env.TMUX;
    const program = new Program({
      // blessed gets no input: see inputDecoder.
      input: new EventEmitter(),
      output,
      terminal: TERMINAL,
      termcap: true,
      // Or it would print "?" under LANG=C, and run "chcp" on Windows.
      forceUnicode: true,
    });
    if (TMUX !== undefined) process.env.TMUX = TMUX;
    super({ program, forceUnicode: true });
  }

  override enter(): void {
    // Display sets the terminal's modes. blessed would also run "cls" on Windows.
  }

  override leave(): void {
    // As for enter.
  }

  /** Starts again with blank cells. */
  reset(width: number, height: number): void {
    this.program.cols = width;
    this.program.rows = height;
    this.alloc();
  }

  /** Writes straight into a cell, which is several times faster than blessed's boxes and tags. */
  setCell(x: number, y: number, text: string): void {
    const line = this.lines[y];
    line[x][1] = text;
    line.dirty = true;
  }

  /** Forgets what a row has shown, so that each of its cells counts as changed. */
  forgetRow(y: number): void {
    for (const cell of this.olines[y]) cell[1] = '';
  }

  /** The changed cells of the dirty lines, with `Esc [ y ; x H`, counted from 0, before each run. */
  takeChanges(): string {
    this.draw(0, this.lines.length - 1);
    this.program.flush();
    const { drawn } = this;
    this.drawn = '';
    return drawn;
  }
}
