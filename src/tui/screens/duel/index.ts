import type { DuelRequest, Host, Screen } from '../../screen';
import type { Layout } from '../../stage';
import { DuelScreen } from './duel';
import { DuelHelpScreen } from './pages/help';
import { InvitationScreen } from './pages/invitation';
import { LobbyScreen } from './pages/lobby';
import { RecordScreen } from './pages/record';
import { type DuelTable, DuelView } from './view/duel-view';

const PAGES = { lobby: LobbyScreen, record: RecordScreen, help: DuelHelpScreen };

/** Two skies side by side. This file and all that it names load only when they are first wanted. */
export const layout: Layout = {
  play: (host, session) => new DuelScreen(host, session),
  stage: (table, clock) => new DuelView(table as DuelTable, clock),
};

/** A page about duels. */
export function duelScreenOf(host: Host, request: DuelRequest): Screen {
  return request.kind === 'invitation'
    ? new InvitationScreen(host, request.invitation)
    : new PAGES[request.page](host);
}
