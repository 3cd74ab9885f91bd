import type { GameInfo } from '../../engine/match/game';
import type { Tally } from '../../engine/match/records';
import { CACHE_RULES, recordsTallyOf } from './cache-rules';
import { entriesOf, type HistoryEntry, matchesIn } from '../../store/entries';
import type { DataFolder } from '../../store/folder';
import type { HistoryLine } from '../../store/formats';
import { HistoryFile } from '../../store/history-file';
import { updateScoreSheet } from './score-sheet';
import { type Stats, statsOf } from './tables';

/** What the high scores show of one game. */
export interface GameScores {
  /** Its ranked matches: at least those that are in a table, are dailies, or lack their par. */
  readonly entries: readonly HistoryEntry[];
  /** The figures of all its ranked matches. */
  readonly stats: Stats;
}

/** What a game's own `records` have made of its matches. */
export interface GameRecords {
  readonly tally: Tally;
  /** As many of the latest as it asks for, newest first. */
  readonly latest: readonly HistoryEntry[];
}

/** The one history of all games, and what it comes to. Its length slows none of these down. */
export class History extends HistoryFile {
  constructor(folder: DataFolder) {
    super(folder, CACHE_RULES);
  }

  /** A game's high scores. `today` is a UTC date such as 2026-12-25. */
  scoresOf(game: string, today: string): GameScores {
    const { lines, dropped } = this.summary();
    const entries = entriesOf(lines, game);
    return { entries, stats: statsOf(entries, today, dropped[game]) };
  }

  /** A game's own records. */
  recordsOf(game: GameInfo): GameRecords {
    const { lines, dropped } = this.summary();
    const matches = matchesIn(lines.filter((line) => line.game === game.id));
    const latest = matches.toReversed().slice(0, game.records?.latest ?? 0);
    return { tally: recordsTallyOf(game, matches, dropped), latest };
  }

  /** Adds a line, and writes its game's score sheet afresh. */
  override append(line: HistoryLine): boolean {
    const isAdded = super.append(line);
    if (isAdded) updateScoreSheet(this, line.game);
    return isAdded;
  }
}
