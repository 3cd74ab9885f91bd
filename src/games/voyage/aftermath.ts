import type { Loadout } from './loadout';
import type { OpenSky } from './open-sky';
import { BOMB, PRESENT } from './pieces';
import type { ReleaseFacts } from './release-facts';
import { COLS } from './terms';

/** The coming row pushes in while a sky holds no more pieces than this. */
export const THIN_SKY = 3 * COLS;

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
