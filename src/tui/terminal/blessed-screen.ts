import Screen, { type Program } from 'blessed/lib/widgets/screen';

const nothing = (): string => '';

/**
 * All that a screen asks of a terminal in order to draw. blessed's own line to the terminal
 * misreads modern terminfo, runs "tmux" and "chcp", and takes a fifth of the start-up.
 */
function cursorOnly(write: (text: string) => void): Program {
  const cup = (y: number, x: number): string => `\x1b[${y};${x}H`;
  return {
    cols: 0,
    rows: 0,
    options: {},
    cursorHidden: true,
    tput: { unicode: true, strings: {}, cup, sc: nothing, rc: nothing },
    _write: write,
    setupTput: nothing,
    on: nothing,
    clear: nothing,
    destroy: nothing,
  };
}

/** A blessed screen that hands back what it draws, instead of writing it. */
export class BlessedScreen extends Screen {
  private drawn = '';

  constructor() {
    super({ program: cursorOnly((text) => (this.drawn += text)) });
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

  /** Forgets what the two cells beside one have shown. */
  forgetAround(x: number, y: number): void {
    for (const cell of this.olines[y].slice(Math.max(0, x - 1), x + 2)) cell[1] = '';
  }

  /** The changed cells of the dirty lines, with `Esc [ y ; x H`, counted from 0, before each run. */
  takeChanges(): string {
    this.draw(0, this.lines.length - 1);
    const { drawn } = this;
    this.drawn = '';
    return drawn;
  }
}
