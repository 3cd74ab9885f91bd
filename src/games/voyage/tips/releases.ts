import type { Ratings } from '../../../engine/match/game';
import { formatNumber } from '../../../engine/text/words';
import { loadoutOf } from '../loadout';
import { balloonName } from '../pieces';
import { sumOf } from '../release';
import { SearchSky } from '../search-sky';
import type { ReleaseMove, VoyageState } from '../state';
import { Planner, type Position } from './planner';

/** How many releases of the hand a tip plans. */
const TIP_DEPTH = 3;
/** What reaching the target is worth, as a share of it. */
const WIN_BONUS = 0.25;

/** Rates releases in points, by plans of up to `depth` balloons of the hand. */
export function rateReleases(
  state: VoyageState,
  moves: readonly ReleaseMove[],
  depth = TIP_DEPTH,
): Ratings<ReleaseMove> {
  const { board, comingRow, target } = state;
  const loadout = loadoutOf(state);
  const sky = new SearchSky(board, loadout, state, comingRow ? [comingRow] : []);
  const planner = new Planner(sky, WIN_BONUS * target);
  const position: Position = {
    hand: state.hand,
    counts: state.counts,
    number: loadout.terms.releases - state.releasesLeft + 1,
    lastColumn: state.lastColumn,
    need: target - state.skyScore,
  };
  const plan = planner.best(position, depth);
  if (!plan) throw new Error('A sky without a move has no tip.');
  const move: ReleaseMove = { kind: 'release', slot: plan.slot, col: plan.col };
  return {
    best: { move, why: explain(state, move, plan.value) },
    bestValue: plan.value,
    values: moves.map(({ slot, col }) => planner.valueOf(position, slot, col, depth)),
  };
}

function explain(state: VoyageState, move: ReleaseMove, value: number): string {
  const { total } = sumOf(state, move);
  const scores = `scores ${formatNumber(total)}`;
  if (state.skyScore + total >= state.target) return `${scores}, and reaches the target`;
  if (total > 0) return value > 2 * total ? `${scores}, and sets up more` : scores;
  if (value > 0) return 'pops nothing yet, and sets up the rest of your hand';
  return `puts the ${balloonName(state.hand[move.slot])} out of the way, since nothing pops`;
}
