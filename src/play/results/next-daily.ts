import { resultRulesOf } from '../../engine/match/results';
import { clamp } from '../../engine/range';
import type { Clock } from '../clock';
import { addDays } from '../daily/days';
import { today } from '../session/seeds';
import type { PlayedMatch } from './results';

/** A timer stands still while the computer sleeps, so the date is looked at this often. */
const CHECK_MS = 60_000;

/** When the next daily deal comes, by the player's own clock, such as "16:00" or "midnight". */
export function nextDailyTime(): string {
  return nextDaily().toTimeString().slice(0, 5).replace('00:00', 'midnight');
}

/** The same in a sentence, with the day. */
export function nextDailyLine(what = 'deal'): string {
  const day = nextDaily().getDate() === new Date().getDate() ? 'today' : 'tomorrow';
  const time = nextDailyTime();
  return `The next daily ${what} comes ${time === 'midnight' ? 'at midnight' : `${day} at ${time}`}.`;
}

/** What a daily's result says of the next deal; empty for other games, and while play goes on. */
export function afterDailyLine({ match, meta }: PlayedMatch): string {
  if (!meta.daily || meta.late || match.state.status === 'playing') return '';
  const { noun: what, countsTries } = resultRulesOf(match).daily;
  if (countsTries && match.state.status !== 'won') return '';
  return meta.daily < today() ? `A newer daily ${what} has come.` : nextDailyLine(what);
}

/** Calls back whenever a new daily deal comes. Returns a function that stops that. */
export function onNewDaily(clock: Clock, callback: () => void): () => void {
  let cancel: () => void;
  const wait = (day: string): void => {
    const check = (): void => {
      const now = today();
      wait(now);
      if (now !== day) callback();
    };
    cancel = clock.after(clamp(nextDaily().getTime() - Date.now(), 0, CHECK_MS), check);
  };
  wait(today());
  return () => cancel();
}

function nextDaily(): Date {
  return new Date(addDays(today(), 1));
}
