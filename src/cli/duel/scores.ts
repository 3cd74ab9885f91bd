import { duelStatsOf } from '../../games/duel/records';
import { RIVALS } from '../../games/duel/rivals/rivals';
import { DUEL } from '../../games/duel/setup';
import { ladderOf, latestDuels } from '../../play/results/ladder';
import { describeDuel, describeResults, describeStats } from '../../play/results/ladder-words';
import type { GameRecords } from '../../play/scores/history';
import { resultOf } from '../../play/session/meta';
import { moveCountOf } from '../../store/formats';

/** How many of the latest duels are listed. */
const LATEST = 10;

/** The statistics, the record against each rival and the latest duels, as lines. */
export function describeDuels(records: GameRecords): string[] {
  if (records.latest.length === 0) return [`${DUEL.title}: none played yet`];
  return [
    DUEL.title,
    describeStats(records.tally),
    '',
    ...ladderOf(RIVALS, records.tally).map((step) => {
      const help = step.wonWithHelp > 0 ? ` (${step.wonWithHelp} won with help)` : '';
      return `${step.rival.level}. ${step.rival.name}: ${describeResults(step)}${help}`;
    }),
    '',
    'The latest, by replay id',
    ...latestDuels(records).slice(0, LATEST).map(describeDuel),
  ];
}

/** The same, for `--json`. */
export function reportDuels(records: GameRecords): object {
  return {
    stats: duelStatsOf(records.tally),
    rivals: ladderOf(RIVALS, records.tally).map(
      ({ rival: { level, name }, won, lost, drawn, wonWithHelp }) => {
        return { level, name, won, lost, drawn, wonWithHelp };
      },
    ),
    latest: latestDuels(records)
      .slice(0, LATEST)
      .map((past) => {
        const { id, date, seed, options, usedUndo, usedTip, duel } = past;
        const result = {
          seats: duel.seats,
          winner: duel.winner ?? null,
          cause: resultOf(duel)?.cause ?? null,
          moves: moveCountOf(past),
        };
        return { id, date, seed, options, ...result, usedUndo, usedTip };
      }),
  };
}
