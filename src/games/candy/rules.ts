import { type Board, pieceAt, type ReadonlyBoard } from '../../engine/board/board';
import { type EventLog, logMovements } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import type { GameState, Status } from '../../engine/match/state';
import type { Options } from '../../engine/options/option';
import type { FromTo } from '../../engine/text/notation';
import { cascade } from './crush';
import { dealBoard, reshuffle } from './deal';
import { KINDS, LAST_LEVEL, levelOf, MOVES_PER_LEVEL } from './levels';
import { hasSwap, isMove, refuseSwap, swapped } from './swaps';

/** A game of Candy Swap. */
export interface CandyState extends GameState {
  readonly options: Options & { readonly level: number };
  readonly level: number;
  readonly levelScore: number;
  readonly movesLeft: number;
  /** Whether the last move left a board without a move, which was then reshuffled. */
  readonly reshuffled: boolean;
}

/** Starts the first level. */
export function deal(options: CandyState['options'], dice: Dice): CandyState {
  return startLevel({ options, level: options.level, score: 0 }, dice, options.board);
}

/** After a won level, the next one. After a lost one, a fresh board without the attempt's points. */
export function proceed(state: CandyState): CandyState {
  const { options, level, score, levelScore } = state;
  const dice = new Dice(state.dice);
  return state.status === 'level-won'
    ? startLevel({ options, level: level + 1, score }, dice)
    : startLevel({ options, level, score: score - levelScore }, dice);
}

function startLevel(
  state: Pick<CandyState, 'options' | 'level' | 'score'>,
  dice: Dice,
  board: Board = dealBoard(levelOf(state.level), dice),
): CandyState {
  const fresh = { board, levelScore: 0, movesLeft: MOVES_PER_LEVEL, pops: [] };
  return endTurn({ ...state, ...fresh }, dice, undefined);
}

/** Swaps two neighbours. A swap that is no move is shown, swapped back, and refused. */
export function swapCandies(state: CandyState, swap: FromTo, log: EventLog): CandyState | Refusal {
  const refusal = refuseSwap(state.board, levelOf(state.level), swap);
  if (refusal) return refusal;
  const board = swapped(state.board, swap);
  logSwap(state.board, swap, log);
  if (!isMove(state.board, swap)) {
    logSwap(board, { from: swap.to, to: swap.from }, log);
    return new Refusal('That swap makes no combo.');
  }

  const dice = new Dice(state.dice);
  const pops = cascade(board, swap, () => dice.color(KINDS), log);
  const points = totalPoints(pops);
  const [score, levelScore] = [state.score + points, state.levelScore + points];
  const movesLeft = state.movesLeft - 1;
  return endTurn({ ...state, board, pops, score, levelScore, movesLeft }, dice, log);
}

function logSwap(board: ReadonlyBoard, { from, to }: FromTo, log: EventLog): void {
  logMovements(log, 'swap', [
    { piece: pieceAt(board, to), from: to, to: from },
    { piece: pieceAt(board, from), from, to },
  ]);
}

function endTurn(
  state: Omit<CandyState, 'status' | 'reshuffled' | 'dice'>,
  dice: Dice,
  log: EventLog,
): CandyState {
  const level = levelOf(state.level);
  let status: Status = state.level === LAST_LEVEL ? 'won' : 'level-won';
  if (state.levelScore < level.target) status = 'level-lost';
  if (state.movesLeft > 0) status = 'playing';

  const reshuffled = status === 'playing' && !hasSwap(state.board, level);
  const board = reshuffled ? reshuffle(state.board, level, dice) : state.board;
  if (reshuffled) log?.push({ kind: 'deal', board, caption: 'No move: reshuffling' });
  return { ...state, board, status, reshuffled, dice: dice.state };
}
