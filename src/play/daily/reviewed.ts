import { isDeepStrictEqual } from 'node:util';
import type { Match } from '../../engine/match/match';
import { recordOf } from '../../engine/match/record';
import type { DataFolder } from '../../store/folder';
import type { StoredGame } from '../../store/formats';
import { listSaves } from '../../store/saves';
import type { History } from '../scores/history';
import { dayOfSeed } from '../session/seeds';
import { gradeOfDay } from './days';
import { isDailyDone, isDailyPuzzle } from './streaks';

/** The days whose puzzle was reviewed before it was solved, one a line. */
const FILE = 'reviewed-days.txt';

/** What a player is told before such a review. */
export const REVIEW_IS_A_TIP = 'Until this daily puzzle is solved, its review counts as a tip.';

/**
 * The day whose puzzle a match's review would give away, unless that is solved or has had a tip.
 * The puzzle is known by its seed, or by its sky and queue if it came from a code or a file.
 */
export function dayGivenAwayBy(history: History, match: Match): string | undefined {
  const { game, seed, options } = match;
  if (options.mode !== 'puzzle') return undefined;
  const saves = listSaves(history.folder, { game: game.id }).map(({ save }) => save);
  const tries: StoredGame[] = [...history.cachedLines(), ...saves].filter(isDailyPuzzle);
  const { board, next } = recordOf(match).options;
  const seedDay = dayOfSeed(seed);
  const day =
    seedDay && options.grade && options.grade === gradeOfDay(seedDay)
      ? seedDay
      : tries.find((one) => isDeepStrictEqual([one.options.board, one.options.next], [board, next]))
          ?.daily;
  if (day === undefined || wasReviewed(history.folder, day)) return undefined;
  const isSettled = tries.some(
    (one) => one.daily === day && one.ranked && (one.usedTip || isDailyDone(one)),
  );
  return isSettled ? undefined : day;
}

/** Counts a tip against every later try at a day's puzzle. */
export function noteReviewed(folder: DataFolder, day: string): void {
  folder.appendLine(FILE, day);
}

/** Whether a day's puzzle was reviewed before it was solved, in whichever terminal. */
export function wasReviewed(folder: DataFolder, day: string | undefined): boolean {
  return day !== undefined && (folder.read(FILE) ?? '').includes(day);
}
