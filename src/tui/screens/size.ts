import type { Cell } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import { Match } from '../../engine/match/match';
import type { Answers } from '../../engine/options/questions';
import { withDefaults } from '../../engine/options/setup';
import { cutTo } from '../../layout/columns';
import { type Calendar, calendarOf } from '../../play/daily/calendar';
import type { Action } from '../../play/player/keymap';
import { onNewDaily } from '../../play/results/next-daily';
import { drawLogo } from '../art/title';
import type { Canvas } from '../paint/canvas';
import { centered, inset, type Rect } from '../paint/geometry';
import { drawGlass } from '../paint/panes';
import type { App, Screen, SizeRequest } from '../screen';
import type { KeyInput, PasteInput } from '../terminal/input';
import { type Button, drawButtons, keyLabelOf } from '../widgets/buttons';
import { QuestionForm } from '../widgets/question-form';
import { type Block, drawStack, gap, heightOf, noteBlock } from '../widgets/stack';
import { HelpScreen } from './help/help';
import {
  continueItem,
  duelItem,
  lobbyItems,
  type MenuItem,
  todayItem,
  voyageItem,
} from './menu/items';
import { beginTitleFrame, drawBalloons, ENTRANCE_MS } from './menu/title-screen';

const PANE_WIDTH = 60;
const TITLE_WIDTH = 10;
const LOGO_LINES = 4;

type Way = Pick<MenuItem, 'title' | 'detail' | 'run'>;

/** The first screen of a game that was started without its size: the questions, and under them the other ways in. */
export class SizeScreen implements Screen {
  readonly scope = 'home';
  readonly onClosed: () => void;
  private readonly game: Game;
  private readonly form: QuestionForm;
  private readonly opened: number;
  private readonly saved: MenuItem;
  /** It is read from the history, after the first frame. */
  private calendar: Calendar | undefined;
  private isSeen = false;

  constructor(
    private readonly app: App,
    private readonly request: SizeRequest,
  ) {
    this.game = request.game;
    this.form = new QuestionForm(request.questions);
    this.opened = app.speed === 'instant' ? -Infinity : app.now;
    this.saved = continueItem(app);
    this.onClosed = onNewDaily(app.context.clock, () => {
      this.onShown();
      app.redraw();
    });
  }

  buttons(): Button[] {
    const { app, game, request } = this;
    const { answers } = this.form;
    const size = answers && withDefaults(game.setup, { ...request.given, ...answers });
    const label = size && this.enterStarts ? `for ${size.rows ?? ''}×${size.cols ?? ''}` : 'next';

    const rules = (): void => app.open(new HelpScreen(app, new Match(game, {}, '')));
    return [
      app.button('act', label, () => this.goOn(), { isMain: true }),
      app.button('menu', 'menu: puzzles, the storm and more', () => app.show({ kind: 'menu' })),
      app.button('learn', 'lesson', () => app.show({ kind: 'tutorial' }), { isHidden: true }),
      ...this.ways.map(([action, item]) =>
        app.button(action, item.title, () => item.run(), { isHidden: true }),
      ),
      app.button('help', 'rules', rules),
      ...app.exitButtons(),
    ];
  }

  tick(now: number): number | undefined {
    return now < this.opened + ENTRANCE_MS ? 0 : undefined;
  }

