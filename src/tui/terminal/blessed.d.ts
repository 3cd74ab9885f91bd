// The parts of blessed that the game uses. They are imported one by one, which spares the start-up
// some thirty widgets. scripts/build.js leaves out what these import and the game never reaches.

declare module 'blessed/lib/program' {
  import type { EventEmitter } from 'node:events';

  export default class Program {
    constructor(options: { input: EventEmitter; output: EventEmitter; tput: boolean });
    input: EventEmitter;
    cols: number;
    rows: number;
    isAlt?: boolean;
    isVTE: boolean;
    tmux: boolean;
    /** The terminal's features, the optional capabilities that it has, and a method for each sequence. */
    tput: { unicode: boolean; strings: Record<string, string> };
    put: Record<string, (...parameters: number[]) => void>;
    setupTput(): void;
    /** Adds to the buffer that `flush` sends. */
    _write(text: string): void;
    flush(): void;
    alternateBuffer(): void;
    normalBuffer(): void;
    hideCursor(): void;
    showCursor(): void;
    enableMouse(): void;
    disableMouse(): void;
    setMouse(modes: Record<string, boolean>, enable: true): void;
    decset(mode: number): void;
    decrst(mode: number): void;
    cup(y: number, x: number): void;
    clear(): void;
  }
}

declare module 'blessed/lib/widgets/screen' {
  import type Program from 'blessed/lib/program';

  export interface MouseEvent {
    action: 'mousedown' | 'mouseup' | 'mousemove' | 'wheelup' | 'wheeldown';
    button?: 'left' | 'middle' | 'right' | 'unknown';
    x: number;
    y: number;
    /** The report's format, and its numbers as they came. */
    type: 'sgr' | 'X10';
    raw: [code: number, x: number, y: number];
  }

  /** A row of cells. `render` looks only at the dirty rows. */
  type Line = [attribute: number, text: string][] & { dirty: boolean };

  export default class Screen {
    constructor(options: { program: Program });
    program: Program;
    /** What is to be shown, and what the terminal shows now. */
    lines: Line[];
    olines: Line[];
    enter(): void;
    leave(): void;
    /** Leaves, and takes the screen and its program off blessed's global lists. */
    destroy(): void;
    /** Clears the terminal, and makes blank lines of the program's size. */
    alloc(): void;
    render(): void;
    /** The nearest colour that the terminal has. */
    _reduceColor(color: number): number;
    on(event: 'mouse', listener: (event: MouseEvent) => void): void;
    listeners(event: 'mouse'): unknown[];
  }
}
