import { ReviewTask } from '../../play/analysis/review-task';
import type { Player } from '../../play/player/player';
import type { Opening } from '../../play/session/opening';
import { onEndSignals } from '../../play/signals';
import type { LineReader } from '../line-reader';
import { chooseLevel } from './course';
import { printReplay } from './describe';
import { PlainGame } from './game';
import { chooseGame } from './menu';
import { Prompt } from './prompt';
import { printReview } from './review';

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

    if (opening.kind === 'replay')
      return printReplay(opening.match, opening.players).then(() => undefined);
    if (opening.kind === 'review') {
      return printReview(new ReviewTask(opening.match)).then(() => undefined);
    }
    if (opening.kind === 'invitation') {
      return (await import('../duel/invitation.js')).awaitGuest(opening.invitation, prompt);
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
    play().then(() => resolve(prompt.hasFailed ? 1 : 0), reject);
  });
}
