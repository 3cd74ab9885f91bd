import type { Game } from '../engine/match/game';
import { valueIn } from '../engine/options/option';
import type { StoredOptions } from '../engine/match/record';

type Chosen = Omit<StoredOptions, 'board'>;

/** Whether some options are those of the game's course, at whatever level. */
export function isOnCourse({ course }: Game, options: Chosen): boolean {
  const wanted = Object.entries(course?.options ?? {});
  return course !== undefined && wanted.every(([name, value]) => valueIn(options, name) === value);
}

/** The level of the game's course that some options play, if any. */
export function courseLevelOf(game: Game, options: Chosen): number | undefined {
  return isOnCourse(game, options) ? options.level : undefined;
}
