import type { Tip } from '../../../engine/match/game';
import type { GameState } from '../../../engine/match/state';
import { tipFor } from '../../../engine/match/turn';
import { gameById } from '../game-by-id';

/** Finds the tip for a position of the game with that id. A lost puzzle's says how far to undo. */
export function run({ game: id, state }: { game: string; state: GameState }): Tip | undefined {
  const game = gameById(id);
  const isLostPuzzle = state.status === 'over' && game.solutions?.(state) !== undefined;
  return isLostPuzzle ? { ...game.hint(state), move: '' } : tipFor(game, state);
}
