import type { Match } from '../../engine/match/match';
import type { Closing, Opening } from '../../play/front-end';
import type { Player } from '../../play/player';
import type { Session } from '../../play/session';
import { onEndSignals } from '../../play/signals';
import type { LineReader } from '../line-reader';
import { print } from '../output';
import { PlainGame } from './game';
import { chooseGame } from './menu';
import { tellPosition, tellStatus } from './words';

/** Plays in lines of words, which a screen reader can follow and a script can drive. */
export function runPlain(player: Player, first: Opening, input: LineReader): Promise<Closing> {
  const sessions: Session[] = [];

  async function play(opening: Opening | undefined): Promise<void> {
    if (opening?.kind === 'menu') return play(await chooseGame(player, input));
    if (opening?.kind === 'replay') tellReplay(opening.match);
    else if (opening) {
      const { session } = opening;
      sessions.push(session);
      const leaving = await new PlainGame(session, input).run(opening.kind === 'new');
      // Like a resumed game, another one of the same kind needs no title page.
      if (leaving === 'new') return play({ kind: 'resume', session: session.another() });
      if (leaving === 'menu') return play({ kind: 'menu' });
    }
  }

  return new Promise((resolve, reject) => {
    onEndSignals((status) => resolve({ sessions, status }));
    play(first).then(() => resolve({ sessions, status: 0 }), reject);
  });
}

function tellReplay(played: Match): void {
  const match = played.rewound();
  print(`${match.game.title}, replay.`, ...tellPosition(match));
  for (let turn = match.redo(); turn; turn = match.redo()) {
    print(`Move ${match.moves.length}: ${turn.story()}`);
  }
  print(...tellStatus(match));
}
