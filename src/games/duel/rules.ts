import { copyBoard, countPieces, type ReadonlyBoard } from '../../engine/board/board';
import type { EventLog, TurnEvent } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { Dice } from '../../engine/dice';
import { accepted, Refusal } from '../../engine/errors';
import { BOTH_SEATS, forBothSeats, otherSeat, type Seat } from '../../engine/match/versus';
import { hasRoom, openColumns, pushRow } from '../shared/sky/columns';
import { dealBoard } from '../shared/sky/deal';
import { type ChainPop, countLinks, float, type Launch, tryFlight } from '../shared/sky/flight';
import { type FlightRules, PLAIN_RULES } from '../shared/sky/rules';
import { attackOf } from './attack';
import type { DuelEvent, SkyEvent } from './events';
import { DUEL_COLORS } from './setup';
import type { DuelMove, DuelOptions, DuelState, Sky } from './state';

/** Balloons fly as in Balloon Bash with chains. */
export const FLIGHT_RULES: FlightRules = { ...PLAIN_RULES, hasChains: true };

/**
 * The releases before the first wave, how many fewer each later one takes, and the fewest. The
 * counts are odd, so that by turns the waves fall to both players, and `b` cannot copy `a` for ever.
 */
export const WAVES = { first: 21, step: 2, fewest: 11 } as const;

type DuelLog = DuelEvent[] | undefined;

/** Deals the same sky and the same balloons to both players. */
export function deal(options: DuelOptions, dice: Dice): DuelState {
  const board = options.board ?? dealBoard({ ...options, colors: DUEL_COLORS.length }, dice);
  const [queueDice, arrivalDice] = ['queue', 'arrivals'].map((use) =>
    Dice.fromSeed(`${use} ${dice.state.join()}`),
  );
  const sky: Sky = {
    board,
    queue: drawColors(2, queueDice),
    incoming: 0,
    score: 0,
    sent: 0,
    longestChain: 0,
    queueDice: queueDice.state,
    arrivalDice: arrivalDice.state,
  };
  return {
    options,
    board,
    status: 'playing',
    score: 0,
    pops: [],
    skies: { a: sky, b: sky },
    wave: 0,
    waveIn: releasesAfterWave(0),
    comingRow: drawColors(options.cols, dice),
    toMove: 'a',
    dice: dice.state,
  };
}

/** Plays a release in a duel that has not ended, with all that follows from it. */
export function playMove(before: DuelState, move: DuelMove, log?: DuelLog): DuelState | Refusal {
  const { side, col } = move;
  const { cols, turns } = before.options;
  if (!(col >= 0 && col < cols)) return new Refusal(`The columns go from 1 to ${cols}.`);
  if (turns && side !== before.toMove) return new Refusal(`It is ${before.toMove}'s turn.`);

  const released = release(before, move, log);
  let { state } = released;
  if (isFull(state.skies[side].board)) state = end(state, otherSeat(side), 'release');
  else if (released.pops.length === 0) state = arrive(state, side, log);
  if (!state.winner && state.waveIn === 0) state = bringWave(state, log);
  const { board, score } = state.skies.a;
  return { ...state, board, score, pops: side === 'a' ? released.pops : [] };
}

/** The balloon that one player releases next. */
export function launchOfSeat({ skies }: DuelState, side: Seat): Launch {
  return { board: skies[side].board, color: skies[side].queue[0], rules: FLIGHT_RULES };
}

/** What happens in a legal move, in both skies. */
export function eventsOfMove(before: DuelState, move: DuelMove): DuelEvent[] {
  const events: DuelEvent[] = [];
  accepted(playMove(before, move, events));
  return events;
}

/** The count of releases that starts once so many waves have come. */
export function releasesAfterWave(wave: number): number {
  return Math.max(WAVES.fewest, WAVES.first - WAVES.step * wave);
}

