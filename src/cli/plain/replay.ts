import type { Match } from '../../engine/match/match';
import { print, takeBreath } from '../output';
import { tellPosition, tellStatus } from './words';

/** Tells a game from its deal to its last move. */
export async function tellReplay(played: Match): Promise<void> {
  const match = played.rewound();
  print(`${match.game.title}, replay.`, ...tellPosition(match));
  for (let turn = match.redo(); turn; turn = match.redo()) {
    print(`Move ${match.moves.length}: ${turn.story()}`);
    await takeBreath();
  }
  print(...tellStatus(match));
}
