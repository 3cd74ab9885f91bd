/** The screen alone, which loads much faster than all of blessed's widgets. */
declare module 'blessed/lib/widgets/screen' {
  import type { Widgets } from 'blessed';

  /** A row of cells, each an attribute word and a character. */
  type Line = [attributes: number, char: string][] & { dirty: boolean };

  /** With the members that blessed's published types leave out. */
  interface Screen extends Pick<Widgets.Screen, 'program' | 'draw' | 'realloc'> {
    lines: Line[];
    enter(): void;
    leave(): void;
  }

  const Screen: new (options: {
    input: NodeJS.ReadableStream;
    output: NodeJS.WritableStream;
    terminal: string;
    forceUnicode: boolean;
  }) => Screen;
  export = Screen;
}

/** blessed's reader of terminal descriptions. */
declare module 'blessed/lib/tput' {
  type Capability = (this: Tput, parameters: unknown[]) => string;

  class Tput {
    _compile: (this: Tput, info: unknown, name: string, value: unknown) => Capability;
  }
  export = Tput;
}
