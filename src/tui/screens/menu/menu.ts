import type { Cell } from '../../../engine/board/board';
import { Match } from '../../../engine/match/match';
import { clamp } from '../../../engine/range';
import { MAIN_GAME } from '../../../games';
import { calendarOf } from '../../../play/daily/calendar';
import type { Session } from '../../../play/session/session';
import { onNewDaily } from '../../../play/results/next-daily';
import { courseProgress } from '../../../play/results/standing';
import type { Canvas } from '../../paint/canvas';
import type { Host, Screen } from '../../screen';
import { HelpScreen } from '../help/help';
import { OptionsScreen } from '../options';
import { ScoresScreen } from '../scores';
import { SetupScreen } from '../setup';
import { UnfinishedScreen } from '../unfinished';
import { shareStored } from '../share';
import type { Button } from '../../widgets/buttons';
import { mainItems, type MenuItem, sisterItems, type MainGameProgress, startDaily } from './items';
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
  readonly onClosed = onNewDaily(() => {
    this.onShown();
    this.host.redraw();
  });

  /** Continue goes back to the game that is `playing`, or to the duel that `duelUnderWay` describes. */
  constructor(
    private readonly host: Host,
    private readonly playing?: Session,
    private readonly duelUnderWay?: string,
  ) {
    this.main = this.listMain();
    this.sisters = sisterItems(host);
    // With nothing to go on with, the first mode is the natural start.
    this.selected = this.main[0].isAvailable === false ? 1 : 0;
    this.opened = host.player.speed === 'instant' ? -Infinity : host.now;
  }

  buttons(): Button[] {
    const { host, playing } = this;
    const item = this.items[this.selected];
    const { game, result } = item;
    // The duel has pages of its own in place of a game's.
    const opener = (page: 'lobby' | 'record' | 'help', usual: () => Screen) => (): void =>
      item.isDuel ? host.show({ kind: 'duel-page', page }) : host.open(usual());
    const setUp = opener('lobby', () => new SetupScreen(host, game));
    const scores = opener('record', () => new ScoresScreen(host, { game }));
    const help = opener('help', () => new HelpScreen(host, new Match(game, {}, '')));
    return [
      host.button('act', 'play', () => item.run(), { isMain: true }),
      ...(result ? [host.button('share', 'share', () => shareStored(host, result))] : []),
      host.button('setup', 'set up', setUp),
      host.button('resume', 'saved', () => host.open(new UnfinishedScreen(host))),
      host.button('scores', 'scores', scores),
      host.button('options', 'options', () => host.open(new OptionsScreen(host, playing))),
      host.button('learn', 'lesson', () => host.show({ kind: 'tutorial' })),
      ...host.exitButtons(),
      host.button('daily', 'daily', () => startDaily(host, game), { isHidden: true }),
      host.button('help', 'help', help, { isHidden: true }),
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
    });
  }

  /** Down leads from the list to the row of games, along which left and right go. */
  step({ row, col }: Cell): void {
    const first = this.main.length;
    if (col !== 0 && this.selected >= first) {
      this.selected = first + clamp(this.selected - first + col, 0, this.sisters.length - 1);
    } else this.selected = clamp(this.selected + row, 0, this.items.length - 1);
  }

  number(index: number): void {
    this.selected = clamp(index, 0, this.items.length - 1);
  }

  onShown(): void {
    const { history } = this.host.player;
    const levels = courseProgress(history, MAIN_GAME).flatMap((chapter) => chapter.levels);
    this.progress = { calendar: calendarOf(history), levels };
    this.isStale = true;
  }

  /** The page on top may change a set-up. */
  onHidden(): void {
    this.isStale = true;
  }

  private listMain(): MenuItem[] {
    return mainItems(this.host, this.playing, this.progress, this.duelUnderWay);
  }

  private get items(): MenuItem[] {
    return [...this.main, ...this.sisters];
  }
}
