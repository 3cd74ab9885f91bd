import { Match } from '../../../../engine/match/match';
import { voyage } from '../../../../games/voyage';
import type { App, Screen, VoyageRequest } from '../../../screen';
import { VoyageHelpScreen } from '../help';
import { VoyageStartScreen } from './start';

/** The screen of a page about voyages. */
export function voyageScreenOf(app: App, { page }: VoyageRequest): Screen {
  return page === 'start'
    ? new VoyageStartScreen(app)
    : new VoyageHelpScreen(app, new Match(voyage, {}, ''));
}
