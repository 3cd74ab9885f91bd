import { InputError } from '../engine/errors';
import type { Game, GameInfo } from '../engine/match/game';
import { listOf, quote } from '../engine/text/words';
import { balloons } from './balloons';
import { breaker } from './breaker';
import { candy } from './candy';
import { drop } from './drop';
import { lines } from './lines';

/** The game that plays when none is named, and that the menu leads with. */
export const MAIN_GAME: Game = balloons;

/** The other games on the same engine. */
export const SISTER_GAMES: readonly Game[] = [lines, breaker, drop, candy];

export { balloons, breaker, candy, drop, lines };

/** Every game. */
export const GAMES: readonly Game[] = [MAIN_GAME, ...SISTER_GAMES];

/** The game with that id. Throws an `InputError` if there is none. */
export function findGame(id: string): Game {
  return findAmong(GAMES, id);
}

/** The one of some games that has an id. Throws an `InputError` that lists them if none has. */
export function findAmong<G extends GameInfo>(games: readonly G[], id: string): G {
  const game = games.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = games.map((candidate) => candidate.id);
  throw new InputError(`there is no game ${quote(id)}; choose ${listOf(ids, 'or')}`);
}
