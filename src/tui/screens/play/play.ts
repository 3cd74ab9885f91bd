import type { Cell } from '../../../engine/board/board';
import { courseLevelOf } from '../../../engine/match/course';
import type { GameState } from '../../../engine/match/state';
import type { Action } from '../../../play/player/keymap';
import { AT_THE_START, RESTARTED } from '../../../play/results/results';
import { newSessionLike } from '../../../play/session/new-game';
import type { ReviewRoute } from '../../../play/session/route';
import type { Session } from '../../../play/session/session';
import { tipFinder } from '../../controls/tip-request';
import type { Canvas } from '../../paint/canvas';
import { type App, type PageRequest, redrawAfter, type Screen } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import type { MouseInput } from '../../terminal/mouse';
import type { Button } from '../../widgets/buttons';
import { MatchScreen } from '../match-screen';
import { FirstGameGuide } from './first-game-guide';
import { helpQuestion } from './help-question';
import { hasClock, NOT_SAVED, progressFields, starsStillOpen, subtitleOf } from './progress';
import { ResultDialog } from './result-dialog';

/** What the game has to say about a position. It is asked once, when the pieces are at rest. */
interface Remarks {
  readonly state: GameState;
  readonly lesson?: string;
  readonly deadEnd?: string;
}

/** Any of the games, being played by one person. */
export class PlayScreen extends MatchScreen implements Screen {
  readonly scope = 'play';
  readonly isGame = true;

  private readonly guide: FirstGameGuide;
  private lastResult: ResultDialog | undefined;
  private remarks: Remarks | undefined;
  /** The position in which a tip was last asked for, and so warned of. */
  private warnedAt: GameState | undefined;
  private stopBackgroundWork: (() => void) | undefined;

  constructor(
    app: App,
    readonly session: Session,
    greeting: string,
    private readonly origin?: ReviewRoute,
  ) {
    super(app, session.table);
    this.guide = new FirstGameGuide(session);

    if (greeting) this.controls.message = { text: greeting, tone: 'dim' };
  }

  tick(now: number): number | undefined {
    const { session, table, view } = this;
    const { game, state } = session.match;
    const isAtRest = view.board.animation.isAtRest(now);
    if (this.remarks?.state !== state) {
      this.lastResult?.review?.pause();
      this.lastResult = undefined;
      // A lesson about a move waits until the move has been seen.
      if (isAtRest) {
        this.remarks = {
          state,
          lesson: session.lesson()?.text,
          deadEnd: game.view.deadEnd?.(state),
        };
      }
    }
    if (isAtRest && !view.canMove) {
      this.lastResult ??= new ResultDialog(this.app, session, () => this.controls.letGo());
    }
    if (view.canMove) table.stopwatch.start();
    const clockWait = hasClock(session) ? table.stopwatch.untilNextSecond : undefined;
    const wait = this.lastResult?.tick() ?? clockWait;
    return view.board.animation.isMovingAt(now) ? 0 : wait;
  }

  draw(canvas: Canvas, now: number): void {
    const { session, controls, remarks } = this;
    const { match, meta } = session;
    const all = this.buttons();
    const buttonsFor = (...actions: Action[]): Button[] =>
      actions.flatMap((action) => all.find((button) => button.action === action) ?? []);
    const deadEnd = remarks?.state === match.state ? remarks.deadEnd : undefined;
    const hasMap = this.isLevel || meta.tries !== undefined;
    // The card of a solved daily puzzle leads to the calendar already.
    const isDailySolved = meta.tries !== undefined && match.state.status === 'won';
    const exit = (this.origin ?? (hasMap && !isDailySolved)) ? 'back' : 'menu';
    const ways: Action[] = session.isLostPuzzle ? ['tip'] : hasMap ? [] : ['scores'];
    this.view.draw(canvas, now, controls.aim, {
      subtitle: meta.daily
        ? `Daily ${meta.daily}${session.isRepeatedDaily ? ' · practice' : ''}`
        : `${meta.practice ? 'Practice · ' : ''}${meta.puzzleName ?? subtitleOf(match)}`,
      best: session.best,
      fields: progressFields(session),
      notice: session.hasUnsavedChanges ? NOT_SAVED : starsStillOpen(session),
      lesson:
        this.view.canMove && !deadEnd
          ? (remarks?.lesson ?? this.guide.text(controls.aim.picked !== undefined))
          : undefined,
      message:
        controls.message ??
        controls.tip.note ??
        (deadEnd ? { text: deadEnd, tone: 'bad' } : undefined),
      buttons: [
        this.aimButton(),
        ...buttonsFor('act', 'undo', deadEnd ? 'new' : match.canRedo ? 'redo' : 'restart'),
        ...buttonsFor('tip', exit, 'help', 'quit'),
      ],
      card: this.result?.card(
        buttonsFor('undo', 'restart', ...ways, exit, 'quit'),
        controls.tip.note ?? (this.warnedAt === match.state ? controls.message : undefined),
      ),
    });
  }

