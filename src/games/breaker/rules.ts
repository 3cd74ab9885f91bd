import {
  type Board,
  type Cell,
  colorsOnBoard,
  countOf,
  countPieces,
  EMPTY,
  makeBoard,
} from '../../engine/board/board';
import { groupAt, hasGroup, popGroup } from '../../engine/board/bubbles';
import type { EventLog } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { type Bonus, MODES } from './modes';
import { enterColumns, slideRight } from './shifts';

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
  /** The bonuses at the end, which `score` already includes. Empty until then. */
  readonly bonuses: readonly Bonus[];
  /** In a mode that refills: the column that enters next, from the bottom. */
  readonly nextColumn?: readonly number[];
}

/** Deals a full board with at least one group. */
export function deal(options: BreakerOptions, dice: Dice): BreakerState {
  const board = options.board ?? dealBoard(options, dice);
  const coming = MODES[options.mode].refills && { nextColumn: drawColumn(options, dice) };
  return testEnd({
    ...coming,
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

function drawColumn({ rows, colors }: BreakerOptions, dice: Dice): number[] {
  return Array.from({ length: 1 + dice.below(rows) }, () => dice.color(colors));
}

/** Pops the group at a cell. Bubbles fall and columns close; then some modes refill, and slide. */
export function popAt(state: BreakerState, cell: Cell, log: EventLog): BreakerState | Refusal {
  const group = groupAt(state.board, cell);
  if (group instanceof Refusal) return group;
  const mode = MODES[state.options.mode];
  const { board, pop } = popGroup(state.board, group, mode, log);
  const coming = state.nextColumn && refill(board, state.nextColumn, state, log);
  if (mode.slides) slideRight(board, log);
  return testEnd({ ...state, ...coming, board, pops: [pop], score: state.score + pop.points });
}

/** Fills the empty columns in place, beginning with the one that was shown, and draws the next. */
function refill(
  board: Board,
  shown: readonly number[],
  state: BreakerState,
  log: EventLog,
): Pick<BreakerState, 'nextColumn' | 'dice'> {
  const dice = new Dice(state.dice);
  const emptied = board[board.length - 1].filter((piece) => piece === EMPTY);
  const columns = [shown, ...emptied.map(() => drawColumn(state.options, dice))];
  enterColumns(board, columns.slice(0, -1), log);
  return { nextColumn: columns.at(-1), dice: dice.state };
}

function testEnd(state: BreakerState): BreakerState {
  const { board, options, startingColors } = state;
  if (hasGroup(board)) return state;
  const left = startingColors.map((color) => ({ color, count: countOf(board, color) }));
  const bonuses = MODES[options.mode].bonuses(state.score, left);
  const score = state.score + totalPoints(bonuses);
  return { ...state, status: countPieces(board) === 0 ? 'won' : 'over', score, bonuses };
}
