import type { Tally } from '../../engine/match/records';
import { describePlayers } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { duelStatsOf, type Results } from '../../games/duel/records';
import { namesOf } from '../table/players';
import type { PastDuel } from './ladder';
import { helpUsed } from './results';

/** The statistics of all duels, in sentences. */
export function describeStats(tally: Tally): string {
  const { played, longestChain, atOneKeyboard, overTheNetwork } = duelStatsOf(tally);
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
