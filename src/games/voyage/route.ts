import { Dice } from '../../engine/dice';
import { altitudeOf, type VoyageOptions } from './starts';
import type { RouteSky, VoyageState } from './state';
import { SKIES } from './terms';
import { TRICKS } from './tricks';

/** At the first altitude. */
const TARGETS = [250, 450, 800, 1500, 2600, 4300, 6800, 10_500, 15_000, 22_000];
const TARGET_STEP = 50;

/** The dice for one use in one sky. No choice of the player's has any bearing on them. */
export function diceFor(
  { seedDice }: Pick<VoyageState, 'seedDice'>,
  use: 'sky' | 'bag' | 'shop' | 'trick',
  sky: number,
): Dice {
  return Dice.fromSeed(`${use} ${sky} ${seedDice.join()}`);
}

/** The ten skies, before any trick is shown. */
export function planRoute(options: VoyageOptions): RouteSky[] {
  return TARGETS.map((usual, index) => {
    const rise = (usual * altitudeOf(options).targetRise * index) / (100 * (SKIES - 1));
    const target = usual + Math.round(rise / TARGET_STEP) * TARGET_STEP;
    return index % 2 === 1 ? { target, rival: (index + 1) / 2 } : { target };
  });
}

/** The route with the trick of a sky shown, if a rival guards it. */
export function showTrick(state: VoyageState, sky: number): readonly RouteSky[] {
  const guarded = state.route[sky - 1];
  if (!guarded.rival) return state.route;
  const tricks = TRICKS.filter(({ rival }) => rival === guarded.rival);
  return state.route.with(sky - 1, {
    ...guarded,
    trick: diceFor(state, 'trick', sky).pick(tricks).id,
  });
}
