import { MenuScreen } from './screens/menu/menu';
import type { PageRequest, Host, Screen } from './screen';
import { HelpScreen } from './screens/help/help';
import { PuzzleMapScreen } from './screens/puzzle-map';
import { NameScreen } from './screens/name';
import { OptionsScreen } from './screens/options';
import { ReplayScreen } from './screens/replay';
import { ReviewScreen } from './screens/review/review';
import { ScoresScreen } from './screens/scores';
import { SetupScreen } from './screens/setup';
import { ShareScreen } from './screens/share';
import { SizeScreen } from './screens/size';
import { TutorialScreen } from './screens/tutorial';

/** The screen of any page. This file and all that it names load only when one is first wanted. */
export function screenOf(host: Host, page: PageRequest): Screen {
  switch (page.kind) {
    case 'menu':
      return new MenuScreen(host, page.playing);
    case 'course':
      return new PuzzleMapScreen(host, page.game);
    case 'replay':
      return new ReplayScreen(host, page.match, page.measured);
    case 'review':
      return new ReviewScreen(host, page.match, page.task);
    case 'duel':
    case 'connect':
      throw new Error('the duel has no screen yet; add --plain');
    case 'setup':
      return new SetupScreen(host, page.session.match.game);
    case 'options':
      return new OptionsScreen(host, page.session);
    case 'scores':
      return new ScoresScreen(host, page.session.match);
    case 'name':
      return new NameScreen(host, page.session);
    case 'share':
      return new ShareScreen(host, page.text);
    case 'size':
      return new SizeScreen(host, page);
    case 'tutorial':
      return new TutorialScreen(host);
    case 'rules':
      return new HelpScreen(host, page.session.match);
  }
}
