import { InputError } from '../../engine/errors';
import { plural } from '../../engine/text/words';
import type { Context } from '../../play/context';
import {
  type Calendar,
  calendarOf,
  DAILIES,
  DAILY_KINDS,
  dayName,
  monthName,
  resultPhrases,
} from '../../play/daily/calendar';
import { addMonths, daysOfMonth, readDay } from '../../play/daily/days';
import { openDaily } from '../../play/daily/today';
import type { PlayContext } from '../../play/play-context';
import { nextDailyLine } from '../../play/results/next-daily';
import type { Route } from '../../play/session/route';
import { today } from '../../play/session/seeds';
import { print } from '../output';
import { LOADING, withProgress } from '../progress';
import type { Prompt } from './prompt';

const HOW = 'Type puzzle, voyage or deal. For a past one, add its day, as in "3" or "2026-01-31".';

/** Reads out today, and the calendar by the month, and reads a choice of day; undefined if the player quits. */
export async function chooseDay(
  context: PlayContext,
  prompt: Prompt,
  shown = today(),
): Promise<Route | undefined> {
  const calendar = calendarOf(context.player.history);
  print(context, ...describeStreaks(calendar), nextDailyLine(), ...describeMonth(calendar, shown));
  while (true) {
    print(context, HOW, `Type earlier or later for another month. ${prompt.waysOut}`);
    const { line, action } = await prompt.next();
    if (action === 'quit') return undefined;
    if (action === 'menu') return { kind: 'menu' };
    const choice = line.toLowerCase();
    if (choice === 'earlier' || choice === 'later') {
      const other = addMonths(shown, choice === 'later' ? 1 : -1);
      shown = other > today() ? today() : other;
      print(context, ...describeMonth(calendar, shown));
      continue;
    }
    const kind = DAILY_KINDS.find((one) => choice.includes(one)) ?? 'puzzle';
    const day = dayIn(context, choice.replace(kind, '').trim(), shown);
    if (day === undefined) continue;
    return withProgress(context, LOADING, (work) => openDaily(context, kind, day, work));
  }
}

/** The day that a date, or a number in the month shown, stands for. Says why if there is none. */
function dayIn(context: Context, text: string, shown: string): string | undefined {
  try {
    return readDay(/^\d\d?$/.test(text) ? `${shown.slice(0, 8)}${text}` : text || today());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print(context, `Sorry, ${error.message}.`);
    return undefined;
  }
}

function describeStreaks(calendar: Calendar): string[] {
  return DAILY_KINDS.map((kind) => {
    const { days, streak, longestStreak } = calendar[kind];
    const streaks = `Your streak is ${plural(streak, 'day')}, and the longest was ${longestStreak}.`;
    const done = days.get(today());
    const state = done ? `done: ${resultPhrases(done).join(', ')}` : 'waiting';
    return `${DAILIES[kind].title}: today's is ${state}. ${plural(days.size, 'day')} done. ${streaks}`;
  });
}

function describeMonth(calendar: Calendar, shown: string): string[] {
  const lines = daysOfMonth(shown).flatMap((day) => {
    const results = DAILY_KINDS.flatMap((kind) => {
      const entry = calendar[kind].days.get(day);
      return entry ? [`${kind} ${resultPhrases(entry).join(', ')}`] : [];
    });
    return results.length > 0 ? [`${dayName(day)}: ${results.join('; ')}.`] : [];
  });
  return [`${monthName(shown)}:${lines.length > 0 ? '' : ' no day is done.'}`, ...lines];
}
