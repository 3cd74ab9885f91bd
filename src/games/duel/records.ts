import type { PastMatch, Records, Tally } from '../../engine/match/records';
import type { Winner } from '../../engine/match/versus';

/** How some duels went for the person at this keyboard. */
export interface Results {
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

/** What all the stored duels come to. */
export interface DuelStats {
  /** The duels that have ended, against anyone. */
  readonly played: number;
  readonly longestChain: number;
  readonly atOneKeyboard: number;
  readonly overTheNetwork: Results;
}

/** The ladder and the statistics. A duel begun from given moves does not count for the ladder. */
export const DUEL_RECORDS: Records = {
  revision: 1,
  latest: 100,
  count(match, tally) {
    if (!match.duel) return;
    const { a, b } = match.duel.seats;
    tally.raise('longest chain', match.duel.longestChain);
    const winner = storedWinnerOf(match);
    if (!winner) return;
    const own = a.kind === 'person' ? 'a' : 'b';
    const result = winner === 'draw' ? 'drawn' : winner === own ? 'won' : 'lost';
    tally.add('played');
    if (a.kind === 'person' && b.kind === 'person') tally.add('at one keyboard');
    if (a.kind === 'remote' || b.kind === 'remote') tally.add(`network ${result}`);
    if (!match.ranked || !b.level) return;
    tally.add(`rival ${b.level} ${result}`);
    if (match.usedUndo || match.usedTip) tally.add(`rival ${b.level} ${result} with help`);
  },
};

/** Who won a stored duel. One that was won after an undo counts as won. */
export function storedWinnerOf({ status, duel }: PastMatch): Winner | undefined {
  return status === 'won' ? 'a' : duel?.winner;
}

/** The record against a rival, and how many of the wins had undo or a tip. */
export function resultsAgainst(level: number, tally: Tally): Results & { wonWithHelp: number } {
  const wonWithHelp = tally.get(`rival ${level} won with help`);
  return { ...resultsIn(tally, `rival ${level}`), wonWithHelp };
}

/** The statistics of all duels. */
export function duelStatsOf(tally: Tally): DuelStats {
  return {
    played: tally.get('played'),
    longestChain: tally.get('longest chain'),
    atOneKeyboard: tally.get('at one keyboard'),
    overTheNetwork: resultsIn(tally, 'network'),
  };
}

function resultsIn(tally: Tally, group: string): Results {
  const [won, lost, drawn] = ['won', 'lost', 'drawn'].map((end) => tally.get(`${group} ${end}`));
  return { won, lost, drawn };
}
