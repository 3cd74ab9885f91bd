import type { Tally } from '../../engine/match/records';
import type { Rival } from '../../engine/match/versus';
import { type Results, resultsAgainst, storedWinnerOf } from '../../games/duel/records';
import type { HistoryEntry } from '../../store/entries';
import type { StoredRound } from '../../store/formats';
import type { GameRecords } from '../scores/history';

/** A duel in the history. */
export type PastDuel = HistoryEntry & { readonly duel: StoredRound };

/** The record against one rival. */
export interface LadderStep extends Results {
  readonly rival: Rival;
  /** Those of the wins that had undo or a tip. */
  readonly wonWithHelp: number;
  readonly isBeaten: boolean;
}

/** The latest duels, newest first. */
export function latestDuels({ latest }: GameRecords): PastDuel[] {
  return latest.flatMap((entry) =>
    entry.duel ? { ...entry, duel: { ...entry.duel, winner: storedWinnerOf(entry) } } : [],
  );
}

/** The record against each rival, from the weakest up. */
export function ladderOf(rivals: readonly Rival[], tally: Tally): LadderStep[] {
  return rivals.map((rival) => {
    const results = resultsAgainst(rival.level, tally);
    return { rival, ...results, isBeaten: results.won > 0 };
  });
}

/** The rival above the strongest that has been beaten; at the top of the ladder, the last. */
export function nextRivalOf(ladder: readonly LadderStep[]): Rival {
  const beaten = ladder.findLastIndex(({ isBeaten }) => isBeaten);
  return ladder[Math.min(beaten + 1, ladder.length - 1)].rival;
}
