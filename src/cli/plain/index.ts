import { DUEL } from '../../duel/setup';
import type { Opening } from '../../play/session/opening';
import type { Player } from '../../play/player/player';
import { onEndSignals } from '../../play/signals';
import type { LineReader } from '../line-reader';
import { chooseLevel } from './course';
import { PlainGame } from './game';
import { chooseGame } from './menu';
import { Prompt } from './prompt';
import { printReplay } from './describe';
import { printReview } from './review';
import { ReviewTask } from '../../play/analysis/review-task';

/**
 * Plays in lines of words, which a screen reader can follow and a script can drive. Resolves to the
 * exit status.
 */
export function runPlain(player: Player, first: Opening, input: LineReader): Promise<number> {
  const prompt = new Prompt(input, player.keymap);

  /** Resolves to what the player has chosen next, if anything. */
  async function open(opening: Opening): Promise<Opening | undefined> {
    if (opening.kind === 'menu') return chooseGame(player, prompt);
    if (opening.kind === 'calendar') {
      return (await import('./calendar.js')).chooseDay(player, prompt, opening.day);
    }
    if (opening.kind === 'course') return chooseLevel(player, opening.game, prompt);
    if (opening.kind === 'replay' && opening.match.game.id === DUEL.id) {
      const { printDuelReplay } = await import('../duel/describe.js');
      return printDuelReplay(opening.match, opening.seats).then(() => undefined);
    }
    if (opening.kind === 'replay') return printReplay(opening.match).then(() => undefined);
    if (opening.kind === 'review') {
      return printReview(new ReviewTask(opening.match)).then(() => undefined);
    }
    if (opening.kind === 'duel') {
      return (await import('../duel/plain.js')).playPlainDuel(opening.duel, prompt);
    }
    if (opening.kind === 'connect') {
      return (await import('../duel/connect.js')).playPlainOverNetwork(opening.link, prompt);
    }
    return new PlainGame(opening.session, prompt).run(opening.kind === 'new');
  }

  async function play(): Promise<void> {
    for (let opening: Opening | undefined = first; opening;) opening = await open(opening);
  }

  return new Promise((resolve, reject) => {
    onEndSignals((status) => {
      prompt.isClosed = true;
      resolve(status);
    });
    play().then(() => resolve(0), reject);
  });
}
