import type { Cell } from '../../../engine/board/board';
import { Match } from '../../../engine/match/match';
import { clamp } from '../../../engine/range';
import { MAIN_GAME } from '../../../games';
import { calendarOf } from '../../../play/daily/calendar';
import { onNewDaily } from '../../../play/results/next-daily';
import { courseProgress } from '../../../play/results/standing';
import type { Session } from '../../../play/session/session';
import type { Canvas } from '../../paint/canvas';
import type { App, Screen } from '../../screen';
import type { Button } from '../../widgets/buttons';
import { HelpScreen } from '../help/help';
import { OptionsScreen } from '../options';
import { ScoresScreen } from '../scores';
import { SetupScreen, startDaily } from '../setup';
import { UnfinishedScreen } from '../unfinished';
import {
  type MainGameProgress,
  mainItems,
  type MenuItem,
  type OwnPages,
  sisterItems,
} from './items';
import { drawTitleScreen, ENTRANCE_MS } from './title-screen';

/** The title screen: the modes of Balloon Bash, and then its sister games. */
export class MenuScreen implements Screen {
  readonly scope = 'page';
  private readonly sisters: MenuItem[];
  private readonly opened: number;
  private main: MenuItem[];
  private progress: MainGameProgress | undefined;
  private selected: number;
  private isStale = false;
  readonly onClosed: () => void;

  /** Continue goes back to the game that is `playing`, or to the duel that `duelUnderWay` describes. */
  constructor(
    private readonly app: App,
    private readonly playing?: Session,
    private readonly duelUnderWay?: string,
  ) {
    this.onClosed = onNewDaily(app.context.clock, () => {
      this.onShown();
      this.app.redraw();
    });
    this.main = this.listMain();
    this.sisters = sisterItems(app);
    // With nothing to go on with, the first mode is the natural start.
    this.selected = this.main[0].isAvailable === false ? 1 : 0;
    this.opened = app.player.speed === 'instant' ? -Infinity : app.now;
  }

  buttons(): Button[] {
    const { app, playing } = this;
    const item = this.items[this.selected];
    const { game } = item;
    const { setup, scores, help, daily } = {
      setup: () => app.open(new SetupScreen(app, game)),
      scores: () => app.open(new ScoresScreen(app, { game })),
      help: () => app.open(new HelpScreen(app, new Match(game, {}, ''))),
      daily: () => startDaily(app, game),
      ...item.own,
    } satisfies OwnPages;
    return [
      app.button('act', 'play', () => item.run(), { isMain: true }),

      app.button('setup', 'set up', setup),
      app.button('resume', 'saved', () => app.open(new UnfinishedScreen(app))),
      app.button('scores', 'scores', scores),
      app.button('options', 'options', () => app.open(new OptionsScreen(app, playing))),
      app.button('learn', 'lesson', () => app.show({ kind: 'tutorial' })),
      ...app.exitButtons(),
      app.button('daily', 'daily', daily, { isHidden: true }),
      app.button('help', 'help', help, { isHidden: true }),
    ];
  }

  tick(now: number): number | undefined {
    if (this.isStale) this.main = this.listMain();
    this.isStale = false;
    return now < this.opened + ENTRANCE_MS ? 0 : undefined;
  }

  draw(canvas: Canvas, now: number): void {
    const { main, sisters } = this;
    drawTitleScreen(canvas, {
      main,
      sisters,
      selected: this.items[this.selected],
      buttons: this.buttons(),
      age: now - this.opened,
      turn: (item, by) => this.turn(item, by),
    });
  }

  /** Down leads from the list to the row of games, along which left and right go. */
  step({ row, col }: Cell): void {
    const first = this.main.length;
    const item = this.items[this.selected];
    if (col !== 0 && item.turn) this.turn(item, col);
    else if (col !== 0 && this.selected >= first) {
      this.selected = first + clamp(this.selected - first + col, 0, this.sisters.length - 1);
    } else this.selected = clamp(this.selected + row, 0, this.items.length - 1);
  }

  number(index: number): void {
    this.selected = clamp(index, 0, this.items.length - 1);
  }

  onShown(): void {
    const { history } = this.app.player;
    const levels = courseProgress(history, MAIN_GAME).flatMap((chapter) => chapter.levels);
    this.progress = { calendar: calendarOf(history), levels };
    this.main = this.listMain();
  }

  /** The page on top may change a set-up. */
  onHidden(): void {
    this.isStale = true;
  }

  private turn(item: MenuItem, by: number): void {
    this.selected = this.items.indexOf(item);
    item.turn?.(by);
    this.main = this.listMain();
  }

  private listMain(): MenuItem[] {
    return mainItems(this.app, this.playing, this.progress, this.duelUnderWay);
  }

  private get items(): MenuItem[] {
    return [...this.main, ...this.sisters];
  }
}
