import { asDuel } from '../../../duel';
import type { DuelRequest, Host, Screen } from '../../screen';
import { DuelScreen } from './duel';
import { DuelHelpScreen } from './pages/help';
import { InvitationScreen } from './pages/invitation';
import { LobbyScreen } from './pages/lobby';
import { RecordScreen } from './pages/record';
import { DuelReplayScreen } from './replay';

const PAGES = { lobby: LobbyScreen, record: RecordScreen, help: DuelHelpScreen };

/** Any screen of the duel. This file and all that it names load only when one is first wanted. */
export function duelScreenOf(host: Host, request: DuelRequest): Screen {
  switch (request.kind) {
    case 'duel-page':
      return new PAGES[request.page](host);
    case 'duel':
      return new DuelScreen(host, request.duel);
    case 'replay':
      return new DuelReplayScreen(host, asDuel(request.match), request.seats);
    case 'connect': {
      const { link } = request;
      return link.session ? new DuelScreen(host, link.session) : new InvitationScreen(host, link);
    }
  }
}
