import { courseLevelOf } from '../../engine/match/course';
import type { Game } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import type { Options } from '../../engine/options/option';
import { tableKey } from '../../engine/options/score-tables';
import { MAIN_GAME } from '../../games';
import { LAST_GRADE } from '../../games/balloons/puzzle/rules';
import { entriesOf, type HistoryEntry, quickestWin } from '../../store/entries';
import { moveCountOf } from '../../store/formats';
import { isDailyDone, isSameDaily } from '../daily/streaks';
import type { History } from '../scores/history';
import { parTablesOf, type ScoreTable, tablesOf } from '../scores/tables';
import type { Ranks } from './results';

/** A level on a course's map. Gold is for a win without a tip. */
export interface LevelProgress {
  readonly level: number;
  readonly medal: 'unsolved' | 'solved' | 'gold';
}

/** A chapter on a course's map. */
export interface ChapterProgress {
  readonly name: string;
  readonly levels: readonly LevelProgress[];
  /** How many more levels must be won; 0 once it is open. */
  readonly winsNeeded: number;
  /** The chapter in which to win them: of those that open it, the one that is closest to doing so. */
  readonly opener?: string;
}

/** The best score so far with a match's options. */
export function bestScore(history: History, { game, options }: Match): number | undefined {
  return ownTable(tablesOf, history, game, options)[0]?.score;
}

/** The places that a match has earned by its ending, whose line has that key. */
export function ranksOf(history: History, match: Match, key: string | undefined): Ranks {
  const { game, options, state, moves } = match;
  const placeIn = (tables: Tables, isThis: (entry: HistoryEntry) => boolean): number | undefined =>
    ownTable(tables, history, game, options).findIndex(
      (entry) => entry.lines.some((line) => line.key === key) && isThis(entry),
    ) + 1 || undefined;
  const isThisWin = (entry: HistoryEntry): boolean =>
    moveCountOf(quickestWin(entry) ?? entry) === moves.length;
  return {
    rank: placeIn(tablesOf, ({ score }) => score === state.score),
    parRank: state.status === 'won' ? placeIn(parTablesOf, isThisWin) : undefined,
  };
}

/** The result that counts for a day's deal with these options, or for its puzzle, once there is one. */
export function firstTry(
  history: History,
  game: Game,
  options: Options,
  day: string,
): HistoryEntry | undefined {
  return rankedOf(history, game).find(
    (entry) => isSameDaily(game, entry, options, day) && isDailyDone(entry),
  );
}

/** The chapters of a game's course, with what has been solved. */
export function courseProgress(history: History, game: Game): ChapterProgress[] {
  const medals = new Map<number | undefined, LevelProgress['medal']>();
  for (const { status, options, usedTip } of rankedOf(history, game)) {
    const level = courseLevelOf(game, options);
    if (status === 'won' && medals.get(level) !== 'gold') {
      medals.set(level, usedTip ? 'solved' : 'gold');
    }
  }
  const { chapters = [], winsToOpen = 0 } = game.course ?? {};
  const solved = new Map<string, number>();
  const winsLeftIn = (name: string): number => Math.max(0, winsToOpen - (solved.get(name) ?? 0));
  let first = 1;
  return chapters.map(({ name, levels: length, alsoAfter }, at) => {
    const levels = Array.from({ length }, (_, index): LevelProgress => {
      return { level: first + index, medal: medals.get(first + index) ?? 'unsolved' };
    });
    first += length;
    solved.set(name, countSolved(levels));
    if (at === 0) return { name, levels, winsNeeded: 0 };
    const before = chapters[at - 1].name;
    const opener = alsoAfter && winsLeftIn(alsoAfter) <= winsLeftIn(before) ? alsoAfter : before;
    return { name, levels, winsNeeded: winsLeftIn(opener), opener };
  });
}

/** The first open level that is unsolved, looking on from `after` and then from the start. */
export function nextLevel(chapters: readonly ChapterProgress[], after = 0): number | undefined {
  const waiting = chapters
    .flatMap(({ levels, winsNeeded }) => (winsNeeded > 0 ? [] : levels))
    .filter(({ medal }) => medal === 'unsolved');
  return (waiting.find(({ level }) => level > after) ?? waiting.at(0))?.level;
}

type Tables = (game: Game, entries: readonly HistoryEntry[]) => ScoreTable[];

function ownTable(tables: Tables, history: History, game: Game, options: Options): HistoryEntry[] {
  const own = tableKey(game.setup, options);
  return tables(game, rankedOf(history, game)).find(({ key }) => key === own)?.entries ?? [];
}

function rankedOf(history: History, game: Game): HistoryEntry[] {
  return entriesOf(history.cachedLines(), game.id);
}

/** How many of some levels are solved. */
export function countSolved(levels: readonly LevelProgress[]): number {
  return levels.filter(({ medal }) => medal !== 'unsolved').length;
}

/** How many different dealt puzzles have been solved at each grade, from grade 1 up. */
export function solvedByGrade(history: History): number[] {
  const wins = rankedOf(history, MAIN_GAME).filter(({ status }) => status === 'won');
  return Array.from({ length: LAST_GRADE }, (_, index) => {
    const ofGrade = wins.filter(({ options }) => options.grade === index + 1);
    return new Set(ofGrade.map(({ seed }) => seed)).size;
  });
}
