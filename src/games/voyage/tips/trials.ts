// What some charms and a bag are worth is found by playing trial skies with them. Those are dealt
// from what is on show in the shop, never from the voyage's own dice.
import { Dice } from '../../../engine/dice';
import { playAftermath } from '../aftermath';
import { balloonsFor, countsAfter, keptCounts, loadoutOf } from '../loadout';
import { dealRow } from '../real-sky';
import { SearchSky } from '../search-sky';
import { dealSky } from '../sky';
import type { Kit, VoyageState } from '../state';
import { addUp } from '../sum';
import { SKIES } from '../terms';
import { Planner } from './planner';

const TRIAL_SKIES = 9;
/** More rows than a sky takes. */
const TRIAL_ROWS = 30;
/** More places than a bag has. */
const TRIAL_DRAWS = 64;
/** Real skies end at their target, and so earn and grow this share of what a whole one does. */
const SHARE_PLAYED = 0.6;
/** The most skies through which a charm is followed as it grows. */
const LONGEST_GROWTH = 5;
/** The pairs of releases that a sky usually leaves, and the coins that a thrifty player holds. */
const SPARE_PAIRS = 2;
const USUAL_COINS = 6;

/** How a kit fares in a sky. */
export interface Showing {
  /** The mean logarithm of the score, so that a poor sky weighs more than a great one. */
  readonly strength: number;
  readonly coins: number;
}

interface TrialSky {
  readonly board: number[][];
  readonly rows: number[][];
  /** The places of the bag, in the order in which they are drawn. */
  readonly order: number[];
}

/** The trial skies of one shop. Every kit plays the same ones, and plays them once. */
export class Trials {
  private static latest?: Trials;
  private readonly skies: TrialSky[];
  private readonly showings = new Map<string, Showing>();

  private constructor(
    private readonly state: Pick<VoyageState, 'options' | 'sky' | 'trick'>,
    private readonly seed: string,
  ) {
    const dice = Dice.fromSeed(seed);
    this.skies = Array.from({ length: TRIAL_SKIES }, () => ({
      board: dealSky(dice),
      rows: Array.from({ length: TRIAL_ROWS }, () => dealRow(dice)),
      order: dice.sample([...new Array<number>(TRIAL_DRAWS).keys()]),
    }));
  }

  /** The trials of a shop. Its tips come one after another, so the latest trials are kept. */
  static of(state: VoyageState): Trials {
    const { options, sky, trick, board } = state;
    const seed = [options.bag, options.altitude, sky, trick, board].join();
    if (Trials.latest?.seed !== seed) Trials.latest = new Trials(state, seed);
    return Trials.latest;
  }

  showingOf(kit: Kit): Showing {
    const held = kit.charms.map((id, slot) => `${id} ${kit.counts[slot]}`).sort();
    const key = [held, kit.bag].join();
    const showing = this.showings.get(key) ?? this.tryOut(kit);
    this.showings.set(key, showing);
    return showing;
  }

  private tryOut(kit: Kit): Showing {
    const { options, sky, trick } = this.state;
    const skiesLeft = SKIES - sky;
    const loadout = loadoutOf({
      options,
      charms: kit.charms,
      trick: skiesLeft === 1 ? trick : null,
    });
    const { terms } = loadout;
    const balloons = balloonsFor(kit.bag, terms);
    const growth = Math.min(LONGEST_GROWTH, Math.ceil(skiesLeft * SHARE_PLAYED));
    const owned = { coins: USUAL_COINS, bag: kit.bag };
    let { counts } = kit;
    let [strength, earned] = [0, 0];
    this.skies.forEach(({ board, rows, order }, index) => {
      if (index % growth === 0) counts = kit.counts;
      const drawn = order
        .filter((place) => place < balloons.length)
        .map((place) => balloons[place]);
      const result = playSky(new SearchSky(board, loadout, owned, rows), drawn, counts);
      counts = keptCounts(kit.charms, result.counts);
      strength += Math.log(100 + result.score);
      earned += result.coins;
    });
    return {
      strength: strength / TRIAL_SKIES,
      coins: (SHARE_PLAYED * earned) / TRIAL_SKIES + terms.pay + SPARE_PAIRS * terms.sparePay,
    };
  }
}

/** Plays all the releases of a sky, planning two at a time. */
function playSky(
  sky: SearchSky,
  drawn: readonly number[],
  firstCounts: readonly number[],
): { score: number; coins: number; counts: readonly number[] } {
  const { loadout, comingRows } = sky;
  const { handSize, releases } = loadout.terms;
  const planner = new Planner(sky, 0, true);
  const hand = drawn.slice(0, handSize);
  let [score, coins, counts] = [0, 0, firstCounts];
  let lastColumn: number | undefined;
  for (let number = 1; number <= releases; number++) {
    // Rows take long to push in, and seldom change a plan.
    sky.comingRows = comingRows.slice(0, sky.rowsUsed);
    const plan = planner.best({ hand, counts, number, lastColumn, need: Infinity }, 2);
    if (!plan) break;
    sky.comingRows = comingRows;
    const facts = sky.release(hand[plan.slot], plan.col, number);
    const earnings = addUp(facts, loadout, counts);
    score += earnings.total;
    coins += earnings.coins;
    counts = countsAfter(loadout, counts, facts);
    playAftermath(sky, loadout, facts);
    hand.splice(plan.slot, 1, ...drawn.slice(handSize + number - 1, handSize + number));
    lastColumn = plan.col;
  }
  return { score, coins, counts };
}
