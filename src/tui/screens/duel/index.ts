import type { App, DuelRequest, Screen } from '../../screen';
import type { Layout } from '../../stage';
import { DuelScreen } from './duel';
import { DuelHelpScreen } from './pages/help';
import { InvitationScreen } from './pages/invitation';
import { LadderScreen } from './pages/ladder';
import { PastDuelsScreen } from './pages/past-duels';
import { type DuelTable, DuelView } from './view/duel-view';

const PAGES = { ladder: LadderScreen, record: PastDuelsScreen, help: DuelHelpScreen };

/** Two skies side by side. This file and all that it names load only when they are first wanted. */
export const layout: Layout = {
  play: (app, session) => new DuelScreen(app, session),
  stage: (table, clock, owner) => new DuelView(table as DuelTable, clock, owner),
};

/** A page about duels. */
export function duelScreenOf(app: App, request: DuelRequest): Screen {
  return request.kind === 'invitation'
    ? new InvitationScreen(app, request.invitation)
    : new PAGES[request.page](app);
}
