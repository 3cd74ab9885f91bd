import { toJson } from '../engine/text/json';
import type { Context } from '../play/context';
import { calendarOf, DAILY_KINDS, type DailyStanding } from '../play/daily/calendar';
import { History } from '../play/scores/history';
import { today } from '../play/session/seeds';
import type { DisplayFlags, PrintFlags } from './flags';
import { openRoute } from './interactive';
import { openFolder } from './load-game';
import { print } from './output';

/** Opens Today, or prints its calendar as JSON. */
export async function showCalendar(
  context: Context,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  if (!flags.json) return openRoute(context, { kind: 'calendar' }, flags);
  const calendar = calendarOf(new History(openFolder(context, true)));
  const reports = DAILY_KINDS.map((kind) => [kind, reportOf(calendar[kind])] as const);
  print(context, toJson({ today: today(), ...Object.fromEntries(reports) }));
}

function reportOf({ days, streak, longestStreak }: DailyStanding): object {
  const results = Array.from(days, ([day, entry]) => {
    const { id, status, score, options, tries, usedUndo, usedTip, late = false } = entry;
    return { day, id, status, score, grade: options.grade, tries, usedUndo, usedTip, late };
  });
  return { streak, longestStreak, days: results.sort((a, b) => a.day.localeCompare(b.day)) };
}
