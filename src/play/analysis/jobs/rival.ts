import type { GameState } from '../../../engine/match/state';
import { rivalMoveFor } from '../../../engine/match/turn';
import type { RivalMove, Seat } from '../../../engine/match/versus';
import { gameById } from '../game-by-id';
/** Finds the move of a rival, in the game with that id. */
export function run(input: {
  game: string;
  level: number;
  state: GameState;
  seat: Seat;
}): RivalMove<string> | undefined {
  return rivalMoveFor(gameById(input.game), input.level, input.state, input.seat);
}
