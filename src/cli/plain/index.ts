import { ReviewTask } from '../../play/analysis/review-task';
import type { Player } from '../../play/player/player';
import type { Route } from '../../play/session/route';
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
export function runPlain(player: Player, first: Route, input: LineReader): Promise<number> {
  const prompt = new Prompt(input, player.keymap);

  /** Resolves to what the player has chosen next, if anything. */
  async function open(route: Route): Promise<Route | undefined> {
    if (route.kind === 'menu') return chooseGame(player, prompt);
    if (route.kind === 'calendar') {
      return (await import('./calendar.js')).chooseDay(player, prompt, route.day);
    }
    if (route.kind === 'course') return chooseLevel(player, route.game, prompt);

    if (route.kind === 'replay')
      return printReplay(route.match, route.players).then(() => undefined);
    if (route.kind === 'review') {
      return printReview(new ReviewTask(route.match)).then(() => undefined);
    }
    if (route.kind === 'invitation') {
      return (await import('../duel/invitation.js')).awaitGuest(route.invitation, prompt);
    }
    return new PlainGame(route.session, prompt).run(route.kind === 'new');
  }

  async function play(): Promise<void> {
    for (let route: Route | undefined = first; route;) route = await open(route);
  }

  return new Promise((resolve, reject) => {
    onEndSignals((status) => {
      prompt.isClosed = true;
      resolve(status);
    });
    play().then(() => resolve(prompt.hasFailed ? 1 : 0), reject);
  });
}
