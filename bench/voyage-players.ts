// The players of the voyage's benchmark. As a worker thread, this file plays the voyages that it is sent.
import { parentPort } from 'node:worker_threads';
import { Dice } from '../src/engine/dice';
import { accepted } from '../src/engine/errors';
import { voyage } from '../src/games/voyage';
import { charmOf } from '../src/games/voyage/charms';
import { type Way, WAYS } from '../src/games/voyage/charms/charm';
import { legalReleases, sumOf } from '../src/games/voyage/release';
import type { VoyageMove, VoyageState } from '../src/games/voyage/state';
import { MOST_CHARMS } from '../src/games/voyage/terms';
import { rateReleases } from '../src/games/voyage/tips/releases';
import { rateShopMoves } from '../src/games/voyage/tips/shopping';
import { timed } from './report';

type Player = (state: VoyageState, dice: Dice) => VoyageMove;

/** How much better than its trials show a charm seems to a player who favours its way: by half. */
const FAVOR = 0.4;

const playing =
  (sky: Player, shop: Player): Player =>
  (state, dice) =>
    (state.phase === 'sky' ? sky : shop)(state, dice);

const bestNow: Player = (state, dice) =>
  dice
    .sample(legalReleases(state))
    .map((move) => ({ move, total: sumOf(state, move).total }))
    .reduce((best, one) => (one.total > best.total ? one : best)).move;
const plansTwo: Player = (state) => rateReleases(state, [], 2).best.move;
const tips: Player = (state) => voyage.hint(state).move;
const buysNothing: Player = () => ({ kind: 'next' });
const buysFirst: Player = (state) =>
  voyage
    .moves(state)
    .find((move) => move.kind === 'buy' && state.offers[move.index].kind === 'charm') ?? {
    kind: 'next',
  };
const favors = (way: Way): Player =>
  playing(
    tips,
    (state) => rateShopMoves(state, [], (id) => (charmOf(id).way === way ? FAVOR : 0)).best.move,
  );

export const PLAYERS: Record<string, Player> = {
  random: (state, dice) => dice.pick(voyage.moves(state)),
  haste: playing(bestNow, buysFirst),
  'planner who buys nothing': playing(plansTwo, buysNothing),
  'planner who buys the first charm': playing(plansTwo, buysFirst),
  tips,
  ...Object.fromEntries(WAYS.map((way) => [`favours ${way}`, favors(way)])),
};

export interface Job {
  player: string;
  seed: string;
  bag: string;
  altitude: number;
}

export interface Result {
  isWon: boolean;
  sky: number;
  releases: number;
  firstPop: number;
  bestRelease: number;
  /** The charms at the end. */
  charms: readonly string[];
  offered: string[];
  bought: string[];
  /** For each release, the charms that were held, and those without which another was best. */
  held: string[];
  decisive: string[];
  /** The shops that were entered, and those with more charms worth buying than could be had. */
  shops: number;
  dilemmas: number;
  /** One charm that was held in every third shop, and those without which another offer was best. */
  heldInShop: string[];
  decisiveInShop: string[];
  slowestTipMs: number;
  ms: number;
}

const without = (state: VoyageState, slot: number): VoyageState => ({
  ...state,
  charms: state.charms.toSpliced(slot, 1),
  counts: state.counts.toSpliced(slot, 1),
});

/** The charms without which another release would score more. The target is left out of it. */
function decisiveCharms(position: VoyageState): string[] {
  const state = { ...position, target: Infinity };
  const { move } = rateReleases(state, [], 2).best;
  return state.charms.filter((id, slot) => {
    const other = {
      ...without(state, slot),
      hand: state.hand.slice(0, state.hand.length - (charmOf(id).terms?.handSize ?? 0)),
      releasesLeft: state.releasesLeft - (charmOf(id).terms?.releases ?? 0),
    };
    if (move.slot >= other.hand.length || other.releasesLeft < 1) return true;
    const { bestValue, values } = rateReleases(other, [move], 2);
    return values[0] < bestValue;
  });
}

/** Whether two or more charms would help and can be paid for, but not all of them can be had. */
function isDilemma(state: VoyageState): boolean {
  const buys = [0, 1, 2].map((index) => ({ kind: 'buy', index }) as const);
  const { values } = rateShopMoves(state, buys);
  const prices = buys
    .filter(({ index }) => values[index] > 0)
    .map(({ index }) => state.offers[index].price);
  const inReach = prices.filter((price) => price <= state.coins);
  const cost = inReach.reduce((sum, price) => sum + price, 0);
  return (
    inReach.length > 1 && (cost > state.coins || state.charms.length + inReach.length > MOST_CHARMS)
  );
}

/** The charm that a shop is tried without. Trying all would take several times as long. */
const sampledCharm = ({ charms, score }: VoyageState) => charms[(score >> 3) % charms.length];

function decidesShop(state: VoyageState): boolean {
  const buys = state.offers.map((_, index) => ({ kind: 'buy', index }) as const);
  const bestOffer = (shop: VoyageState) => {
    const { values } = rateShopMoves(shop, buys);
    return values.indexOf(Math.max(...values));
  };
  return bestOffer(state) !== bestOffer(without(state, state.charms.indexOf(sampledCharm(state))));
}

export function play({ player, seed, bag, altitude }: Job): Result {
  const dice = Dice.fromSeed(`player ${seed}`);
  let state = voyage.deal({ bag, altitude }, Dice.fromSeed(seed));
  const log = { releases: 0, firstPop: 0, slowestTipMs: 0, ms: 0 };
  const [offered, bought, held, decisive]: string[][] = [[], [], [], []];
  const shops: VoyageState[] = [];
  while (state.status === 'playing') {
    const before = state;
    const [move, ms] = timed(() => PLAYERS[player](before, dice));
    state = accepted(voyage.turn(before, move, undefined));
    log.ms += ms;
    log.slowestTipMs = Math.max(log.slowestTipMs, ms);
    log.firstPop ||= state.score;
    if (move.kind === 'buy') bought.push(before.offers[move.index].id);
    else if (move.kind !== 'sell') offered.push(...state.offers.map(({ id }) => id));
    if (move.kind !== 'release') continue;
    log.releases++;
    if (player !== 'tips' || altitude > 1) continue;
    if (state.phase === 'shop') shops.push(state);
    held.push(...before.charms);
    decisive.push(...decisiveCharms(before));
  }
  const { status, sky, charms } = state;
  const withCharms = shops.filter((shop) => shop.charms.length > 0 && shop.sky % 3 === 0);
  const bestRelease = state.bestRelease?.total ?? 0;
  return {
    ...log,
    shops: shops.length,
    heldInShop: withCharms.map(sampledCharm),
    decisiveInShop: withCharms.filter(decidesShop).map(sampledCharm),
    dilemmas: shops.filter(isDilemma).length,
    isWon: status === 'won',
    sky,
    charms,
    bestRelease,
    offered,
    bought,
    held,
    decisive,
  };
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(play(job)));
