import { Glicko2 } from 'glicko2';
import type { Match } from '../../engine/match/match';
import { isFinal } from '../../engine/match/state';
import { VOYAGE } from '../../games/voyage/setup';
import type { MatchMeta } from '../../store/formats';
import type {
  DailyTry,
  Leaders,
  RatedRound,
  Rating,
  ServerDatabase,
} from '../../store/server-database';
import type { Clock } from '../clock';
import { gradeOfDay } from '../daily/days';
import { dayOfSeed, today } from '../session/seeds';
import { leaderBoardsOf } from './leaderboards';
import type { Profile } from './visitor';

const RETRY_MS = 2000;

/** A restart is an undo too. */
export type Help = 'undo' | 'tip';

/** Enters results in the ratings and on the daily boards. A write that fails is tried again, in its turn. */
export class Standings {
  private readonly unwritten: (() => void)[] = [];
  private cancelRetry: (() => void) | undefined;

  /** `onFailure` hears of the first failure of each spell. */
  constructor(
    private readonly db: ServerDatabase,
    private readonly clock: Clock,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get leaders(): Leaders {
    return this.db.leaders(today());
  }

  /** Rates a round, and calls back once that is stored. */
  rate(round: RatedRound, onStored: () => void): void {
    this.write(() => {
      this.db.addRound(round, ratingsAfter);
      onStored();
    });
  }

  /** Takes note of a move in a match. Only a day's first voyage counts, and its first solved puzzle. */
  noteMove(player: string, id: string, match: Match, meta: MatchMeta): void {
    const daily = dailyTryOf(player, id, match);
    if (!daily || match.moves.length === 0) return;
    const { game, state } = match;
    const isVoyage = daily.kind === 'voyage';
    // A puzzle counts its own tries, across matches.
    if (isVoyage) this.write(() => this.db.beginTry(daily));
    const isDone = isVoyage ? isFinal(state.status) : state.status === 'won';
    if (!isDone || !counts(daily, meta)) return;
    const sky = Number(game.outcome?.(state)?.sky ?? 0);
    this.write(() => this.db.finishTry(daily, { score: state.score, sky, tries: meta.tries ?? 1 }));
  }

  /** Takes note that a player has had help, so that no try of theirs is unaided. True if the match is a daily. */
  noteHelp(player: string, match: Match): boolean {
    const daily = dailyTryOf(player, 'help', match);
    if (daily) this.write(() => this.db.beginTry(daily));
    return daily !== undefined;
  }

  /** Whether some help would keep a match off its board, which it may still enter. */
  costsPlace(player: string, match: Match, meta: MatchMeta, help: Help): boolean {
    const daily = dailyTryOf(player, '', match);
    const helped = { ...meta, [help === 'tip' ? 'usedTip' : 'usedUndo']: true };
    return daily !== undefined && counts(daily, meta) && !counts(daily, helped);
  }

  /** Where a player stands on the board of a match, in a sentence; empty if it has none. */
  placeLine({ id, name }: Profile, match: Match): string {
    const daily = dailyTryOf(id, '', match);
    if (!daily) return '';
    const board = leaderBoardsOf(this.leaders).find(({ kind }) => kind === daily.kind);
    const place = board?.rows.find((row) => row.name === name)?.place;
    return `You are ${place ? `number ${place}` : 'not'} on today's leaderboard.`;
  }

  /** Tries the writes once more, and no longer. Returns how many are lost. */
  close(): number {
    this.writeAll();
    this.cancelRetry?.();
    return this.unwritten.length;
  }

  private write(write: () => void): void {
    if (this.unwritten.push(write) === 1) this.writeAll();
  }

  private writeAll(): void {
    const { unwritten } = this;
    this.cancelRetry?.();
    try {
      for (; unwritten.length > 0; unwritten.shift()) unwritten[0]();
      this.cancelRetry = undefined;
    } catch (error) {
      if (!this.cancelRetry) this.onFailure(error);
      this.cancelRetry = this.clock.after(RETRY_MS, () => this.writeAll());
    }
  }
}

/** Both ratings after one round, which is a rating period of its own. */
export function ratingsAfter(a: Rating, b: Rating, scoreOfA: number): Rating[] {
  const glicko = new Glicko2();
  const both = [a, b].map((one) => glicko.makePlayer(one.rating, one.deviation, one.volatility));
  glicko.updateRatings([[both[0], both[1], scoreOfA]]);
  return both.map((one) => ({
    rating: one.getRating(),
    deviation: one.getRd(),
    volatility: one.getVol(),
  }));
}

/** Whether a try is one for the boards. In a puzzle, an undo only begins another try. */
function counts({ kind, day }: DailyTry, meta: MatchMeta): boolean {
  const isAided = meta.usedTip || (kind === 'voyage' && meta.usedUndo);
  return !isAided && meta.ranked && !meta.late && meta.daily === day;
}

/** A match is known by its seed, so that one which was begun in another way is a try too. */
function dailyTryOf(
  player: string,
  id: string,
  { game, seed, options }: Match,
): DailyTry | undefined {
  const day = dayOfSeed(seed);
  if (day !== today()) return undefined;
  if (game.id === VOYAGE.id) return { day, kind: 'voyage', player, match: id };
  return options.grade === gradeOfDay(day) ? { day, kind: 'puzzle', player, match: id } : undefined;
}
