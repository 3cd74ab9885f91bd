import type { Opening } from '../play/front-end';
import type { Player } from '../play/player';
import { App, type ScreenFlags } from './app';
import { MenuScreen } from './screens/menu';
import { ReplayScreen } from './screens/replay';

/** Runs the screen until the player leaves. However it ends, the terminal is as it was. */
export function runScreen(player: Player, opening: Opening, flags: ScreenFlags): Promise<number> {
  return new Promise((resolve, reject) => {
    const app = new App(player, flags, (result) =>
      result instanceof Error ? reject(result) : resolve(result),
    );
    // On a turn of its own, an error here closes the terminal like any other.
    process.nextTick(() => {
      if (opening.kind === 'menu' || opening.kind === 'course') app.open(new MenuScreen(app));
      else if (opening.kind === 'replay') app.open(new ReplayScreen(app, opening.match));
      else app.play(opening.session, opening.kind === 'new');
    });
  });
}
