import type { Loadout } from './loadout';
import { BOMB, PRESENT } from './pieces';
import type { ReleaseFacts } from './release-facts';
import { COLS } from './terms';

/** The coming row pushes in while a sky holds no more pieces than this. */
export const THIN_SKY = 3 * COLS;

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

/** All that follows a flight, unless the sky ends: what charms leave, the trick, and new rows. */
export function playAftermath(
  sky: OpenSky,
  { charms, trick }: Loadout,
  release: ReleaseFacts,
): void {
  if (!release.isQuiet) {
    if (charms.some(({ charm }) => charm.leavesPresent?.(release))) {
      sky.floatUp(release.col, PRESENT);
    }
    if (charms.some(({ charm }) => charm.leavesBomb?.(release))) sky.floatUp(release.col, BOMB);
  }
  trick?.act?.(sky, release);
  refill(sky);
}

/** Pushes rows in while the sky is thin and there is room. */
export function refill(sky: OpenSky): void {
  while (sky.pieces <= THIN_SKY) if (!sky.pushComingRow()) return;
}
