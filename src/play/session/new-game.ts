import { courseLevelOf, isOnCourse } from '../../engine/match/course';
import type { Game } from '../../engine/match/game';
import { Match } from '../../engine/match/match';
import { recordOf } from '../../engine/match/record';
import { dailyOptionsOf, resultRulesOf } from '../../engine/match/results';
import type { Options } from '../../engine/options/option';
import { dealFixingOptions, tableKey } from '../../engine/options/score-tables';
import { hasEnded } from '../../store/entries';
import type { MatchMeta, StoredGame } from '../../store/formats';
import { listSaves, type SaveFile } from '../../store/saves';
import { gradeOfDay } from '../daily/days';
import { isSameDaily } from '../daily/streaks';
import { withOtherTries } from '../daily/tries';
import type { PlayContext } from '../play-context';
import type { Player } from '../player/player';
import { dealMatch } from '../puzzles/dealing';
import { isLocked, lastStart, unlockOf } from '../results/locks';
import { courseProgress, nextLevel } from '../results/standing';
import { Table } from '../table/table';
import { freshMeta, hasFixedDeal } from './meta';
import type { ProgressOptions } from './progress';
import { rebuild } from './rebuild';
import type { Route } from './route';
import { dailySeed, randomSeed, today } from './seeds';
import { Session } from './session';
import { resumeFirst } from './unfinished';
import { beginVersus, newVersusGame } from './versus';

/** Something to offer after a result. */
export interface NextStep {
  /** For a button, such as "new game". */
  readonly label: string;
  /** For a sentence, such as "a new game". */
  readonly words: string;
  /** Whether it leads on to another level. */
  readonly isOnward?: boolean;
  open(work?: ProgressOptions): Route | Promise<Route>;
}

/**
 * Takes up a new match. `daily` is the day whose daily deal it is; today's deal is recognised
 * without it. `saves` are that deal's, if they have been looked up already.
 */
export function beginMatch(
  context: PlayContext,
  match: Match,
  { daily, puzzleName }: Pick<MatchMeta, 'daily' | 'puzzleName'> = {},
  saves?: readonly SaveFile[],
): Session {
  const { game, options, seed } = match;
  if (game.versus) {
    return beginVersus(context, match, undefined, { isPaused: match.moves.length > 0 });
  }
  daily ??= isTodaysDeal(game, options, seed) ? today() : undefined;

  // Starting a daily again does not wipe out the help that was had with it.
  const begun = daily === undefined ? [] : dailyTries(context.player, match, daily, saves);
  const usedUndo = begun.some((other) => other.usedUndo);
  const usedTip = begun.some((other) => other.usedTip);
  const late = (daily !== undefined && daily < today()) || undefined;
  const locked = isLocked(context.player, game, options) || undefined;
  const meta = { ...freshMeta(match), usedUndo, usedTip, daily, late, locked, puzzleName };
  const countsTries = daily !== undefined && resultRulesOf(match).daily.countsTries;
  return new Session(context, new Table(match, context.clock), {
    meta: countsTries ? withOtherTries(context.player, match, meta) : meta,
  });
}

/** Whether a seed, such as the one in a shared result, gives today's daily deal or puzzle. */
export function isTodaysDeal(game: Game, options: Options, seed?: string): boolean {
  if (seed !== dailySeed(today())) return false;
  if (options.grade !== undefined) return options.grade === gradeOfDay(today());
  const asSet = dailyOptionsOf(game, options, today());
  if (tableKey(game.setup, options) !== tableKey(game.setup, asSet)) return false;
  return !hasFixedDeal(game, options) && !isOnCourse(game, options);
}

/** Whether some options choose a course but none of its levels, and so mean its map. */
export function opensCourseMap(game: Game, options: Options): boolean {
  const isChosen = (options.level ?? options.grade) !== undefined;
  return isOnCourse(game, options) && !isChosen && !hasFixedDeal(game, options);
}

/** Deals a new match, or opens a course's map. Throws an `InputError` for options that clash. */
export function newGame(context: PlayContext, game: Game, options: Options = {}): Route {
  if (opensCourseMap(game, options)) return { kind: 'course', game };
  return { kind: 'new', session: beginMatch(context, new Match(game, options, randomSeed())) };
}

/** Starts a level of a game's course. */
export function newLevel(context: PlayContext, game: Game, level: number): Route {
  return newGame(context, game, { ...game.course?.options, level });
}

/** Starts a newly dealt puzzle of a grade. */
export async function newDealtPuzzle(
  context: PlayContext,
  grade: number,
  work?: ProgressOptions,
): Promise<Route> {
  return { kind: 'new', session: beginMatch(context, await context.nextPuzzles.take(grade, work)) };
}