  draw(canvas: Canvas, now: number): void {
    const [act, ...keys] = this.buttons();
    const room = beginTitleFrame(canvas, keys);

    const column = centered(room, { width: Math.min(PANE_WIDTH, room.width), height: 1 });
    const text = inset(column, 1, 0);

    const { complaint } = this.form;
    const blocks = [
      gap(),
      noteBlock(
        canvas,
        text,
        complaint ? { text: complaint, tone: 'bad' } : { text: 'How large shall the sky be?' },
        { isCentered: true },
      ),
      gap(),
      ...this.form.blocks(canvas, text).flatMap((block) => [block, gap(8)]),
      { height: 1, draw: (y: number) => drawButtons(canvas, { ...column, y }, [act]) },
      gap(7),
      {
        height: 1,
        dropOrder: 6,
        draw: (y: number) =>
          canvas.text(text.x, y, '─'.repeat(text.width), { ink: canvas.look.palette.raised }),
      },
      ...this.ways.map(([action, item], at): Block => ({
        height: 1,
        dropOrder: at + 1,
        draw: (y) => this.drawWay(canvas, { ...text, y }, action, item),
      })),
      gap(),
    ];
    const height = Math.min(heightOf(blocks), room.height - 1);
    const air = Math.min(3, Math.max(0, room.height - height - LOGO_LINES) >> 1);
    const whole = centered(room, {
      width: room.width,
      height: Math.min(room.height, LOGO_LINES + air + height),
    });
    const pane = { ...column, y: whole.y + whole.height - height, height };
    drawBalloons(canvas, pane, canvas.height >= 34 ? 4 : 3, now - this.opened);
    drawLogo(canvas, { ...whole, height: room.height }, this.game.title);
    drawGlass(canvas, pane);
    drawStack(canvas, pane, blocks);
  }

  type(input: KeyInput | PasteInput): boolean {
    const { form, app } = this;
    if (input.kind === 'paste') {
      for (const char of input.text) form.type(char);
      return true;
    }
    if (input.key === 'ctrl-d' && form.isBlank) app.ctrlCButton().run();
    const action = app.player.keymap.actionOf(input.latin ?? input.key, this.scope);
    const isCommand = this.buttons().some((button) => button.action === action);
    // A letter in the middle of a word is no command, and a space after a number is no Enter.
    const isText = form.hasWord || (input.key === ' ' && !form.isBlank) || /^\d$/.test(input.key);
    return (!isCommand || isText) && form.type(input.key);
  }

  step(by: Cell): void {
    this.form.step(by.row);
  }

  onShown(): void {
    this.isSeen = true;
    this.calendar = calendarOf(this.app.player.history);
  }

  /** What a key opens in place of a new game. A stranger has the lesson where others have their save. */
  private get ways(): [Action, Way][] {
    const { app, game, saved } = this;
    const lesson = {
      title: 'New here?',
      detail: 'Learn it in a minute',
      run: () => app.show({ kind: 'tutorial' }),
    };
    const ways: [Action, Way][] = [
      ['daily', todayItem(app, this.calendar)],
      ['voyage', voyageItem(app)],
      ['duel', duelItem(app)],
      ...lobbyItems(app).map((item): [Action, Way] => ['lobby', item]),
    ];
    if (saved.isAvailable !== false) return [['resume', saved], ...ways];
    return app.player.needsGuidance(game.id) ? [['learn', lesson], ...ways] : ways;
  }

  private drawWay(canvas: Canvas, rect: Rect, action: Action, way: Way): void {
    const { accent, dim, raised } = canvas.look.palette;
    if (canvas.onClick(rect, () => way.run())) canvas.fill(rect, raised);
    const key = keyLabelOf(this.app.player.keymap, action);
    let x = canvas.text(rect.x, rect.y, ` ${key} `, { ink: accent, bold: true });
    x = canvas.text(x, rect.y, way.title.padEnd(TITLE_WIDTH), { bold: true });
    canvas.text(x, rect.y, cutTo(way.detail, rect.x + rect.width - x), { ink: dim });
  }

  /** An Enter that was typed ahead answers one question, as it does in a pipe. */
  private get enterStarts(): boolean {
    return this.form.isAtLast || (this.isSeen && this.form.isUntouched);
  }

  private goOn(): void {
    const { form } = this;
    if (!this.enterStarts) return form.next();
    const answers = form.finish();
    if (answers) this.start(answers);
  }

  /** Flags that do not suit the size end the program, as they do when the size is a flag too. */
  private start(answers: Answers): void {
    const deliverInput = this.app.holdInput();
    const starting = this.request.start(answers).then((route) => {
      this.app.show(route);
      deliverInput();
    });
    this.app.context.supervisor.watch(starting);
  }
}
