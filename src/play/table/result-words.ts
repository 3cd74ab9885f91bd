import type { Match } from '../../engine/match/match';
import {
  describeWin,
  type Names,
  otherSeat,
  type RoundResult,
  YOU,
} from '../../engine/match/versus';
import type { Table } from './table';

/** Who has won a round and how, a sentence each; nothing while it goes on. */
export function describeResult(
  { game, state }: Pick<Match, 'game' | 'state'>,
  result: RoundResult | undefined,
  names: Names,
): string[] {
  const { winner, cause = 'rules' } = result ?? {};
  if (cause === 'rules') return game.view.ending(state, names);
  if (!winner || winner === 'draw') return ['Link lost.', 'Nobody wins this round.'];
  const loser = names[otherSeat(winner)];
  const why = {
    left: `${loser} left in mid-round.`,
    'link-lost': `${loser === YOU ? 'Your' : `${loser}'s`} link was lost.`,
    time: `${loser} ran out of time.`,
  };
  return [describeWin(winner, names), why[cause]];
}

/** Who has won a match of several rounds; empty until someone has. */
export function describeMatchWin({ matchWinner, firstTo }: Table, names: Names): string {
  return matchWinner && firstTo !== 1 ? describeWin(matchWinner, names, 'the match') : '';
}

/** "First to 2."; empty where rounds go on without an end, or one decides. */
export function describeGoal({ firstTo = 1 }: Table): string {
  return firstTo > 1 ? `First to ${firstTo}.` : '';
}
