// Which matches the history's cache keeps, and what it counts of the others.
import { version } from '../../../package.json';
import { courseLevelOf } from '../../engine/match/course';
import type { ScoredGame, GameInfo } from '../../engine/match/game';
import { Tally } from '../../engine/match/records';
import { descriptorsOf } from '../../engine/options/setup';

import { CATALOG, SOLO_GAMES } from '../../games/catalog';
import type { HistoryEntry } from '../../store/entries';
import type { CacheRules, HistoryCache } from '../../store/history-cache';
import { lacksPar, parTablesOf, tablesOf, totalsOf } from './tables';

/** Raise this when the choice of matches changes, or what is counted. */
const REVISION = 1;

/** A player's best may yet be given another name, and then their next best is needed. */
const RUNNERS_UP = 3;

export const CACHE_RULES: CacheRules = {
  stamp() {
    const games = CATALOG.map(({ id, setup, records }) => [
      [id, records?.revision, records?.latest],
      descriptorsOf(setup).map(([name, { range, choices }]) => [name, range, choices]),
    ]);
    return [REVISION, version, games].join();
  },
  keep: (matches) => [
    ...SOLO_GAMES.flatMap((game) =>
      shownEntriesOf(game, matchesOf(game, matches).filter(isRanked)),
    ),
    ...CATALOG.flatMap((game) =>
      matchesOf(game, matches)
        .reverse()
        .slice(0, game.records?.latest ?? 0),
    ),
    ...matches.filter((match) => isRanked(match) && match.daily !== undefined),
  ],
  count(matches, tallies) {
    const counted = CATALOG.flatMap((game) => {
      const own = matchesOf(game, matches);
      return [
        [game.id, totalsOf(own.filter(isRanked), tallies[game.id]).toJSON()],
        [recordsKeyOf(game), recordsTallyOf(game, own, tallies).toJSON()],
      ] as const;
    });
    return Object.fromEntries(counted);
  },
};

/** The tally of a game's own records: some of its matches, on top of those that the cache dropped. */
export function recordsTallyOf(
  game: GameInfo,
  matches: readonly HistoryEntry[],
  dropped: HistoryCache['dropped'],
): Tally {
  const tally = new Tally(dropped[recordsKeyOf(game)]);
  for (const match of matches) game.records?.count(match, tally);
  return tally;
}

function recordsKeyOf({ id }: GameInfo): string {
  return `${id} records`;
}

function matchesOf({ id }: GameInfo, matches: readonly HistoryEntry[]): HistoryEntry[] {
  return matches.filter(({ game }) => game === id);
}

function isRanked({ ranked }: HistoryEntry): boolean {
  return ranked;
}

/** Those of a game's ranked entries that its tables, course and score sheet are made from. */
function shownEntriesOf(game: ScoredGame, entries: readonly HistoryEntry[]): HistoryEntry[] {
  const bestBy = new Map<string, HistoryEntry[]>();
  const add = (
    category: string,
    entry: HistoryEntry,
    isBetter: (other: HistoryEntry) => boolean,
  ): void => {
    const best = bestBy.get(category) ?? [];
    const place = best.findLastIndex((other) => !isBetter(other)) + 1;
    if (place < RUNNERS_UP) {
      bestBy.set(category, best.toSpliced(place, 0, entry).slice(0, RUNNERS_UP));
    }
  };
  for (const entry of entries) {
    const level = entry.status === 'won' && courseLevelOf(game, entry.options);
    if (level) add(`course ${level}`, entry, (other) => other.usedTip && !entry.usedTip);
    const grade = entry.status === 'won' && entry.options.grade;
    if (grade) add(`grade ${grade} ${entry.seed}`, entry, () => false);
    for (const [at, score] of game.scoreSheet ? Object.entries(entry.levels) : []) {
      add(`sheet ${at} ${entry.name}`, entry, (other) => score > other.levels[at]);
      // The sheet lists players in the order in which they first played.
      add(`first ${entry.name}`, entry, () => false);
    }
  }
  const tables = [...tablesOf(game, entries), ...parTablesOf(game, entries)];
  return [
    ...tables.flatMap((table) => [table.oldest, ...table.entries]),
    ...entries.filter(lacksPar),
    ...[...bestBy.values()].flat(),
  ];
}
