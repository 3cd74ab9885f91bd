import { RIVALS } from '../../games/duel/rivals/rivals';
import { DUEL } from '../../games/duel/setup';
import { ladderOf, type PastDuel, pastDuels } from '../../play/results/ladder';
import {
  describeDuel,
  describeResults,
  describeStats,
  statsOf,
} from '../../play/results/ladder-words';
import { moveCountOf } from '../../store/formats';
import type { History } from '../../store/history';

/** How many of the latest duels are listed. */
const LATEST = 10;

/** The statistics, the record against each rival and the latest duels, as lines. */
export function describeDuels(duelHistory: History): string[] {
  const duels = pastDuels(duelHistory);
  if (duels.length === 0) return [`${DUEL.title}: none played yet`];
  return [
    DUEL.title,
    describeStats(duels),
    '',
    ...ladderOf(RIVALS, duels).map((step) => {
      const help = step.wonWithHelp > 0 ? ` (${step.wonWithHelp} won with help)` : '';
      return `${step.rival.level}. ${step.rival.name}: ${describeResults(step)}${help}`;
    }),
    '',
    'The latest, by replay id',
    ...latestOf(duels).map(describeDuel),
  ];
}

/** The same, for `--json`. */
export function reportDuels(duelHistory: History): object {
  const duels = pastDuels(duelHistory);
  return {
    stats: statsOf(duels),
    rivals: ladderOf(RIVALS, duels).map(
      ({ rival: { level, name }, won, lost, drawn, wonWithHelp }) => {
        return { level, name, won, lost, drawn, wonWithHelp };
      },
    ),
    latest: latestOf(duels).map((past) => {
      const { id, date, seed, options, usedUndo, usedTip, duel } = past;
      const result = { seats: duel.seats, winner: duel.winner ?? null, moves: moveCountOf(past) };
      return { id, date, seed, options, ...result, usedUndo, usedTip };
    }),
  };
}

function latestOf(duels: readonly PastDuel[]): PastDuel[] {
  return duels.slice(-LATEST).reverse();
}
