/** A sky that can be changed: the real one, or the one that a tip searches. Nothing here pops. */
export interface OpenSky {
  readonly pieces: number;
  /** Floats a piece up a column, unless that is full. */
  floatUp(col: number, piece: number): void;
  /** Floats the coming row up from below. */
  floatComingRow(): void;
  /** Pushes the coming row in at the top; false if it cannot come. */
  pushComingRow(): boolean;
  /** Moves each piece of the top row to the place of the next, and the last one to the first. */
  shiftTopRow(): void;
}
