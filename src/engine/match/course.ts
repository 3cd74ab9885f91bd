import { type Options, type StoredOptions, valueIn } from '../options/option';
import { resolveOptions } from '../options/setup';
import type { Game } from './game';

type Chosen = Omit<StoredOptions, 'board'>;

/** Whether some options are those of the game's course, at whatever level. */
export function isOnCourse({ course }: Pick<Game, 'course'>, options: Chosen): boolean {
  const wanted = Object.entries(course?.options ?? {});
  return course !== undefined && wanted.every(([name, value]) => valueIn(options, name) === value);
}

/** The level of the game's course that some options play, if any. */
export function courseLevelOf(game: Pick<Game, 'course'>, options: Chosen): number | undefined {
  return isOnCourse(game, options) ? options.level : undefined;
}

/** Whether some options are a level just as its course sets it, and not a board of one's own. */
export function isCourseLevel(game: Game, options: Options): boolean {
  const level = courseLevelOf(game, options);
  const asSet = level && resolveOptions(game, { ...game.course?.options, level });
  return JSON.stringify(asSet) === JSON.stringify(options);
}
