import { seenFrom } from '../engine/review/own-side';
import { dayGivenAwayBy } from '../play/daily/reviewed';
import { stageMakerOf } from './layouts';
import type { App, PageRequest, Screen } from './screen';
import { CalendarScreen } from './screens/calendar/calendar';
import { HelpScreen } from './screens/help/help';
import { MenuScreen } from './screens/menu/menu';
import { NameScreen } from './screens/name';
import { OptionsScreen } from './screens/options';
import { PuzzleMapScreen } from './screens/puzzle-map';
import { ReplayScreen } from './screens/replay';
import { ReviewScreen } from './screens/review/review';
import { ReviewWarningScreen } from './screens/review/warning';
import { ScoresScreen } from './screens/scores';
import { SetupScreen } from './screens/setup';
import { ShareScreen } from './screens/share';
import { SizeScreen } from './screens/size';
import { TutorialScreen } from './screens/tutorial';

/** The screen of any page. This file and all that it names load only when one is first wanted. */
export async function screenOf(app: App, page: PageRequest): Promise<Screen> {
  switch (page.kind) {
    case 'menu':
      return new MenuScreen(app, page.playing);
    case 'course':
      return new PuzzleMapScreen(app, page.game);
    case 'calendar':
      return new CalendarScreen(app, page.day);
    case 'replay':
      return new ReplayScreen(app, page, await stageMakerOf(page.match.game));
    case 'review': {
      const open = (): Screen =>
        new ReviewScreen(app, seenFrom(page.match, page.seat), page.task, page.move);
      const day = dayGivenAwayBy(app.player.history, page.match);
      return day ? new ReviewWarningScreen(app, day, open) : open();
    }
    case 'invitation':
    case 'duel-page':
      return (await import('./screens/duel/index.js')).duelScreenOf(app, page);
    case 'lobby':
    case 'watch':
      return (await import('./screens/online/index.js')).onlineScreenOf(app, page);
    case 'voyage-page':
      return (await import('./screens/voyage/pages/index.js')).voyageScreenOf(app, page);
    case 'editor':
    case 'my-puzzles':
      return (await import('./screens/editor/index.js')).editorScreenOf(app, page);
    case 'setup':
      return new SetupScreen(app, page.session.match.game);
    case 'options':
      return new OptionsScreen(app, page.session);
    case 'scores':
      return new ScoresScreen(app, page.session.match);
    case 'name':
      return new NameScreen(app, page.session);
    case 'share':
      return new ShareScreen(app, page.text);
    case 'size':
      return new SizeScreen(app, page);
    case 'tutorial':
      return new TutorialScreen(app);
    case 'rules':
      return new HelpScreen(app, page.session.match);
  }
}