/** The flight, its attack, and the next balloon. */
function release(
  state: DuelState,
  { side, col }: DuelMove,
  log: DuelLog,
): { state: DuelState; pops: ChainPop[] } {
  const [own, other] = [state.skies[side], state.skies[otherSeat(side)]];
  const { board, pops } = tryFlight(launchOfSeat(state, side), col, logInSky(log, 'release', side));
  const attack = attackOf(pops, board, own.incoming);
  const total = attack.canceled + attack.sent;
  if (total > 0) log?.push({ kind: 'attack', side, ...attack });
  const dice = new Dice(own.queueDice);
  const sender: Sky = {
    ...own,
    board,
    queue: [...own.queue.slice(1), ...drawColors(1, dice)],
    queueDice: dice.state,
    incoming: own.incoming - attack.canceled,
    score: own.score + totalPoints(pops),
    sent: own.sent + total,
    longestChain: Math.max(own.longestChain, countLinks(pops)),
  };
  const target = { ...other, incoming: other.incoming + attack.sent };
  const skies = forBothSeats((one) => (one === side ? sender : target));
  return { state: { ...state, skies, waveIn: state.waveIn - 1, toMove: otherSeat(side) }, pops };
}

/** Up to a row of the incoming balloons float up, each in a column of its own. */
function arrive(state: DuelState, side: Seat, log: DuelLog): DuelState {
  const sky = state.skies[side];
  if (sky.incoming === 0) return state;
  const board = copyBoard(sky.board);
  const dice = new Dice(sky.arrivalDice);
  const movements = dice.sample(openColumns(board), sky.incoming).map((col) => {
    const piece = dice.pick(DUEL_COLORS);
    return { piece, from: { row: board.length - 1, col }, to: float(board, col, piece, undefined) };
  });
  logInSky(log, 'arrival', side)?.push({ kind: 'move', motion: 'float', movements });
  const incoming = sky.incoming - movements.length;
  const skies = { ...state.skies, [side]: { ...sky, board, incoming, arrivalDice: dice.state } };
  return isFull(board) ? end({ ...state, skies }, otherSeat(side), 'arrival') : { ...state, skies };
}

/** The coming row pushes in at the top of both skies. If it fills both, the emptier one wins. */
function bringWave(state: DuelState, log: DuelLog): DuelState {
  const wave = state.wave + 1;
  const skies = forBothSeats((side) => {
    const sky = state.skies[side];
    const board = pushRow(sky.board, state.comingRow, `Wave ${wave}`, logInSky(log, 'wave', side));
    return { ...sky, board };
  });
  const dice = new Dice(state.dice);
  const comingRow = drawColors(state.options.cols, dice);
  const waveIn = releasesAfterWave(wave);
  const pushed = { ...state, skies, wave, waveIn, comingRow, dice: dice.state };

  const losers = BOTH_SEATS.filter((side) => isFull(skies[side].board));
  if (losers.length === 0) return pushed;
  if (losers.length === 1) return end(pushed, otherSeat(losers[0]), 'wave');
  const lead = countPieces(skies.b.board) - countPieces(skies.a.board);
  return end(pushed, lead === 0 ? 'draw' : lead > 0 ? 'a' : 'b', 'wave');
}

function end(
  state: DuelState,
  winner: DuelState['winner'],
  decidedBy: DuelState['decidedBy'],
): DuelState {
  return { ...state, winner, decidedBy, status: winner === 'a' ? 'won' : 'over' };
}

/** Whether a balloon rests in the bottom row. */
function isFull(board: ReadonlyBoard): boolean {
  return !hasRoom(board);
}

/** So many balloons, from some dice. */
export function drawColors(count: number, dice: Dice): number[] {
  return Array.from({ length: count }, () => dice.pick(DUEL_COLORS));
}

/** Begins a step in one sky, and returns the log of what moves in it. */
function logInSky(log: DuelLog, kind: SkyEvent['kind'], side: Seat): EventLog {
  if (!log) return undefined;
  const events: TurnEvent[] = [];
  log.push({ kind, side, events });
  return events;
}
