import { colorName, colorsOnBoard, EMPTY } from '../../../../engine/board/board';
import { totalCount, totalPoints } from '../../../../engine/board/pops';
import type { Tip } from '../../../../engine/match/game';
import { balloonToRescue, rescueColumn } from './endgame';
import { Lookahead } from './lookahead';
import { flightRulesOf, tryFlight } from '../../flight/flight';
import type { BalloonsState } from '../../state';
import { Sky } from '../../flight/sky';

/** The column that is expected to win in the fewest moves. */
export function hint(state: BalloonsState): Tip<number> {
  const sky = new Sky(state.board, flightRulesOf(state.options));
  const color = colorName(state.next);
  const tip = (col: number, otherwise: string): Tip<number> => ({
    move: col,
    why: explain(state, col) ?? otherwise,
  });
  const low = balloonToRescue(state.board, state.next);
  const rescue = low && rescueColumn(sky, low);
  if (rescue !== undefined) return tip(rescue, `builds down to the lowest ${color}`);
  const col = new Lookahead(sky).bestColumn(state.next);
  if (low) return { move: col, why: `finds no way to pop the lowest ${color}` };
  return tip(col, `parks the ${color} where it harms least`);
}

/** What a release achieves at once, if anything. */
function explain(state: BalloonsState, col: number): string | undefined {
  const { board, joined, pops } = tryFlight(state, col);
  const [count, points] = [totalCount(pops), totalPoints(pops)];
  if (colorsOnBoard(board).length === 0) return `pops the last ${count} for ${points}`;
  if (count > 0) return `pops ${count} for ${points}`;
  if (!board[board.length - 1].includes(EMPTY)) return 'is the only open column';
  if (joined > 1) return `sets up the ${colorName(state.next)}s`;
  return pops.length > 0 ? `opens a present for ${points}` : undefined;
}
