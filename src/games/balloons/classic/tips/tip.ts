import { colorName } from '../../../../engine/board/board';
import type { Tip } from '../../../../engine/match/game';
import { flightRulesOf } from '../../flight/flight';
import { BalloonSearchBoard } from '../../flight/search-board';
import type { BalloonsState } from '../../state';
import { explainTip } from '../../words';
import { balloonToRescue, rescueColumn } from './endgame';
import { ClassicSearch } from './search';

/** The column that is expected to win in the fewest moves. */
export function tip(state: BalloonsState): Tip<number> {
  const sky = new BalloonSearchBoard(state.board, flightRulesOf(state.options));
  const color = colorName(state.next);
  const tip = (col: number, otherwise: string): Tip<number> => ({
    move: col,
    why: explainTip(state, col) ?? otherwise,
  });
  // With chains, any pop lifts the low balloons.
  const low = sky.hasChains ? undefined : balloonToRescue(state.board, state.next);
  const rescue = low && rescueColumn(sky, low);
  if (rescue !== undefined) return tip(rescue, `builds down to the lowest ${color}`);
  const col = new ClassicSearch(sky).bestColumn(state.next);
  if (low) return { move: col, why: `finds no way to pop the lowest ${color}` };
  return tip(col, `parks the ${color} where it harms least`);
}
