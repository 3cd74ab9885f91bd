import type { Board } from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import { totalPoints } from '../../engine/board/pops';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import { listOf } from '../../engine/text/words';
import { openColumns } from '../shared/sky/columns';
import { type Flight, type Launch, tryFlight } from '../shared/sky/flight';
import { BalloonSearchBoard } from '../shared/sky/search-board';
import { playAftermath } from './aftermath';
import { countsAfter, isAllowed, type Loadout, loadoutOf } from './loadout';
import { SLOT_LETTERS } from './notation';
import { colorOf, isRainbow } from './pieces';
import { rainbowColor } from './rainbow';
import { RealSky } from './real-sky';
import { ReleaseFacts } from './release-facts';
import { enterShop } from './shop';
import type { ReleaseMove, VoyageState } from './state';
import { addUp, type Sum, type SumStep } from './sum';
import { COLS, SKIES } from './terms';

/** A release up to the end of its chain: all that a player can know of it beforehand. */
export interface ReleaseResult {
  readonly loadout: Loadout;
  /** With the colour that the balloon flies as. */
  readonly launch: Launch;
  readonly flight: Flight & { readonly board: Board };
  readonly facts: ReleaseFacts;
  readonly sum: Sum;
}

/** What a legal release pops and earns. */
export function resultOfRelease(
  state: VoyageState,
  { slot, col }: ReleaseMove,
  log?: EventLog,
): ReleaseResult {
  const loadout = loadoutOf(state);
  const { board } = state;
  const piece = state.hand[slot];
  const color = isRainbow(piece)
    ? rainbowColor(new BalloonSearchBoard(board, loadout.flight), col)
    : colorOf(piece) || piece;
  const launch = { board, color, rules: loadout.flight };
  const flight = tryFlight(launch, col, log);
  const facts = new ReleaseFacts(loadout.terms, state.coins, state.bag);
  const number = loadout.terms.releases - state.releasesLeft + 1;
  facts.begin(color, piece, flight.stop.row, col, number);
  for (const burst of flight.bursts) facts.add(burst.kind, burst.size, burst.link, burst.color);
  const steps: SumStep[] = [];
  const sum = { ...addUp(facts, loadout, state.counts, steps), steps };
  return { loadout, launch, flight, facts, sum };
}

/** The whole sum of a legal release, step by step. */
export function sumOf(state: VoyageState, move: ReleaseMove): Sum {
  return resultOfRelease(state, move).sum;
}

/** The columns that a balloon may go up. */
export function legalColumns(state: VoyageState): number[] {
  const { terms } = loadoutOf(state);
  return openColumns(state.board).filter((col) => isAllowed(terms, col, state.lastColumn));
}

/** Every legal release. */
export function legalReleases(state: VoyageState): ReleaseMove[] {
  const columns = legalColumns(state);
  return state.hand.flatMap((_, slot) => columns.map((col) => ({ kind: 'release', slot, col })));
}

/** Why a release cannot be made; nothing if it can. */
export function refuseRelease(state: VoyageState, { slot, col }: ReleaseMove): Refusal | undefined {
  if (state.phase === 'shop') return new Refusal('You are in the shop: leave it with "next".');
  if (!(slot >= 0 && slot < state.hand.length)) {
    return new Refusal(
      `Your hand holds only ${listOf(SLOT_LETTERS.slice(0, state.hand.length), 'and')}.`,
    );
  }
  if (!(col >= 0 && col < COLS)) return new Refusal(`The columns go from 1 to ${COLS}.`);
  if (!openColumns(state.board).includes(col)) return new Refusal(`Column ${col + 1} is full.`);
  if (legalColumns(state).includes(col)) return undefined;
  return new Refusal(`Column ${col + 1} is closed by the crosswind for this release.`);
}

/** Plays a release with all that follows from it, up to the shop or the end of the voyage. */
export function release(
  before: VoyageState,
  move: ReleaseMove,
  log: EventLog,
): VoyageState | Refusal {
  const refusal = refuseRelease(before, move);
  if (refusal) return refusal;
  const result = resultOfRelease(before, move, log);
  const state = collect(before, move, result);
  // The pops have logged the points of their balloons, and the rest of the sum follows them.
  const points = result.sum.total - totalPoints(result.flight.pops);
  if (points !== 0) log?.push({ kind: 'bonus', points });
  if (state.skyScore >= state.target) {
    return state.sky === SKIES ? { ...state, status: 'won' } : enterShop(state);
  }
  if (state.releasesLeft === 0) return { ...state, status: 'over' };

  const dice = new Dice(state.dice);
  const sky = new RealSky(state.board, state.comingRow, dice, log);
  playAftermath(sky, result.loadout, result.facts);
  const after = { ...state, board: sky.board, comingRow: sky.comingRow, dice: dice.state };
  return legalColumns(after).length > 0 ? after : { ...after, status: 'over' };
}

/** Takes what a release has earned, and draws a balloon into its slot. */
function collect(
  state: VoyageState,
  { slot, col }: ReleaseMove,
  result: ReleaseResult,
): VoyageState {
  const { points, mult, total, coins } = result.sum;
  const isBest = total > (state.bestRelease?.total ?? 0);
  return {
    ...state,
    board: result.flight.board,
    pops: result.flight.pops,
    score: state.score + total,
    skyScore: state.skyScore + total,
    coins: state.coins + coins,
    counts: countsAfter(result.loadout, state.counts, result.facts),
    releasesLeft: state.releasesLeft - 1,
    lastColumn: col,
    hand: state.hand.toSpliced(slot, 1, ...state.drawOrder.slice(0, 1)),
    drawOrder: state.drawOrder.slice(1),
    bestRelease: isBest ? { sky: state.sky, points, mult, total } : state.bestRelease,
  };
}
