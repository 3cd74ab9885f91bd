import { dealOf, type MatchRecord } from '../../../engine/match/record';
import { findGame } from '../../../games/index';
import { type Par, parOf } from '../par-rule';

/** Works out the par of a deal; null if it has none. */
export function run(deal: Omit<MatchRecord, 'moves'>, checkIn: () => void): Par | null {
  return parOf(dealOf(findGame(deal.game), deal), checkIn);
}
