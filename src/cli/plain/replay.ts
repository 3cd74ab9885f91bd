import type { Match } from '../../engine/match/match';
import { print, takeBreath } from '../output';
import { describePosition, describeStatus } from './words';

/** Tells a game from its deal to its last move. */
export async function printReplay(played: Match): Promise<void> {
  const match = played.rewound();
  print(`${match.game.title}, replay.`, ...describePosition(match));
  for (let turn = match.redo(); turn; turn = match.redo()) {
    print(`Move ${match.moves.length}: ${turn.story()}`);
    await takeBreath();
  }
  print(...describeStatus(match));
}
