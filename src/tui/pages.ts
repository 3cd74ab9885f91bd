import { layoutOf } from './layouts';
import type { Host, PageRequest, Screen } from './screen';
import { CalendarScreen } from './screens/calendar/calendar';
import { HelpScreen } from './screens/help/help';
import { MenuScreen } from './screens/menu/menu';
import { NameScreen } from './screens/name';
import { OptionsScreen } from './screens/options';
import { PuzzleMapScreen } from './screens/puzzle-map';
import { ReplayScreen } from './screens/replay';
import { ReviewScreen } from './screens/review/review';
import { ScoresScreen } from './screens/scores';
import { SetupScreen } from './screens/setup';
import { ShareScreen } from './screens/share';
import { SizeScreen } from './screens/size';
import { TutorialScreen } from './screens/tutorial';

/** The screen of any page. This file and all that it names load only when one is first wanted. */
export async function screenOf(host: Host, page: PageRequest): Promise<Screen> {
  switch (page.kind) {
    case 'menu':
      return new MenuScreen(host, page.playing);
    case 'course':
      return new PuzzleMapScreen(host, page.game);
    case 'calendar':
      return new CalendarScreen(host, page.day);
    case 'replay':
      return new ReplayScreen(host, page, (await layoutOf(page.match.game))?.stage);
    case 'review':
      return new ReviewScreen(host, page.match, page.task, page.move);
    case 'invitation':
    case 'duel-page':
      return (await import('./screens/duel/index.js')).duelScreenOf(host, page);
    case 'editor':
    case 'my-puzzles':
      return (await import('./screens/editor/index.js')).editorScreenOf(host, page);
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
