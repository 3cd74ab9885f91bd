import { DUEL } from '../../duel/setup';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import {
  ladderOf,
  type PastDuel,
  pastDuels,
  type Results,
  resultsOf,
} from '../../play/duel/record';
import { helpUsed } from '../../play/results/results';
import { moveCountOf } from '../../store/formats';
import type { History } from '../../store/history';

/** How many of the latest duels are listed. */
const LATEST = 10;

interface DuelStats {
  /** The duels that have ended, against anyone. */
  readonly played: number;
  readonly longestChain: number;
  readonly atOneKeyboard: number;
  readonly overTheNetwork: Results;
}

/** The statistics, the record against each rival and the latest duels, as lines. */
export function describeDuels(duelHistory: History): string[] {
  const duels = pastDuels({ duelHistory });
  if (duels.length === 0) return [`${DUEL.title}: none played yet`];
  const { played, longestChain, atOneKeyboard, overTheNetwork } = statsOf(duels);
  const { won, lost, drawn } = overTheNetwork;
  return [
    DUEL.title,
    sentences(
      `${plural(played, 'duel')} finished. Longest chain: ${longestChain}.`,
      atOneKeyboard > 0 && `${atOneKeyboard} at one keyboard.`,
      won + lost + drawn > 0 && `Over the network: ${describeResults(overTheNetwork)}.`,
    ),
    '',
    ...ladderOf({ duelHistory }).map((step) => {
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
  const duels = pastDuels({ duelHistory });
  return {
    stats: statsOf(duels),
    rivals: ladderOf({ duelHistory }).map(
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

/** "3 won, 1 lost". */
export function describeResults({ won, lost, drawn }: Results): string {
  if (won + lost + drawn === 0) return 'not played yet';
  return `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ''}`;
}

function statsOf(duels: readonly PastDuel[]): DuelStats {
  const ended = duels.filter(({ duel }) => duel.winner);
  const kindsOf = ({ duel: { seats } }: PastDuel): string[] => [seats.a.kind, seats.b.kind];
  return {
    played: ended.length,
    longestChain: duels.reduce((most, { duel }) => Math.max(most, duel.longestChain), 0),
    atOneKeyboard: ended.filter((past) => kindsOf(past).every((kind) => kind === 'person')).length,
    overTheNetwork: resultsOf(ended.filter((past) => kindsOf(past).includes('remote'))),
  };
}

function latestOf(duels: readonly PastDuel[]): PastDuel[] {
  return duels.slice(-LATEST).reverse();
}

function describeDuel(past: PastDuel): string {
  const { seats, winner } = past.duel;
  const result = !winner
    ? 'unfinished'
    : winner === 'draw'
      ? 'a draw'
      : `${seats[winner].name} won`;
  const notes = [result, ...helpUsed(past).map((help) => `used ${help}`)].join(', ');
  return `${past.id}  ${past.date.slice(0, 10)}  ${seats.a.name} against ${seats.b.name}: ${notes}`;
}
