import type { ScoredGame } from '../../engine/match/game';
import type { Status } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';

/** A win within this many moves over par earns two stars. */
const NEAR_PAR = 5;

/** The most stars that a win can earn. */
export const MOST_STARS = 3;

/** Whether the game's deals with these options are given a par. A single deal may yet have none. */
export function hasPar({ par }: ScoredGame, options: Options): boolean {
  return par?.appliesTo(options) ?? false;
}

/**
 * The stars of a result: none without a win, and one for a win that has no par. Undefined in a
 * game that gives no stars, and while the par of a win is still unknown.
 */
export function starsOf(
  game: ScoredGame,
  status: Status,
  moves: number,
  par: number | null | undefined,
): number | undefined {
  if (game.par?.of !== 'moves') return undefined;
  if (status !== 'won') return 0;
  if (par === undefined) return undefined;
  if (par === null || moves > par + NEAR_PAR) return 1;
  return moves > par ? 2 : MOST_STARS;
}

/** "★★☆", or "**-" in ASCII. */
export function starsText(stars: number, isAscii = false): string {
  const [full, empty] = isAscii ? '*-' : '★☆';
  return full.repeat(stars).padEnd(MOST_STARS, empty);
}
