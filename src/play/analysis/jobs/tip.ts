import type { Tip } from '../../../engine/match/game';
import type { GameState } from '../../../engine/match/state';
import { tipFor } from '../../../engine/match/turn';
import { findGame } from '../../../games/index';

/** Finds the tip for a position of the game with that id. */
export function run({ game, state }: { game: string; state: GameState }): Tip | undefined {
  return tipFor(findGame(game), state);
}
