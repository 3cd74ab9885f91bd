import { findQueue } from '../../../games/balloons/puzzle/find-queue';
import type { Puzzle } from '../../../games/balloons/puzzle/rules';

/** Finds a queue that clears a sky; null if it finds none. */
export function run(sky: Omit<Puzzle, 'next'>, checkIn: () => void): number[] | null {
  return findQueue(sky, checkIn) ?? null;
}
