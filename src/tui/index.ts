import type { Opening } from '../play/session/opening';
import type { Player } from '../play/player/player';
import { App } from './app';
import type { PageRequest } from './screen';
import type { TerminalFlags } from './terminal/capabilities';

/** Runs the screen until the player leaves. However it ends, the terminal is as it was. */
export function runScreen(
  player: Player,
  opening: Opening | PageRequest,
  flags: TerminalFlags,
): Promise<number> {
  return new Promise((resolve, reject) => {
    const app = new App(player, flags, (result) =>
      result instanceof Error ? reject(result) : resolve(result),
    );
    // On a turn of its own, an error here closes the terminal like any other.
    process.nextTick(() => app.show(opening));
  });
}
