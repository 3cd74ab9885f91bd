import type { Match } from '../../engine/match';
import type { Closing, Opening } from '../../play/front-end';
import type { Player } from '../../play/player';
import type { Session } from '../../play/session';
import type { LineReader } from '../line-reader';
import { print } from '../output';
import { PlainGame } from './game';
import { chooseGame } from './menu';
import { tellPosition, tellStatus } from './words';

/** Plays in lines of words, which a screen reader can follow and a script can drive. */
export async function runPlain(
  player: Player,
  first: Opening,
  input: LineReader,
): Promise<Closing> {
  let session: Session | undefined;
  let opening: Opening | undefined = first;
  while (opening) {
    if (opening.kind === 'menu') opening = await chooseGame(player, input);
    else if (opening.kind === 'replay') {
      tellReplay(opening.match);
      opening = undefined;
    } else {
      session = opening.session;
      const leaving = await new PlainGame(session, input).run(opening.kind === 'new');
      if (leaving === 'new') opening = { kind: 'resume', session: session.another() };
      else opening = leaving === 'menu' ? { kind: 'menu' } : undefined;
    }
  }
  return { session, status: 0 };
}

function tellReplay(played: Match): void {
  const match = played.rewound();
  print(`${match.game.title}, replay.`, ...tellPosition(match));
  for (let turn = match.redo(); turn; turn = match.redo()) {
    print(`Move ${match.moves.length}: ${turn.story()}`);
  }
  print(...tellStatus(match));
}
