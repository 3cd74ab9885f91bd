import type { Ratings } from '../../../engine/match/game';
import type { Tip } from '../../../engine/match/tip';
import { charmOf } from '../charms';
import { goodsOf, kitWith, kitWithout, refuseShopMove, salePrice } from '../shop';
import type { Kit, ShopMove, VoyageState } from '../state';
import { MOST_CHARMS, SKIES } from '../terms';
import { Trials } from './trials';

// Worth is counted in the logarithm of a sky's score: 0.1 is a tenth more points.
const COIN_WORTH = 0.025;
/** Trials are few, so a gain must be at least this to be believed. */
const LEAST_GAIN = 0.05;
/** A change to the bag does little, so most of what its trials show is chance. */
const TRUST_IN_BAG_TRIALS = 0.5;
/** New offers are worth their price only with this much left to spend on them. */
const COINS_TO_SPEND = 6;

/** How much more than their trials show a shopper thinks of some charms. */
export type Liking = (id: string) => number;

/** A move, and the worth of what it leads to. */
interface Deal extends Tip<ShopMove> {
  readonly gain: number;
}

/** Rates the moves of a shop by how much each adds to the logarithm of the scores to come. */
export function rateShopMoves(
  state: VoyageState,
  moves: readonly ShopMove[],
  liking: Liking = (): number => 0,
): Ratings<ShopMove> {
  const shopper = new Shopper(state, liking);
  const { gain, ...best } = shopper.bestDeal();
  return { best, bestValue: gain, values: moves.map((move) => shopper.gainOf(move)) };
}

class Shopper {
  private readonly trials: Trials;
  /** The shops after this one. */
  private readonly shopsLeft: number;
  private readonly coinWorth: number;

  constructor(
    private readonly state: VoyageState,
    private readonly liking: Liking,
  ) {
    this.trials = Trials.of(state);
    this.shopsLeft = SKIES - 1 - state.sky;
    this.coinWorth = this.shopsLeft > 0 ? COIN_WORTH : 0;
  }

  /** A charm comes before a change to the bag, and that before new offers. */
  bestDeal(): Deal {
    const { coins, rerollPrice, charms } = this.state;
    const deal = bestOf(this.charmDeals()) ?? bestOf(this.bagDeals());
    if (deal) return deal;
    const trade = charms.length === MOST_CHARMS ? salePrice(charms[this.weakestSlot()]) : 0;
    if (coins >= rerollPrice && coins + trade - rerollPrice >= COINS_TO_SPEND) {
      return {
        move: { kind: 'reroll' },
        why: 'nothing here helps enough, and you have coins to spare',
        gain: 0,
      };
    }
    return {
      move: { kind: 'next' },
      why: 'nothing that you can afford is worth its price',
      gain: 0,
    };
  }

  gainOf(move: ShopMove): number {
    if (move.kind === 'buy') return this.gainOfBuying(move.index, this.state);
    if (move.kind !== 'sell') return 0;
    const trades = this.tradesFor(move.index).map(({ gain }) => gain);
    return Math.max(this.gainOfSelling(move.index), ...trades);
  }

  private charmDeals(): Deal[] {
    const { charms, offers, coins } = this.state;
    if (charms.length < MOST_CHARMS) return this.purchases('charm');
    const mostToSpend = coins + Math.max(...charms.map(salePrice));
    const isInReach = offers.some(({ kind, price }) => kind === 'charm' && price <= mostToSpend);
    return isInReach ? this.tradesFor(this.weakestSlot()) : [];
  }

  /** Coins go to charms until the row of them is full. */
  private bagDeals(): Deal[] {
    const isSaving = this.state.charms.length < MOST_CHARMS && this.shopsLeft > 0;
    return isSaving && this.state.coins < COINS_TO_SPEND ? [] : this.purchases('bag');
  }

  private purchases(kind: 'charm' | 'bag'): Deal[] {
    return this.state.offers.flatMap((offer, index) => {
      const move: ShopMove = { kind: 'buy', index };
      if (offer.kind !== kind || refuseShopMove(this.state, move)) return [];
      const why = `${goodsOf(offer).name} does the most for its price`;
      return { move, why, gain: this.gainOfBuying(index, this.state) };
    });
  }

  /** Selling one charm, for each charm on offer that could then be bought. */
  private tradesFor(slot: number): Deal[] {
    const { charms, coins, offers } = this.state;
    const sold = kitWithout(this.state, slot);
    return offers.flatMap(({ kind, id, price }, index) => {
      if (kind !== 'charm' || price > coins + salePrice(charms[slot])) return [];
      return {
        move: { kind: 'sell', index: slot },
        why: `${charmOf(id).name} would do more than ${charmOf(charms[slot]).name}`,
        gain: this.gainOfSelling(slot) + this.gainOfBuying(index, sold) - LEAST_GAIN,
      };
    });
  }

  private gainOfBuying(index: number, kit: Kit): number {
    const offer = this.state.offers[index];
    const trust = offer.kind === 'charm' ? 1 : TRUST_IN_BAG_TRIALS;
    const gain = this.worthOf(kitWith(kit, offer)) - this.worthOf(kit);
    return trust * gain - offer.price * this.coinWorth;
  }

  private gainOfSelling(slot: number): number {
    const { state } = this;
    const gain = this.worthOf(kitWithout(state, slot)) - this.worthOf(state);
    return gain + salePrice(state.charms[slot]) * this.coinWorth;
  }

  private weakestSlot(): number {
    const gains = this.state.charms.map((_, slot) => this.gainOfSelling(slot));
    return gains.indexOf(Math.max(...gains));
  }

  private worthOf(kit: Kit): number {
    const { strength, coins } = this.trials.showingOf(kit);
    const liked = kit.charms.reduce((sum, id) => sum + this.liking(id), 0);
    return strength + liked + coins * this.shopsLeft * COIN_WORTH;
  }
}

function bestOf(deals: readonly Deal[]): Deal | undefined {
  return deals
    .filter(({ gain }) => gain > LEAST_GAIN)
    .sort((one, other) => other.gain - one.gain)
    .at(0);
}
