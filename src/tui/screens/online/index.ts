// The screens of a server. This file and all that it names load only there.
import { requireOnline } from '../../../play/context';
import type { Online } from '../../../play/online/online';
import { takeSeat } from '../../../play/online/take-seat';
import type { News } from '../../../play/online/visitor';
import type { Route } from '../../../play/session/route';
import type { App, PageRequest, Screen } from '../../screen';
import { keyLabelOf } from '../../widgets/buttons';
import { showBanner } from './banner';
import { LobbyScreen } from './lobby';
import { WatchScreen } from './watch';
import { WelcomeScreen } from './welcome';

/** Asks a newcomer for a name, and then opens the duel that waits for them, or else what they came for. */
export function arrive(app: App, online: Online, route: Route | PageRequest): void {
  if (!online.profile.isNamed) {
    return app.open(new WelcomeScreen(app, online, () => arrive(app, online, route)));
  }
  const hear = (news: News): void => {
    const lobby = app.screens.at(-1);
    app.ring();
    if (news.kind === 'duel') {
      const duel = takeSeat(app.context);
      app.banner = undefined;
      if (duel) app.show(duel);
    } else if (lobby instanceof LobbyScreen) lobby.hear(news);
    else showBanner(app, `${news.text} ${keyLabelOf(app.player.keymap, 'lobby')} opens the lobby.`);
  };
  online.beginPlay({ isPlain: false, hear }, app.context.supervisor);
  // The first screen and the menu say how many are here.
  let { summary } = online;
  online.onLobbyChange(() => {
    if (app.screens.at(-1)?.isGame || summary === online.summary) return;
    ({ summary } = online);
    app.redraw();
  }, app.context.supervisor);
  app.show(takeSeat(app.context) ?? route);
}

/** The lobby, or a player's games. If the lobby is open already, the pages above it are closed. */
export function onlineScreenOf(
  app: App,
  page: Extract<Route, { kind: 'lobby' | 'watch' }>,
): Screen {
  const online = requireOnline(app.context);
  if (page.kind === 'watch') return new WatchScreen(app, online, page.player);
  const open = app.screens.find((screen) => screen instanceof LobbyScreen);
  app.banner = undefined;
  if (!open) return new LobbyScreen(app, online, page.wish);
  while (app.screens.at(-1) !== open) app.back();
  return open;
}
