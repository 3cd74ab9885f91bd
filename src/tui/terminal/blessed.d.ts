/** The screen alone, which loads much faster than all of blessed's widgets. */
declare module 'blessed/lib/widgets/screen' {
  /** blessed's line to a terminal, as far as a screen uses it to draw. */
  export interface Program {
    cols: number;
    rows: number;
    options: object;
    cursorHidden: boolean;
    tput: {
      unicode: boolean;
      strings: object;
      /** The sequences that place, save and restore the cursor. */
      cup(y: number, x: number): string;
      sc(): string;
      rc(): string;
    };
    _write(text: string): void;
    setupTput(): void;
    on(): void;
    clear(): void;
    destroy(): void;
  }

  /** A row of cells, each an attribute word and a character. */
  type Line = [attributes: number, char: string][] & { dirty: boolean };

  export default class Screen {
    constructor(options: { program: Program });
    program: Program;
    /** What is to be shown, and what was last drawn. */
    lines: Line[];
    olines: Line[];
    enter(): void;
    leave(): void;
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
  }
}
