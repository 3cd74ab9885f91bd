import { type Board, copyBoard, EMPTY, type ReadonlyBoard } from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import type { Dice } from '../../engine/dice';
import { refill } from './aftermath';
import { balloonsFor, loadoutOf } from './loadout';
import { copies, sortBalloons } from './pieces';
import { dealRow, RealSky } from './real-sky';
import { diceFor, planRoute } from './route';
import { bagOf, type VoyageOptions } from './starts';
import type { VoyageState } from './state';
import { COLS, ROWS } from './terms';

const DEALT_ROWS = 4;
const FIRST_COINS = 0;

/** A voyage in its first sky. */
export function deal(options: VoyageOptions, dice: Dice): VoyageState {
  const port: Port = {
    options,
    status: 'playing',
    score: 0,
    sky: 0,
    route: planRoute(options),
    trick: null,
    bag: sortBalloons(bagOf(options).balloons),
    coins: FIRST_COINS,
    charms: [],
    counts: [],
    everHeld: [],
    rerollPrice: 0,
    payments: [],
    seedDice: dice.state,
  };
  return enterNextSky(port, undefined, options.board);
}

/** What each sky sets afresh. */
type SkyField =
  | 'phase'
  | 'board'
  | 'pops'
  | 'target'
  | 'skyScore'
  | 'releasesLeft'
  | 'lastColumn'
  | 'comingRow'
  | 'hand'
  | 'drawOrder'
  | 'offers'
  | 'dice';

/** What a voyage carries from one sky to the next. */
type Port = Omit<VoyageState, SkyField>;

/** Deals the next sky, and shuffles the bag for it. */
export function enterNextSky(state: Port, log: EventLog, given?: ReadonlyBoard): VoyageState {
  const number = state.sky + 1;
  const { terms } = loadoutOf(state);
  const dice = diceFor(state, 'sky', number);
  const board = given ? copyBoard(given) : dealSky(dice);
  const sky = new RealSky(board, terms.hidesComingRow ? null : dealRow(dice), dice, undefined);
  refill(sky);
  log?.push({ kind: 'deal', board: sky.board });
  const shuffled = diceFor(state, 'bag', number).sample(balloonsFor(state.bag, terms));
  return {
    ...state,
    phase: 'sky',
    sky: number,
    board: sky.board,
    pops: [],
    target: state.route[number - 1].target,
    skyScore: 0,
    releasesLeft: terms.releases,
    lastColumn: undefined,
    comingRow: sky.comingRow,
    hand: shuffled.slice(0, terms.handSize),
    drawOrder: shuffled.slice(terms.handSize),
    offers: [],
    dice: dice.state,
  };
}

/** A sky as it starts. */
export function dealSky(dice: Dice): Board {
  return Array.from({ length: ROWS }, (_, row) =>
    row < DEALT_ROWS ? dealRow(dice) : copies(COLS, EMPTY),
  );
}

/** What is left to draw, as a player sees it: sorted. */
export function leftInBag({ drawOrder }: VoyageState): number[] {
  return sortBalloons(drawOrder);
}