  buttons(): Button[] {
    const { app, session, controls, result } = this;
    const { match } = session;
    if (result?.isAskingName) return [...result.buttons(), app.ctrlCButton()];

    const open = (kind: 'scores' | 'setup' | 'options' | 'rules') => () =>
      app.show({ kind, session });
    return [
      ...(result?.buttons() ?? [this.actButton({ isMain: controls.aim.picked !== undefined })]),
      app.button('undo', 'undo', () => this.undo(), { isAvailable: match.moves.length > 0 }),
      app.button('redo', 'redo', () => this.redo(), { isAvailable: match.canRedo }),
      app.button('restart', 'restart', () => this.restart(), {
        isAvailable: session.movesSinceDeal > 0,
      }),
      app.button('tip', 'tip', () => this.askTip()),
      app.button('new', 'new', () =>
        app.show({ kind: 'resume', session: newSessionLike(session) }),
      ),
      app.button('scores', 'scores', open('scores')),
      app.button('setup', 'set up', open('setup')),
      app.button('options', 'options', open('options')),
      app.button('menu', 'menu', () => app.show({ kind: 'menu', playing: session })),
      app.button('help', 'help', open('rules')),
      this.backButton(),
      ...app.exitButtons(),
    ];
  }

  type(input: KeyInput | PasteInput): boolean {
    this.table.stopwatch.noteActivity();
    return this.result?.type(input) ?? false;
  }

  override step(by: Cell): void {
    const { canMove, picker, board } = this.view;
    // Where no cursor can go, the arrows scroll.
    const canAim = canMove && (by.row === 0 || !picker.picksColumn);
    if (canAim) super.step(by);
    else board.scrollBy(by);
  }

  override handleMouse(input: MouseInput): void {
    this.table.stopwatch.noteActivity();
    super.handleMouse(input);
  }

  onShown(): void {
    this.stopBackgroundWork = this.session.startBackgroundWork(() => this.app.redraw());
  }

  onHidden(): void {
    this.view.board.animation.stop();
    this.controls.tip.clear();
    this.table.stopwatch.stop();
    this.lastResult?.review?.pause();
  }

  onClosed(): void {
    this.stopBackgroundWork?.();
    this.view.close();
    this.session.leave();
  }

  protected override onMove(): void {
    this.guide.onMove();
  }

  /** The result of the position on the board. An undo since the last frame has already ended it. */
  private get result(): ResultDialog | undefined {
    return this.remarks?.state === this.session.match.state ? this.lastResult : undefined;
  }

  /** Esc lets go of a pick, or leads to where the game was chosen. */
  private backButton(): Button {
    const { app, session, controls, origin } = this;
    const { match, meta } = session;
    const to = (label: string, page: PageRequest): Button =>
      app.button('back', label, () => app.show(page));
    if (origin && !controls.aim.picked) return to('review', origin);
    if (this.isLevel) return to('map', { kind: 'course', game: match.game });
    if (meta.tries) return to('calendar', { kind: 'calendar', day: meta.daily });
    return app.button('back', 'let go', () => controls.letGo());
  }

  /** Whether this is one of the puzzles on the map. */
  private get isLevel(): boolean {
    const { game, options } = this.session.match;
    return courseLevelOf(game, options) !== undefined;
  }

  private undo(): void {
    if (!this.session.undo()) return this.controls.refuse('There is nothing to undo.');
    this.view.story = 'Move undone.';
    this.controls.letGo();
  }

  private restart(): void {
    if (!this.session.restart()) return this.controls.refuse(AT_THE_START);
    this.controls.letGo();
    this.controls.message = { text: RESTARTED };
  }

  private redo(): void {
    if (this.table.redo()) this.controls.letGo();
    else this.controls.refuse('There is nothing to redo.');
  }

  private askTip(): void {
    const { session, controls } = this;
    const question = this.warnedAt === session.match.state ? '' : helpQuestion(session, 'tip');
    this.warnedAt = session.match.state;
    if (question) return controls.refuse(question);
    const find = tipFinder(session.match.game, (signal) => session.tip(signal));
    redrawAfter(this.app, session.isLostPuzzle ? controls.tip.ask(find) : controls.askTip(find));
  }
}
