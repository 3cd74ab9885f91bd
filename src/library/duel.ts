import { InputError } from '../engine/errors';
import { BOTH_SEATS, type Seat } from '../engine/match/versus';
import * as engine from '../games/duel';
import * as rivals from '../games/duel/rivals/choose';
import { RIVALS as LADDER } from '../games/duel/rivals/rivals';
import type { DuelState as EngineDuelState } from '../games/duel/state';
import { publish } from './adapter';
import { check, checkState } from './arguments';
import type { Published } from './types';

export type { DuelMove } from '../games/duel/state';

/** A player of a duel: `a` on the left and `b` on the right. */
export type Side = Seat;

/** A duel: both skies, the coming wave, and the winner once there is one. */
export type DuelState = Published<EngineDuelState>;

/** A computer player. `character` says how it plays, in words that can follow its name. */
export interface Rival {
  readonly level: number;
  readonly name: string;
  readonly character: string;
}

/** The duel. A move is a player and a column, such as `a3`. */
export const duel = publish(engine.duel, {});

/** The five rivals, from the weakest up. */
export const RIVALS: readonly Rival[] = LADDER.map(({ level, name, character }) => ({
  level,
  name,
  character,
}));

/** The move that the rival of a level would make for a side, as text. An ended duel has none. */
export function rivalMove(level: number, state: DuelState, side: Seat = 'b'): string | undefined {
  const isLevel = (value: unknown): boolean => RIVALS.some((rival) => rival.level === value);
  const isSide = (value: unknown): boolean => BOTH_SEATS.some((one) => one === value);
  check('level', level, { wanted: `a whole number from 1 to ${RIVALS.length}`, accepts: isLevel });
  check('side', side, { wanted: '"a" or "b"', accepts: isSide });
  checkState(state);
  if (!('skies' in state)) throw new InputError('state is not one of a duel');
  return state.winner ? undefined : duel.notation.format(rivals.rivalMove(level, state, side).move);
}