/** Goes on with a day's deal or puzzle if it has been begun, and else deals it. */
export async function dailyGame(
  context: PlayContext,
  game: Game,
  given: Options = {},
  work?: ProgressOptions,
  day = today(),
): Promise<Route> {
  const options = dailyOptionsOf(game, given, day);
  const grade = isOnCourse(game, options) ? gradeOfDay(day) : undefined;
  const saves = dailySaves(context.player, game, grade ? { grade } : options, day);
  const begun = await resumeFirst(context, saves, work);
  if (begun) return begun;
  const seed = dailySeed(day);
  const match = grade
    ? await dealMatch(context.jobs, grade, seed, work)
    : new Match(game, options, seed);
  return { kind: 'new', session: beginMatch(context, match, { daily: day }, saves) };
}

/** A new match of the same kind: a new deal, or on a course the same position again. */
export function newSessionLike(session: Session): Session {
  const { context, match, meta } = session;
  const { game } = match;
  if (meta.tries !== undefined) {
    // A daily puzzle stays one match, which holds the count of its tries.
    session.table.undo(match.moves.length);
    return session;
  }
  if (meta.daily && resultRulesOf(match).daily.optionsOn) {
    // The day's options were not the player's choice, and need not be open.
    return beginMatch(context, new Match(game, lastStart(session.player, game), randomSeed()));
  }
  const fixers = resultRulesOf(match).repeatsDeal ? [] : dealFixingOptions(game.setup);
  const options = Object.entries(match.options).filter(([name]) => !fixers.includes(name));
  const seed = match.options.grade === undefined ? randomSeed() : match.seed;
  return beginMatch(context, new Match(game, Object.fromEntries(options), seed), {
    puzzleName: meta.puzzleName,
  });
}

/** The natural thing to do once a game is won or over. */
export function nextStep(session: Session): NextStep {
  const { context, player, match } = session;
  const { game, options, state } = match;
  const again = (): Route => ({ kind: 'resume', session: newSessionLike(session) });
  const { nextRival } = session;
  if (nextRival) {
    const { name, level } = nextRival;
    const open = (): Route => newVersusGame(context, game, options, level, session.table.firstTo);
    return { label: `play ${name}`, words: name, isOnward: true, open };
  }
  const unlock = unlockOf(session);
  if (unlock) {
    const open = (): Route => {
      player.rememberSetup(game, unlock.options);
      return newGame(context, game, unlock.options);
    };
    return { label: 'try what you opened', words: unlock.words, isOnward: true, open };
  }
  if (!isOnCourse(game, options) || state.status !== 'won') {
    return { ...resultRulesOf(match).again, open: again };
  }
  if (session.meta.tries !== undefined) {
    const open = (): Route => ({ kind: 'calendar', day: session.meta.daily });
    return { label: 'calendar', words: 'the calendar', open };
  }
  const onward = { label: 'next puzzle', words: 'the next puzzle', isOnward: true };
  const { grade } = options;
  if (grade) return { ...onward, open: (work) => newDealtPuzzle(context, grade, work) };
  const from = courseLevelOf(game, options);
  const level = from && nextLevel(courseProgress(player.history, game), from);
  return level && level !== from
    ? { ...onward, open: () => newLevel(context, game, level) }
    : { label: 'all puzzles', words: 'all the puzzles', open: () => ({ kind: 'course', game }) };
}

/** The saves of a day's deal. The try that counts comes before any practice. */
function dailySaves({ folder }: Player, game: Game, options: Options, day: string): SaveFile[] {
  return listSaves(folder, { game: game.id, daily: day })
    .filter(({ save }) => isSameDaily(game, save, options, day))
    .sort((a, b) => Number(b.save.ranked) - Number(a.save.ranked));
}

/** The unfinished tries at a day's deal, whether they are saved or were discarded. */
function dailyTries(
  player: Player,
  { game, options }: Match,
  day: string,
  saves: readonly SaveFile[] = dailySaves(player, game, options, day),
): StoredGame[] {
  const discarded = player.history
    .cachedLines()
    .filter(
      (line) => line.game === game.id && !hasEnded(line) && isSameDaily(game, line, options, day),
    );
  return [...saves.map(({ save }) => save), ...discarded];
}

/** Starts a new game from the position after a match's first moves. It enters no table. */
export async function practiceFrom(
  context: PlayContext,
  played: Match,
  moveCount: number,
  work?: ProgressOptions,
): Promise<Session> {
  const moves = played.moves.slice(0, moveCount);
  const match = await rebuild({ ...recordOf(played), moves }, work);
  const meta = { ...freshMeta(match), ranked: false, practice: true, par: null };
  return new Session(context, new Table(match, context.clock), { meta });
}
