import { type CellGrid, DEFAULT_COLOR } from '../../src/tui/terminal/cell-grid';

/** A frame of spaces in the terminal's own colours. */
export function blankGrid(width: number, height: number): CellGrid {
  const count = width * height;
  return {
    width,
    height,
    chars: new Array<string>(count).fill(' '),
    ink: new Int32Array(count).fill(DEFAULT_COLOR),
    paper: new Int32Array(count).fill(DEFAULT_COLOR),
    flags: new Uint8Array(count),
  };
}
