import { type Board, copyBoard, EMPTY, type ReadonlyBoard } from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import { allRegions } from '../../engine/board/regions';
import type { Dice } from '../../engine/dice';
import { openColumns } from '../shared/sky/columns';
import { refill } from './aftermath';
import { balloonsFor, loadoutOf } from './loadout';
import { copies, sortBalloons, VOYAGE_COLORS } from './pieces';
import { dealRow, RealSky } from './real-sky';
import { diceFor, planRoute } from './route';
import { SearchSky } from './search-sky';
import { bagOf, type VoyageOptions } from './starts';
import type { VoyageState } from './state';
import { addUp } from './sum';
import { COLS, LARGE_REGION, ROWS } from './terms';

const DEALT_ROWS = 4;
const COLORS_THAT_POP = 3;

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
    coins: 0,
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
  const board = given ? copyBoard(given) : number === 1 ? dealFirstSky(state, dice) : dealSky(dice);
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

/** A sky as it starts. It holds no large region, which would often win it in one lucky release. */
export function dealSky(dice: Dice): Board {
  const board = Array.from({ length: ROWS }, (_, row) =>
    row < DEALT_ROWS ? dealRow(dice) : copies(COLS, EMPTY),
  );
  return allRegions(board).every(({ length }) => length < LARGE_REGION) ? board : dealSky(dice);
}

/** A voyage starts neither with a wait nor with a gift: most colours can pop, and none wins at once. */
function dealFirstSky(state: Port, dice: Dice): Board {
  const board = dealSky(dice);
  const loadout = loadoutOf(state);
  const sky = new SearchSky(board, loadout, state, []);
  const scoreOf = (color: number, col: number): number => {
    const { total } = addUp(sky.release(color, col, 1), loadout, []);
    sky.board.undo();
    return total;
  };
  const bests = VOYAGE_COLORS.map((color) =>
    Math.max(...openColumns(board).map((col) => scoreOf(color, col))),
  );
  const isFair =
    bests.filter((best) => best > 0).length >= COLORS_THAT_POP &&
    Math.max(...bests) < state.route[0].target;
  return isFair ? board : dealFirstSky(state, dice);
}

/** What is left to draw, as a player sees it: sorted. */
export function leftInBag({ drawOrder }: VoyageState): number[] {
  return sortBalloons(drawOrder);
}
