import type { PlayContext } from '../play/play-context';
import type { Route } from '../play/session/route';
import { TerminalApp } from './app';
import type { PageRequest } from './screen';
import type { TerminalFlags } from './terminal/capabilities';

/** Runs the screen until the player leaves. However it ends, the terminal is as it was. */
export function runScreen(
  context: PlayContext,
  route: Route | PageRequest,
  flags: TerminalFlags,
): Promise<number> {
  return new Promise((resolve, reject) => {
    const app = new TerminalApp(context, flags, (result) =>
      result instanceof Error ? reject(result) : resolve(result),
    );
    context.supervisor.guard(() => app.start(route));
  });
}
