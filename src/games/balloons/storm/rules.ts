import {
  type Board,
  cellsWhere,
  COLORS,
  colorsOnBoard,
  EMPTY,
  piecesAt,
} from '../../../engine/board/board';
import type { EventLog } from '../../../engine/board/events';
import { Dice } from '../../../engine/dice';
import { hasRoom, logPush, openColumns, pushRow } from '../../shared/sky/columns';
import { dealBoard, dealPiece, DEALT_ROWS } from '../../shared/sky/deal';
import { countLinks } from '../../shared/sky/flight';
import { takeBalloon } from '../queue';
import type { BalloonsOptions, BalloonsState } from '../state';

/** How far a storm has got. */
export interface StormProgress {
  /** How many waves have come. */
  readonly wave: number;
  /** The misses that remain before the next one; 0 if it ended the game. */
  readonly waveIn: number;
}

/** A storm. It is never won. */
export interface StormState extends BalloonsState, StormProgress {
  readonly comingRow: readonly number[];
}

export const CLEAR_SKY_POINTS = 1000;
/** How many balloons the player sees, counting the next one. */
const IN_VIEW = 2;
const WAVES_PER_COLOR = 3;
const MISSES = 4;
/** From each of these waves on, the count is one shorter. Without that, `--diagonal` never ends. */
const FASTER_WAVES = [20, 25, 30];

/** The classic deal, with more in view. A later start has the colours and the count of its wave. */
export function deal(options: BalloonsOptions, dice: Dice): StormState {
  const given = options.board && colorsOnBoard(options.board).length > 0 && options.board;
  const { wave = 0 } = options;
  const board = given || dealSky(options, wave, dice);
  const balloons = takeBalloon({ options, board, queue: [] }, IN_VIEW, dice);
  const comingRow = dealRow(options, wave + 1, dice);
  const status = openColumns(board).length > 0 ? 'playing' : 'over';
  const progress = { wave, waveIn: fullCount(wave), comingRow };
  return { options, board, status, score: 0, pops: [], ...balloons, ...progress, dice: dice.state };
}

/** Counts the miss or the links; then brings new rows to a clear sky, or a wave that is due. */
export function endTurn(landed: StormState, log: EventLog): StormState {
  const dice = new Dice(landed.dice);
  let state = { ...landed, waveIn: missesAfter(landed, countLinks(landed.pops)) };
  if (colorsOnBoard(state.board).length === 0) state = refill(state, dice, log);
  else if (state.waveIn === 0 && hasRoom(state.board)) state = bringWave(state, dice, log);
  const status = state.waveIn > 0 && openColumns(state.board).length > 0 ? 'playing' : 'over';
  return { ...state, status, ...takeBalloon(state, IN_VIEW, dice), dice: dice.state };
}

/** A miss takes one off the count, and each link after the first gives one back. */
export function missesAfter({ wave, waveIn }: StormProgress, links: number): number {
  return Math.min(fullCount(wave), waveIn + links - 1);
}

/** Where the count starts once so many waves have come. */
export function fullCount(wave: number): number {
  return MISSES - FASTER_WAVES.filter((first) => wave >= first).length;
}

/** The colours that the player sees, the next one first. */
export function inView({ next, queue }: StormState): number[] {
  return [next, ...queue.slice(0, IN_VIEW - 1)];
}

/** How many colours the row of a wave is dealt from. */
export function colorsOfWave({ colors }: BalloonsOptions, wave: number): number {
  return Math.min(COLORS.length, colors + Math.floor(wave / WAVES_PER_COLOR));
}

function bringWave(state: StormState, dice: Dice, log: EventLog): StormState {
  const wave = state.wave + 1;
  const board = pushRow(state.board, state.comingRow, `Wave ${wave}`, log);
  const comingRow = dealRow(state.options, wave + 1, dice);
  return { ...state, board, wave, waveIn: fullCount(wave), comingRow };
}

/** The items that were left go with the old sky. */
function refill(state: StormState, dice: Dice, log: EventLog): StormState {
  const { options, wave, score, pops } = state;
  const points = CLEAR_SKY_POINTS;
  const items = piecesAt(
    state.board,
    cellsWhere(state.board, (piece) => piece !== EMPTY),
  );
  log?.push({ kind: 'bonus', points, caption: 'Clear sky' });
  if (items.length > 0) log?.push({ kind: 'pop', pieces: items, points: 0 });
  const board = dealSky(options, wave, dice);
  logPush(board, DEALT_ROWS, undefined, log);
  const bonus = { count: 0, points, cause: 'clear sky' };
  return {
    ...state,
    board,
    score: score + points,
    pops: [...pops, bonus],
    waveIn: fullCount(wave),
  };
}

function dealSky(options: BalloonsOptions, wave: number, dice: Dice): Board {
  return dealBoard({ ...options, colors: colorsOfWave(options, wave) }, dice);
}

function dealRow(options: BalloonsOptions, wave: number, dice: Dice): number[] {
  const ofWave = { ...options, colors: colorsOfWave(options, wave) };
  return Array.from({ length: options.cols }, () => dealPiece(ofWave, dice));
}
