import type { Game, GameInfo } from '../engine/match/game';
import { findAmong, findGame, GAMES } from '.';
import { DUEL } from './duel/setup';
import { VOYAGE } from './voyage/setup';

/** The games whose rules are loaded only when one of them is played. */
const ON_DEMAND = new Map<GameInfo, () => Promise<Game>>([
  [VOYAGE, async () => (await import('./voyage/index.js')).voyage],
  [DUEL, async () => (await import('./duel/index.js')).duel],
]);

/** Every game that can be played and stored. */
export const CATALOG: readonly GameInfo[] = [...GAMES, ...ON_DEMAND.keys()];

/** The games for one player. */
export const SOLO_GAMES: readonly GameInfo[] = CATALOG.filter(({ seats }) => !seats);

/** The title and options of a game. Throws an `InputError` if there is no game with that id. */
export function findGameInfo(id: string): GameInfo {
  return findAmong(CATALOG, id);
}

/** A game with its rules. Throws an `InputError` if there is no game with that id. */
export async function loadGame(id: string): Promise<Game> {
  return ON_DEMAND.get(findGameInfo(id))?.() ?? findGame(id);
}
