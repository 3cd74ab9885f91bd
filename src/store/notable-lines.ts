import type { Game } from '../engine/match/game';
import { GAMES } from '../games';
import { courseLevelOf } from './course';
import { type HistoryEntry, matchesIn } from './entries';
import { type HistoryLine, moveCountOf } from './formats';
import { parTablesOf, tablesOf } from './scores';

/** The newest matches may still be going on. */
const NEWEST = 10;
/** A player's best may yet go under another name, and then their next best is needed. */
const RUNNERS_UP = 3;

/**
 * The lines, without their moves, of those matches that can still matter to a game in play.
 * Whoever changes this choice must raise the version of the cache that holds it.
 */
export function notableLinesOf(history: readonly HistoryLine[]): HistoryLine[] {
  const matches = matchesIn(history);
  const notable = GAMES.flatMap((game) =>
    notableOf(
      game,
      matches.filter((entry) => entry.game === game.id && entry.ranked),
    ),
  );
  const wanted = new Set([...notable, ...matches.slice(-NEWEST)].flatMap(({ lines }) => lines));
  return history
    .filter((line) => wanted.has(line))
    .map((line) => ({ ...line, kept: moveCountOf(line), moves: '' }));
}

function notableOf(game: Game, entries: readonly HistoryEntry[]): HistoryEntry[] {
  const feats = new Map<string, HistoryEntry[]>();
  const add = (
    feat: string,
    entry: HistoryEntry,
    isBetter: (other: HistoryEntry) => boolean,
  ): void => {
    const best = feats.get(feat) ?? [];
    const place = best.findLastIndex((other) => !isBetter(other)) + 1;
    if (place < RUNNERS_UP) feats.set(feat, best.toSpliced(place, 0, entry).slice(0, RUNNERS_UP));
  };
  for (const entry of entries) {
    const level = entry.status === 'won' && courseLevelOf(game, entry.options);
    if (level) add(`course ${level}`, entry, (other) => other.usedTip && !entry.usedTip);
    for (const [at, score] of game.scoreSheet ? Object.entries(entry.levels) : []) {
      add(`sheet ${at} ${entry.name}`, entry, (other) => score > other.levels[at]);
      // The sheet lists players in the order in which they first played.
      add(`first ${entry.name}`, entry, () => false);
    }
  }
  return [
    ...[...tablesOf(game, entries), ...parTablesOf(game, entries)].flatMap((one) => one.entries),
    ...entries.filter(({ daily }) => daily),
    ...[...feats.values()].flat(),
  ];
}
