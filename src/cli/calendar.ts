import type { Context } from '../play/context';
import { calendarOf, type DailyStanding } from '../play/daily/calendar';
import { playContextOf } from '../play/play-context';
import { today } from '../play/session/seeds';
import { History } from '../play/scores/history';
import { toJson } from '../engine/text/json';
import type { DisplayFlags, PrintFlags } from './flags';
import { open } from './interactive';
import { openFolder } from './load-game';
import { print } from './output';

/** Opens the calendar of the dailies, or prints it as JSON. */
export async function showCalendar(
  context: Context,
  flags: PrintFlags & DisplayFlags,
): Promise<void> {
  if (!flags.json) {
    return open(playContextOf(context, openFolder(context), flags), { kind: 'calendar' }, flags);
  }
  const { puzzle, deal } = calendarOf(new History(openFolder(context, true)));
  print(context, toJson({ today: today(), puzzle: reportOf(puzzle), deal: reportOf(deal) }));
}

function reportOf({ days, streak, longestStreak }: DailyStanding): object {
  const results = Array.from(days, ([day, entry]) => {
    const { id, status, score, options, tries, usedUndo, usedTip, late = false } = entry;
    return { day, id, status, score, grade: options.grade, tries, usedUndo, usedTip, late };
  });
  return { streak, longestStreak, days: results.sort((a, b) => a.day.localeCompare(b.day)) };
}
