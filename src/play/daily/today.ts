// How today stands, and the way into a day's puzzle, voyage or deal.
import { listOf } from '../../engine/text/words';
import { loadGame } from '../../games/catalog';
import type { PlayContext } from '../play-context';
import { nextDailyTime } from '../results/next-daily';
import { dailyGame } from '../session/new-game';
import type { ProgressOptions } from '../session/progress';
import type { Route } from '../session/route';
import { today } from '../session/seeds';
import { type Calendar, DAILIES, DAILY_KINDS, type DailyKind } from './calendar';

/** The dailies that have yet to be done today. */
export function leftToday(calendar: Calendar): DailyKind[] {
  return DAILY_KINDS.filter((kind) => !calendar[kind].days.has(today()));
}

/** The longest of the streaks that are still running. */
export function bestStreak(calendar: Calendar): number {
  return Math.max(...DAILY_KINDS.map((kind) => calendar[kind].streak));
}

/** Today in a few words. Until the calendar has been read, they only name the dailies. */
export function todayLine(calendar?: Calendar): string {
  if (!calendar) return listOf(DAILY_KINDS, 'and');
  const [left, streak] = [leftToday(calendar), bestStreak(calendar)];
  if (left.length === 0) return `all done ✓ · streak ${streak} · next at ${nextDailyTime()}`;
  const names = listOf(left, 'and');
  return streak > 0 ? `${names} to play · streak ${streak}` : `${names}, until ${nextDailyTime()}`;
}

/** Begins one of a day's dailies, or goes on with it. */
export async function openDaily(
  context: PlayContext,
  kind: DailyKind,
  day: string,
  work?: ProgressOptions,
): Promise<Route> {
  const { game, options } = DAILIES[kind];
  return dailyGame(context, await loadGame(game), options, work, day);
}
