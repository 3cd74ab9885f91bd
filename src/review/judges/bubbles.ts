import {
  type Cell,
  cellsWhere,
  colorName,
  colorsOnBoard,
  pieceAt,
  type ReadonlyBoard,
} from '../../engine/board/board';
import { regionAt } from '../../engine/board/regions';
import { accepted } from '../../engine/errors';
import { describeCell, sentences } from '../../engine/text/sentences';
import { formatNumber } from '../../engine/text/words';
import type { BreakerState } from '../../games/breaker/rules';
import { type DropState, popAt } from '../../games/drop/rules';
import { type Judge, WIN_OR_LOSE } from '../judge';
import { countColor } from '../words';

/** Bubble Breaker, in all its modes. */
export const breaker: Judge<BreakerState, Cell> = {
  unit: 'points',
  thresholds: () => ({ mistake: 150, blunder: 400 }),
  loss: ({ state, bestValue, playedValue, lastState }) =>
    // Without chance, the score that the player went on to reach proves what the move was worth.
    bestValue - (state.nextColumn ? playedValue : Math.max(playedValue, lastState.score)),
  explain: ({ state, best, bestValue, playedValue }) =>
    sentences(
      `Popping ${describeGroup(state.board, best.move)} leads to ${formatNumber(bestValue)}.`,
      `After yours, the best game found scores ${formatNumber(playedValue)}.`,
    ),
};

/** Bubble Drop. */
export const drop: Judge<DropState, Cell> = {
  ...WIN_OR_LOSE,
  explain({ state, best, played }) {
    const { board, status } = accepted(popAt(state, played, undefined));
    const lone = colorsOnBoard(board).find((color) => countOf(board, color) === 1);
    let fault = 'After yours, no way was found.';
    if (status === 'level-lost') fault = 'Yours left no group to pop.';
    else if (lone) fault = `Yours left just one ${colorName(lone)}, which can never pop.`;
    return `Popping ${describeGroup(state.board, best.move)} ${best.why}. ${fault}`;
  },
};

function describeGroup(board: ReadonlyBoard, cell: Cell): string {
  const bubbles = countColor(regionAt(board, cell).length, pieceAt(board, cell));
  return `the ${bubbles} at ${describeCell(cell)}`;
}

function countOf(board: ReadonlyBoard, color: number): number {
  return cellsWhere(board, (piece) => piece === color).length;
}
