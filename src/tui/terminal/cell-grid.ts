/** The terminal's own ink or paper. Any other colour is a palette index, 0 to 255, or a true one. */
export const DEFAULT_COLOR = -1;
/** Marks a colour as `TRUE_COLOR | 0xRRGGBB`. */
export const TRUE_COLOR = 0x1000000;

/** A flag of a cell. The flags have the values that blessed gives them. */
export const BOLD = 1;
/** A flag of a cell: ink and paper change places. */
export const INVERSE = 8;

/** One frame: every cell of the window, row by row. */
export interface CellGrid {
  readonly width: number;
  readonly height: number;
  /** One grapheme a cell, and '' for the second half of a wide one. */
  readonly chars: string[];
  readonly ink: Int32Array;
  readonly paper: Int32Array;
  readonly flags: Uint8Array;
}
