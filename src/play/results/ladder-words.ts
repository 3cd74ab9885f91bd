import type { Tally } from '../../engine/match/records';
import { describePlayers, otherSeat } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { duelStatsOf, type Results } from '../../games/duel/records';
import type { StoredRound } from '../../store/formats';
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

/** How a stored round ended, such as "Ada won, Bo left". */
export function describeOutcome({ seats, winner, cause }: StoredRound): string {
  if (!winner) return cause ? 'link lost' : 'unfinished';
  if (winner === 'draw') return 'a draw';
  const why = {
    rules: '',
    left: `, ${seats[otherSeat(winner)].name} left`,
    'link-lost': ', link lost',
    time: ' on time',
  };
  return `${seats[winner].name} won${why[cause ?? 'rules']}`;
}

/** One line: its id, its day, who played and how it ended. */
export function describeDuel(past: PastDuel): string {
  const { seats } = past.duel;
  const notes = [describeOutcome(past.duel), ...helpUsed(past).map((help) => `used ${help}`)].join(
    ', ',
  );
  return `${past.id}  ${past.date.slice(0, 10)}  ${describePlayers(namesOf(seats))}: ${notes}`;
}
