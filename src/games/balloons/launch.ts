import { type Board, SIDES, SIDES_AND_CORNERS } from '../../engine/board/board';
import type { EventLog } from '../../engine/board/events';
import { type Flight, type Launch, tryFlight } from '../shared/sky/flight';
import { type FlightRules, PLAIN_RULES } from '../shared/sky/rules';
import type { BalloonsOptions, BalloonsState } from './state';

/** How balloons fly under these options. */
export function flightRulesOf({ diagonal, chains, mode }: Partial<BalloonsOptions>): FlightRules {
  return {
    ...PLAIN_RULES,
    around: diagonal ? SIDES_AND_CORNERS : SIDES,
    hasChains: chains === true || mode === 'storm',
  };
}

/** The balloon that is released next. */
export function launchOf({ board, next, options }: BalloonsState): Launch {
  return { board, color: next, rules: flightRulesOf(options) };
}

/** The flight that the next balloon would have, and the board after it. */
export function tryRelease(
  state: BalloonsState,
  col: number,
  log?: EventLog,
): Flight & { board: Board } {
  return tryFlight(launchOf(state), col, log);
}
