import type { Player } from '../play/player/player';
import type { Route } from '../play/session/route';
import { TerminalApp } from './app';
import type { PageRequest } from './screen';
import type { TerminalFlags } from './terminal/capabilities';

/** Runs the screen until the player leaves. However it ends, the terminal is as it was. */
export function runScreen(
  player: Player,
  route: Route | PageRequest,
  flags: TerminalFlags,
): Promise<number> {
  return new Promise((resolve, reject) => {
    const app = new TerminalApp(player, flags, (result) =>
      result instanceof Error ? reject(result) : resolve(result),
    );
    // On a turn of its own, an error here closes the terminal like any other.
    process.nextTick(() => app.show(route));
  });
}
