import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import { listOf, quote } from '../engine/text/words';
import { balloons } from './balloons';
import { breaker } from './breaker';
import { candy } from './candy';
import { drop } from './drop';
import { lines } from './lines';

/** Every game. The first is the one that plays when none is named. */
export const GAMES: readonly Game[] = [balloons, lines, breaker, drop, candy];

/** The game with that id. Throws an `InputError` if there is none. */
export function findGame(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (game) return game;
  const ids = GAMES.map((candidate) => candidate.id);
  throw new InputError(`there is no game ${quote(id)}; choose ${listOf(ids, 'or')}`);
}
