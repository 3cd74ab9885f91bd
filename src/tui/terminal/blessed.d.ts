/** The screen alone, which loads much faster than all of blessed's widgets. */
declare module 'blessed/lib/widgets/screen' {
  import type Program from 'blessed/lib/program';

  /** A row of cells, each an attribute word and a character. */
  type Line = [attributes: number, char: string][] & { dirty: boolean };

  class Screen {
    constructor(options: { program: Program; forceUnicode: boolean });
    program: Program;
    /** What is to be shown, and what was last drawn. */
    lines: Line[];
    olines: Line[];
    enter(): void;
    leave(): void;
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
  }
  export = Screen;
}

/** blessed's line to a terminal. */
declare module 'blessed/lib/program' {
  import type { EventEmitter } from 'node:events';

  class Program {
    constructor(options: {
      input: EventEmitter;
      output: EventEmitter & { writable: boolean; write(text: string): void };
      terminal: string;
      termcap: boolean;
      forceUnicode: boolean;
    });
    cols: number;
    rows: number;
    flush(): void;
  }
  export = Program;
}

/** blessed's reader of terminal descriptions. */
declare module 'blessed/lib/tput' {
  /** Where termcap entries are sought. As in TERMCAP, each is a path or the entry itself. */
  export const cpaths: string[];
}
