import type { Rival, Seat } from '../../engine/match/versus';
import { type HistoryEntry, matchesIn } from '../../store/entries';
import type { MatchMeta } from '../../store/formats';
import type { History } from '../../store/history';

/** A duel in the history. */
export type PastDuel = HistoryEntry & { readonly duel: NonNullable<MatchMeta['duel']> };

/** How some duels went for the person at this keyboard. */
export interface Results {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** The record against one rival. */
export interface LadderStep extends Results {
  readonly rival: Rival;
  /** Those of the wins that had undo or a tip. */
  readonly wonWithHelp: number;
  readonly isBeaten: boolean;
}

/** Every stored duel, oldest first. One that was won after an undo counts as won. */
export function pastDuels(duelHistory: History): PastDuel[] {
  return matchesIn(duelHistory.notableLines()).flatMap(({ duel, ...entry }) => {
    if (!duel) return [];
    return { ...entry, duel: entry.status === 'won' ? { ...duel, winner: 'a' } : duel };
  });
}

/** The record against each rival, from the weakest up. A duel begun from given moves does not count. */
export function ladderOf(rivals: readonly Rival[], all: readonly PastDuel[]): LadderStep[] {
  const ranked = all.filter((past) => past.ranked);
  return rivals.map((rival) => {
    const duels = ranked.filter(({ duel }) => duel.seats.b.level === rival.level);
    const helped = duels.filter(({ usedUndo, usedTip }) => usedUndo || usedTip);
    const results = resultsOf(duels);
    return { rival, ...results, wonWithHelp: resultsOf(helped).won, isBeaten: results.won > 0 };
  });
}

/** The rival above the strongest that has been beaten; at the top of the ladder, the last. */
export function nextRivalOf(ladder: readonly LadderStep[]): Rival {
  const beaten = ladder.findLastIndex(({ isBeaten }) => isBeaten);
  return ladder[Math.min(beaten + 1, ladder.length - 1)].rival;
}

/** Counts the duels that have ended. Of two people at this keyboard, it counts for the left one. */
export function resultsOf(duels: readonly PastDuel[]): Results {
  const ownSide = ({ duel }: PastDuel): Seat => (duel.seats.a.kind === 'person' ? 'a' : 'b');
  const ended = duels.filter(({ duel }) => duel.winner);
  const won = ended.filter((past) => past.duel.winner === ownSide(past)).length;
  const drawn = ended.filter(({ duel }) => duel.winner === 'draw').length;
  return { won, lost: ended.length - won - drawn, drawn };
}
