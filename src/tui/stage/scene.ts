/** A board with all that is shown on it, at one moment. */
export interface Scene {
  readonly art: Art;
  /** The pieces that stand still. */
  readonly board: ReadonlyBoard;
  readonly actors: readonly Actor[];
  readonly decor: Decor;
  readonly aim?: Aim;
  readonly preview?: Preview;
  /** By how many cells the piece at the cursor is shaken sideways, and the picked one lifted. */
  readonly shake: number;
  readonly hop: number;
}
