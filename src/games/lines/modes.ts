import type { Neighborhood } from '../../engine/board/board';
import { STRAIGHT, STRAIGHT_AND_DIAGONAL } from '../../engine/board/runs';
import type { Options } from '../../engine/options/option';

/** The size, colours and scoring of one level. */
export interface LevelRules {
  readonly size: number;
  readonly colors: number;
  readonly firstBalls: number;
  readonly ballsPerTurn: number;
  /** The points that win it. */
  readonly target: number;
  /** The points for clearing some balls at once. */
  points(balls: number): number;
}

export const LAST_LEVEL = 7;

const CLASSIC: LevelRules = {
  size: 9,
  colors: 7,
  firstBalls: 5,
  ballsPerTurn: 3,
  target: Infinity,
  points: (balls) => 2 * balls ** 2 - 20 * balls + 60,
};

/** Whether this is the endless game, and not the one of levels. */
export function isClassic({ mode }: Options): boolean {
  return mode === 'classic';
}

/** The rules of a game's current level. The classic mode has only one. */
export function levelRulesOf({ options, level }: { options: Options; level: number }): LevelRules {
  if (isClassic(options)) return CLASSIC;
  return {
    size: 7 + 2 * level,
    colors: level + 2,
    firstBalls: level + 2,
    ballsPerTurn: level + 2,
    target: level * 500,
    points: (balls) => level * 10 * balls,
  };
}

/** The directions in which lines count under these options. */
export function directionsOf(options: Options): Neighborhood {
  return options.diagonal || isClassic(options) ? STRAIGHT_AND_DIAGONAL : STRAIGHT;
}
