import type { EventLog } from '../../engine/board/events';
import { Dice } from '../../engine/dice';
import { Refusal } from '../../engine/errors';
import { plural } from '../../engine/text/words';
import {
  BAG_CHANGE_KINDS,
  type BagChange,
  bagChangeOf,
  changeBag,
  obstacleTo,
} from './bag-changes';
import { charmOf, CHARMS } from './charms';
import type { Charm, Rarity } from './charms/charm';
import { keptCounts, loadoutOf } from './loadout';
import { diceFor, showTrick } from './route';
import { enterNextSky } from './sky';
import { altitudeOf } from './starts';
import type { Kit, Offer, Payment, ShopMove, VoyageState } from './state';
import { MOST_CHARMS } from './terms';

const CHARM_OFFERS = 3;
const BAG_OFFERS = 2;
/** Each time in one shop, new offers cost 1 more. */
const FIRST_REROLL_PRICE = 1;
/** How often a charm of each rarity is offered, against the others. */
const ODDS: Record<Rarity, number> = { common: 4, uncommon: 3, rare: 2 };

const CHARM_POOL = CHARMS.flatMap((charm) => new Array<Charm>(ODDS[charm.rarity]).fill(charm));

/** Pays for a sky that has been won, shows the next trick, and lays out the offers. */
export function enterShop(state: VoyageState): VoyageState {
  const { pay, sparePay } = loadoutOf(state).terms;
  const payments: Payment[] = [
    { why: 'target reached', coins: pay },
    {
      why: `${plural(state.releasesLeft, 'release')} left`,
      coins: sparePay * Math.floor(state.releasesLeft / 2),
    },
  ].filter(({ coins }) => coins > 0);
  const route = showTrick(state, state.sky + 1);
  return {
    ...state,
    ...drawOffers(state, diceFor(state, 'shop', state.sky)),
    phase: 'shop',
    route,
    trick: route[state.sky].trick ?? null,
    payments,
    coins: payments.reduce((sum, { coins }) => sum + coins, state.coins),
    counts: keptCounts(state.charms, state.counts),
    rerollPrice: FIRST_REROLL_PRICE,
  };
}

/** The whole stock is shuffled, so that what a player holds has no bearing on later draws. */
function drawOffers(state: VoyageState, dice: Dice): Pick<VoyageState, 'offers' | 'dice'> {
  const { surcharge } = altitudeOf(state.options);
  const isNew = ({ id }: Charm): boolean =>
    !state.charms.includes(id) && !state.offers.some((offer) => offer.id === id);
  const charms = [...new Set(dice.sample(CHARM_POOL))].filter(isNew).slice(0, CHARM_OFFERS);
  const changes = dice
    .sample(BAG_CHANGE_KINDS)
    .flatMap((kind) => dice.sample(kind).find((change) => !obstacleTo(change, state.bag)) ?? [])
    .slice(0, BAG_OFFERS);
  const offers = [
    ...charms.map(({ id, price }): Offer => ({ id, kind: 'charm', price: price + surcharge })),
    ...changes.map(({ id, price }): Offer => ({ id, kind: 'bag', price })),
  ];
  return { offers, dice: dice.state };
}

/** What is on offer, with its name and sentence. */
export function goodsOf({ kind, id }: Offer): Charm | BagChange {
  return kind === 'charm' ? charmOf(id) : bagChangeOf(id);
}

/** What a charm sells for: half its price, rounded down. */
export function salePrice(id: string): number {
  return Math.floor(charmOf(id).price / 2);
}

/** Every legal move in a shop. */
export function legalShopMoves(state: VoyageState): ShopMove[] {
  const moves: ShopMove[] = [
    ...state.offers.map((_, index): ShopMove => ({ kind: 'buy', index })),
    ...state.charms.map((_, index): ShopMove => ({ kind: 'sell', index })),
    { kind: 'reroll' },
    { kind: 'next' },
  ];
  return moves.filter((move) => !refuseShopMove(state, move));
}

/** Why a move of the shop cannot be made; nothing if it can. */
export function refuseShopMove(state: VoyageState, move: ShopMove): Refusal | undefined {
  const reason = obstacleToMove(state, move);
  return reason === undefined ? undefined : new Refusal(reason);
}

function obstacleToMove(state: VoyageState, move: ShopMove): string | undefined {
  const { offers, charms, coins, rerollPrice } = state;
  const lack = (subject: string, price: number): string | undefined =>
    price > coins ? `${subject} ${plural(price, 'coin')}, and you have ${coins}.` : undefined;
  if (state.phase === 'sky') return "The shop opens once you reach this sky's target.";
  if (move.kind === 'reroll') return lack('New offers cost', rerollPrice);
  if (move.kind === 'sell' && !(move.index in charms)) {
    return `There is no charm ${move.index + 1} to sell: you hold ${charms.length || 'none'}.`;
  }
  if (move.kind !== 'buy') return undefined;
  if (!(move.index in offers)) {
    return `There is no offer ${move.index + 1}: the shop has ${offers.length || 'none'}.`;
  }
  const offer = offers[move.index];
  if (offer.kind === 'charm' && charms.length >= MOST_CHARMS) {
    return `You can hold only ${MOST_CHARMS} charms: sell one first.`;
  }
  const obstacle = offer.kind === 'bag' ? obstacleTo(bagChangeOf(offer.id), state.bag) : undefined;
  return obstacle ?? lack(`${goodsOf(offer).name} costs`, offer.price);
}

/** Plays a move of the shop. */
export function shop(state: VoyageState, move: ShopMove, log: EventLog): VoyageState | Refusal {
  const refusal = refuseShopMove(state, move);
  if (refusal) return refusal;
  switch (move.kind) {
    case 'buy':
      return buy(state, move.index);
    case 'sell':
      return sell(state, move.index);
    case 'reroll':
      return {
        ...state,
        ...drawOffers(state, new Dice(state.dice)),
        pops: [],
        coins: state.coins - state.rerollPrice,
        rerollPrice: state.rerollPrice + 1,
      };
    case 'next':
      return enterNextSky(state, log);
  }
}

function buy(state: VoyageState, index: number): VoyageState {
  const offer = state.offers[index];
  const kit = kitWith(state, offer);
  return {
    ...state,
    ...kit,
    pops: [],
    offers: state.offers.toSpliced(index, 1),
    coins: state.coins - offer.price,
    everHeld: [...new Set([...state.everHeld, ...kit.charms])],
  };
}

function sell(state: VoyageState, slot: number): VoyageState {
  const coins = state.coins + salePrice(state.charms[slot]);
  return { ...state, ...kitWithout(state, slot), pops: [], coins };
}

/** A kit once an offer has been bought. */
export function kitWith({ bag, charms, counts }: Kit, { kind, id }: Offer): Kit {
  return kind === 'charm'
    ? { bag, charms: [...charms, id], counts: [...counts, 0] }
    : { bag: changeBag(bagChangeOf(id), bag), charms, counts };
}

/** A kit once the charm in a slot has been sold. */
export function kitWithout({ bag, charms, counts }: Kit, slot: number): Kit {
  return { bag, charms: charms.toSpliced(slot, 1), counts: counts.toSpliced(slot, 1) };
}
