import {
  type Cell,
  colorName,
  colorsOnBoard,
  copyBoard,
  EMPTY,
  put,
} from '../../engine/board/board';
import { type Tip, totalCount, totalPoints } from '../../engine/match/game';
import { regionAt } from '../../engine/board/regions';
import { balloonToRescue, rescueColumn } from './endgame';
import { setOffItems } from './items';
import { Lookahead } from './lookahead';
import { type BalloonsState, calcPoints, neighborhoodOf } from './rules';
import { Sky } from './sky';

/** The column that is expected to win in the fewest moves. */
export function hint(state: BalloonsState): Tip<number> {
  const sky = new Sky(state.board, neighborhoodOf(state.options));
  const color = colorName(state.next);
  const tip = (col: number, otherwise: string): Tip<number> => ({
    move: col,
    why: explain(state, { row: sky.stopRow(col), col }) ?? otherwise,
  });
  const low = balloonToRescue(state.board, state.next);
  const rescue = low && rescueColumn(sky, low);
  if (rescue !== undefined) return tip(rescue, `builds down to the lowest ${color}`);
  const col = new Lookahead(sky).bestColumn(state.next);
  if (low) return { move: col, why: `finds no way to pop the lowest ${color}` };
  return tip(col, `parks the ${color} where it harms least`);
}

/**
 * What a balloon achieves at once by stopping there, if anything. `fly` would tell too, but it
 * scans the board for each step of a region's growth, which a tip cannot afford on a large one.
 */
function explain({ board: before, next, options }: BalloonsState, stop: Cell): string | undefined {
  const board = copyBoard(before);
  put(board, stop, next);
  const region = regionAt(board, stop, neighborhoodOf(options));
  const pop = { count: region.length, points: calcPoints(region.length) };
  const popped = pop.points > 0 ? region : [];
  for (const cell of popped) put(board, cell, EMPTY);
  const items = setOffItems(board, stop, popped, undefined);
  const pops = pop.points > 0 ? [pop, ...items] : items;

  const [count, points] = [totalCount(pops), totalPoints(pops)];
  if (colorsOnBoard(board).length === 0) return `pops the last ${count} for ${points}`;
  if (count > 0) return `pops ${count} for ${points}`;
  if (!board[board.length - 1].includes(EMPTY)) return 'is the only open column';
  if (region.length > 1) return `sets up the ${colorName(next)}s`;
  return items.length > 0 ? `opens a present for ${points}` : undefined;
}
