// The jobs that need nothing but a game's own part of the build.
import { createRequire } from 'node:module';
import type { Game } from '../../../engine/match/game';
import { dealOf, type MatchRecord } from '../../../engine/match/record';
import type { GameState } from '../../../engine/match/state';
import type { Tip } from '../../../engine/match/tip';
import { rivalMoveFor, tipFor } from '../../../engine/match/turn';
import type { RivalMove, Seat } from '../../../engine/match/versus';
import { type Par, parOf } from '../par-rule';

const load = createRequire(__filename);

/** Loads one game into the worker thread, from the part that the build makes of its folder. */
export function gameById(id: string): Game {
  return (load(`./game-${id}.js`) as Record<string, Game>)[id];
}

/** Finds the tip for a position of the game with that id. A lost puzzle's says how far to undo. */
export function tip({ game: id, state }: { game: string; state: GameState }): Tip | undefined {
  const game = gameById(id);
  const isLostPuzzle = state.status === 'over' && game.solutions?.(state) !== undefined;
  return isLostPuzzle ? { ...game.hint(state), move: '' } : tipFor(game, state);
}

/** Works out the par of a deal; null if it has none. */
export function par(deal: Omit<MatchRecord, 'moves'>, checkIn: () => void): Par | null {
  return parOf(dealOf(gameById(deal.game), deal), checkIn);
}

/** Finds the move of a rival, in the game with that id. */
export function rival(input: {
  game: string;
  level: number;
  state: GameState;
  seat: Seat;
}): RivalMove<string> | undefined {
  return rivalMoveFor(gameById(input.game), input.level, input.state, input.seat);
}
