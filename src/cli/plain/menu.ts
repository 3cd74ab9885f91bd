import { GAMES } from '../../games';
import type { Opening } from '../../play/front-end';
import type { Player } from '../../play/player';
import { today } from '../../play/seeds';
import { Session } from '../../play/session';
import { newestSave } from '../../play/stored';
import type { LineReader } from '../line-reader';
import { print } from '../output';

/** Lists the games and reads a choice; undefined if the player quits. */
export async function chooseGame(player: Player, input: LineReader): Promise<Opening | undefined> {
  print(...GAMES.map(({ title, summary }, index) => `${index + 1}. ${title}: ${summary}.`));
  while (true) {
    print('Type a number to play; add d for the daily deal or r to resume, as in "1 d". q quits.');
    const line = ((await input.next()) ?? 'q').toLowerCase();
    if (line === 'q') return undefined;
    const [, name, how] = /^(\d|[a-z]+)\s*([dr]?)$/.exec(line) ?? [];
    const game = GAMES.find(({ id }, index) => name === id || name === String(index + 1));
    if (!game) continue;
    if (how !== 'r') {
      return { kind: 'new', session: Session.deal(player, game, {}, how ? today() : undefined) };
    }
    const resumed = newestSave(player.folder, game.id);
    if (resumed) return { kind: 'resume', session: Session.resume(player, resumed) };
    print(`There is no unfinished game of ${game.title}.`);
  }
}
