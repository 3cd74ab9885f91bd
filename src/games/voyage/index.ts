import type { ExtraReportFields, Game } from '../../engine/match/game';
import { judge } from './judge';
import { notation } from './notation';
import { type BalloonValue, balloonValue } from './pieces';
import { outcomeOf } from './records';
import { legalReleases, release } from './release';
import { VOYAGE } from './setup';
import { describeCollection, RESULTS } from './share';
import { legalShopMoves, shop } from './shop';
import { deal, leftInBag } from './sky';
import type { Offer, VoyageMove, VoyageState } from './state';
import { rate } from './tips';
import { view } from './view';

/** What a voyage adds to `--json`. */
export interface VoyageFacts extends ExtraReportFields {
  phase: VoyageState['phase'];
  sky: number;
  target: number;
  skyScore: number;
  releasesLeft: number;
  hand: BalloonValue[];
  /** What is left to draw, sorted; in a shop, the whole bag. */
  bag: BalloonValue[];
  comingRow: number[] | null;
  coins: number;
  charms: string[];
  trick: string | null;
  offers: Offer[];
  legalMoves: string[];
}

function moves(state: VoyageState): VoyageMove[] {
  if (state.status !== 'playing') return [];
  return state.phase === 'sky' ? legalReleases(state) : legalShopMoves(state);
}

/** The voyage. */
export const voyage: Game<VoyageState, VoyageMove> = {
  ...VOYAGE,
  revision: 1,
  notation,
  view,
  judge,
  results: () => RESULTS,
  outcome: outcomeOf,
  tellRecords: describeCollection,
  deal,
  turn: (state, move, log) =>
    move.kind === 'release' ? release(state, move, log) : shop(state, move, log),
  moves,
  facts: (state): VoyageFacts => ({
    phase: state.phase,
    sky: state.sky,
    target: state.target,
    skyScore: state.skyScore,
    releasesLeft: state.releasesLeft,
    hand: state.hand.map(balloonValue),
    bag: (state.phase === 'sky' ? leftInBag(state) : state.bag).map(balloonValue),
    comingRow: state.comingRow && [...state.comingRow],
    coins: state.coins,
    charms: [...state.charms],
    trick: state.trick,
    offers: state.offers.map((offer) => ({ ...offer })),
    legalMoves: moves(state).map((move) => notation.format(move)),
  }),
  hint: (state) => rate(state, []).best,
  rate,
};
