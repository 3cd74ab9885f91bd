import { type Cell, countPieces, hasCell, type ReadonlyBoard } from '../../engine/board/board';
import { CLASSIC_BUBBLES, groupAt, hasGroup, popGroup } from '../../engine/board/bubbles';
import type { EventLog } from '../../engine/board/events';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState, Status } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import { type Deal, dealClearable } from './deal';

/** A game of Bubble Drop. */
export interface DropState extends GameState {
  readonly options: Options & Required<Pick<Options, 'rows' | 'cols' | 'level'>>;
  readonly level: number;
  readonly levelScore: number;
  /** The level as it was dealt, for a retry. */
  readonly dealt: Deal;
  /** What is left of the deal's solution; empty once the player has left it. */
  readonly line: readonly Cell[];
  /** The moves of this try at the level, which a tip replays to find the same solution each time. */
  readonly played: readonly Cell[];
}

export const LAST_LEVEL = 5;

/** Starts the first level. A given board comes with no known way to clear it. */
export function deal(options: DropState['options'], dice: Dice): DropState {
  const { level, board } = options;
  const dealt = board ? { board, line: [] } : dealLevel(options, level, dice);
  return startLevel({ options, level, dealt, score: 0, dice: dice.state });
}

/** After a won level, the next one. After a lost one, the same deal without the attempt's points. */
export function proceed(state: DropState): DropState {
  if (state.status === 'level-lost') {
    return startLevel({ ...state, score: state.score - state.levelScore });
  }
  const [level, dice] = [state.level + 1, new Dice(state.dice)];
  const dealt = dealLevel(state.options, level, dice);
  return startLevel({ ...state, level, dealt, dice: dice.state });
}

function dealLevel({ rows, cols }: DropState['options'], level: number, dice: Dice): Deal {
  return dealClearable({ rows, cols, colors: level + 1 }, dice);
}

function startLevel(
  state: Pick<DropState, 'options' | 'level' | 'dealt' | 'score' | 'dice'>,
): DropState {
  const { board, line } = state.dealt;
  const status = statusOf(board, state.level);
  return { ...state, board, line, played: [], levelScore: 0, pops: [], status };
}

/** Removes the group at a cell. */
export function popAt(state: DropState, cell: Cell, log: EventLog): DropState | Refusal {
  const group = groupAt(state.board, cell);
  if (group instanceof Refusal) return group;
  const { board, pop } = popGroup(state.board, group, CLASSIC_BUBBLES, log);
  const followsSolution = state.line.length > 0 && hasCell(group, state.line[0]);
  return {
    ...state,
    board,
    pops: [pop],
    score: state.score + pop.points,
    levelScore: state.levelScore + pop.points,
    line: followsSolution ? state.line.slice(1) : [],
    played: [...state.played, cell],
    status: statusOf(board, state.level),
  };
}

function statusOf(board: ReadonlyBoard, level: number): Status {
  if (hasGroup(board)) return 'playing';
  if (countPieces(board) > 0) return 'level-lost';
  return level === LAST_LEVEL ? 'won' : 'level-won';
}
