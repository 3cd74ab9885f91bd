import { dealOf, type MatchRecord } from '../../../engine/match/record';
import { gameById } from '../game-by-id';
import { type Par, parOf } from '../par-rule';

/** Works out the par of a deal; null if it has none. */
export function run(deal: Omit<MatchRecord, 'moves'>, checkIn: () => void): Par | null {
  return parOf(dealOf(gameById(deal.game), deal), checkIn);
}
