import {
  type Board,
  type Cell,
  cellsWhere,
  colorsOnBoard,
  countPieces,
  makeBoard,
} from '../../engine/board/board';
import { groupAt, hasGroup, popGroup } from '../../engine/board/bubbles';
import type { Log } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { type Bonus, MODES } from './modes';

/** The options of Bubble Breaker, with its defaults filled in. */
export interface BreakerOptions extends Options {
  readonly rows: number;
  readonly cols: number;
  readonly colors: number;
  readonly mode: string;
}

/** A game of Bubble Breaker. */
export interface BreakerState extends GameState {
  readonly options: BreakerOptions;
  readonly startingColors: readonly number[];
  /** The reckoning at the end, which `score` already includes. Empty until then. */
  readonly bonuses: readonly Bonus[];
}

/** Deals a full board with at least one group. */
export function deal(options: BreakerOptions, dice: Dice): BreakerState {
  const board = options.board ?? dealBoard(options, dice);
  return testEnd({
    options,
    board,
    status: 'playing',
    score: 0,
    pops: [],
    dice: dice.state,
    startingColors: colorsOnBoard(board),
    bonuses: [],
  });
}

function dealBoard(options: BreakerOptions, dice: Dice): Board {
  const board = makeBoard(options.rows, options.cols, () => dice.color(options.colors));
  return hasGroup(board) ? board : dealBoard(options, dice);
}

/** Pops the group at a cell. */
export function popAt(state: BreakerState, cell: Cell, log: Log): BreakerState | Refusal {
  const group = groupAt(state.board, cell);
  if (group instanceof Refusal) return group;
  const { board, pop } = popGroup(state.board, group, MODES[state.options.mode], log);
  return testEnd({ ...state, board, pops: [pop], score: state.score + pop.points });
}

function testEnd(state: BreakerState): BreakerState {
  const { board, options, startingColors } = state;
  if (hasGroup(board)) return state;
  const left = startingColors.map((color) => ({
    color,
    count: cellsWhere(board, (piece) => piece === color).length,
  }));
  const bonuses = MODES[options.mode].bonuses(state.score, left);
  const score = bonuses.reduce((sum, { points }) => sum + points, state.score);
  return { ...state, status: countPieces(board) === 0 ? 'won' : 'over', score, bonuses };
}
