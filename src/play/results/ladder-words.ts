import { describePlayers } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { namesOf } from '../table/players';
import { type PastDuel, type Results, resultsOf } from './ladder';
import { helpUsed } from './results';

/** What all the stored duels come to. */
export interface DuelStats {
  /** The duels that have ended, against anyone. */
  readonly played: number;
  readonly longestChain: number;
  readonly atOneKeyboard: number;
  readonly overTheNetwork: Results;
}

/** Sums up some duels. */
export function statsOf(duels: readonly PastDuel[]): DuelStats {
  const ended = duels.filter(({ duel }) => duel.winner);
  const kindsOf = ({ duel: { seats } }: PastDuel): string[] => [seats.a.kind, seats.b.kind];
  return {
    played: ended.length,
    longestChain: duels.reduce((most, { duel }) => Math.max(most, duel.longestChain), 0),
    atOneKeyboard: ended.filter((past) => kindsOf(past).every((kind) => kind === 'person')).length,
    overTheNetwork: resultsOf(ended.filter((past) => kindsOf(past).includes('remote'))),
  };
}

/** The statistics of some duels, in sentences. */
export function describeStats(duels: readonly PastDuel[]): string {
  const { played, longestChain, atOneKeyboard, overTheNetwork } = statsOf(duels);
  const { won, lost, drawn } = overTheNetwork;
  return sentences(
    `${plural(played, 'duel')} finished. Longest chain: ${longestChain}.`,
    atOneKeyboard > 0 && `At one keyboard: ${atOneKeyboard}.`,
    won + lost + drawn > 0 && `Over the network: ${describeResults(overTheNetwork)}.`,
  );
}

/** "3 won, 1 lost". */
export function describeResults({ won, lost, drawn }: Results): string {
  if (won + lost + drawn === 0) return 'not played yet';
  return `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ''}`;
}

/** One line: its id, its day, who played and how it ended. */
export function describeDuel(past: PastDuel): string {
  const { seats, winner } = past.duel;
  const result = !winner
    ? 'unfinished'
    : winner === 'draw'
      ? 'a draw'
      : `${seats[winner].name} won`;
  const notes = [result, ...helpUsed(past).map((help) => `used ${help}`)].join(', ');
  return `${past.id}  ${past.date.slice(0, 10)}  ${describePlayers(namesOf(seats))}: ${notes}`;
}
