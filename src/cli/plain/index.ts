import { ReviewTask } from '../../play/jobs/review-task';
import type { PlayContext } from '../../play/play-context';
import type { Route } from '../../play/session/route';
import { Exit } from '../../play/terminal-device';
import type { LineReader } from '../line-reader';
import { untilEndSignal } from '../progress';
import { chooseLevel } from './course';
import { printReplay } from './describe';
import { PlainGame } from './game';
import { chooseGame } from './menu';
import type { PlainOnline } from './online';
import { Prompt } from './prompt';
import { printReview } from './review';

/**
 * Plays in lines of words, which a screen reader can follow and a script can drive. Resolves to the
 * exit status.
 */
export function runPlain(context: PlayContext, first: Route, input: LineReader): Promise<number> {
  const prompt = new Prompt(context, input);

  /** Resolves to what the player has chosen next, if anything. */
  async function open(route: Route, visit?: PlainOnline): Promise<Route | undefined> {
    if (route.kind === 'lobby' || route.kind === 'watch') return visit?.open(route);
    if (route.kind === 'menu') return chooseGame(context, prompt, route.choice);
    if (route.kind === 'calendar') {
      return (await import('./calendar.js')).chooseDay(context, prompt, route.day);
    }
    if (route.kind === 'course') return chooseLevel(context, route.game, prompt);

    if (route.kind === 'replay') {
      return printReplay(context, prompt, route.match, route.round).then(() => undefined);
    }
    if (route.kind === 'review') {
      return printReview(context, new ReviewTask(context.jobs, route.match, route.seat)).then(
        () => undefined,
      );
    }
    if (route.kind === 'invitation') {
      return (await import('../duel/invitation.js')).awaitGuest(context, route.invitation, prompt);
    }
    return new PlainGame(route.session, prompt).run(route.kind === 'new');
  }

  async function play(): Promise<void> {
    const { online } = context;
    const visit = online && new (await import('./online.js')).PlainOnline(context, online, prompt);
    const next = (chosen?: Route): Route | undefined =>
      prompt.isClosed ? undefined : visit ? visit.next(chosen) : chosen;
    for (let route = next(first); route;) route = next(await open(route, visit));
  }

  const failed = context.supervisor.failure.then((error) => Promise.reject(error));
  return untilEndSignal(context, (signal) => {
    signal.addEventListener('abort', () => input.close());
    return Promise.race([play(), failed]);
  })
    .then(
      () => (prompt.hasFailed ? 1 : 0),
      (error: unknown) => {
        if (error instanceof Exit) return error.status;
        throw error;
      },
    )
    .finally(() => input.close());
}
