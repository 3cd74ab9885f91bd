import type { Match } from '../../../engine/match/match';
import { RULES } from '../../../games/voyage/words';
import type { App } from '../../screen';
import { HelpScreen } from '../help/help';
import { keysPage, wordsPage } from '../help/word-pages';

/** The voyage's rules in full, and its keys. */
export class VoyageHelpScreen extends HelpScreen {
  constructor(app: App, match: Match) {
    super(app, match, [wordsPage(RULES), keysPage(app.player.keymap, 'voyage')]);
  }
}
