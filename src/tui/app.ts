import type { Speed } from '../layout/preferences';
import type { PlayContext } from '../play/play-context';
import type { Action } from '../play/player/keymap';
import type { Player } from '../play/player/player';
import { dailyLine, type PlayedMatch } from '../play/results/results';
import { shareText } from '../play/results/share';
import { withOwnCommands } from '../play/results/shell-quoting';
import type { Route } from '../play/session/route';
import type { Session } from '../play/session/session';
import { InputRouter } from './input-router';
import { layoutOf } from './layouts';
import { type Banner, drawBanner, drawNotices, isTooSmall, Warnings } from './notices';
import { type Appearance, appearanceOf } from './paint/appearance';
import { Canvas } from './paint/canvas';
import type { App, PageRequest, Screen } from './screen';
import { PlayScreen } from './screens/play/play';
import type { TerminalFlags } from './terminal/capabilities';
import type { Input } from './terminal/input';
import { Terminal } from './terminal/terminal';
import { type Button, keyLabelOf } from './widgets/buttons';

/** More input than this is left unread while a screen loads, so that a flood stays outside. */
const MOST_QUEUED = 32;

/** Keeps the stack of screens, hands each input to the top one, and draws it while it moves. */
export class TerminalApp implements App {
  readonly screens: Screen[] = [];
  banner: Banner | undefined;
  private readonly terminal: Terminal;
  private readonly router: InputRouter;
  private readonly warnings = new Warnings();

  private readonly shownScreens = new WeakSet<Screen>();
  private canvas: Canvas | undefined;
  private isPaintDue = false;
  private isClosed = false;
  /** The input that waits while there are holds on it. */
  private readonly queuedInput: Input[] = [];
  private readonly holds = new Set<symbol>();
  private cancelFrame: (() => void) | undefined;

  constructor(
    readonly context: PlayContext,
    private readonly flags: TerminalFlags,
    onClosed: (result: number | Error) => void,
  ) {
    const { folder, keymap } = context.player;
    const { onWarning } = folder;
    folder.onWarning = (text) => this.warnings.add(text, this.now);
    // The screen is about to cover the warnings that have been printed so far.
    const printed = [...folder.warnings.values()];
    for (const text of printed) folder.onWarning(text);
    this.router = new InputRouter(keymap, (key) => {
      if (context.online?.profile.isNamed && keymap.actionOf(key, 'home') === 'lobby') {
        this.show({ kind: 'lobby' });
      }
    });
    this.terminal = new Terminal(
      context,
      {
        onInput: (input) => this.receive(input),
        onBlank: () => this.redraw(),
        onSuspend: () => this.top?.onHidden?.(),
        onCaughtUp: () => this.redraw(),
        onRefusal: (text) => {
          this.warnings.add(text, this.now);
          this.redraw();
        },
        onClosed: (result) => {
          try {
            this.closeScreens();
          } catch (error) {
            result = error as Error;
          }
          folder.onWarning = onWarning;
          for (const text of this.warnings.texts) if (!printed.includes(text)) onWarning(text);
          onClosed(result);
        },
      },
      flags,
    );
  }

  get player(): Player {
    return this.context.player;
  }

  get look(): Appearance {
    return appearanceOf(this.player.theme, this.terminal.capabilities);
  }

  get now(): number {
    return this.context.clock.now;
  }

  get speed(): Speed {
    return this.player.speed;
  }

  button(action: Action, label: string, run: () => void, extra?: Partial<Button>): Button {
    return { action, keyLabel: keyLabelOf(this.player.keymap, action), label, run, ...extra };
  }

  exitButtons(): Button[] {
    const close = (): void => this.terminal.close(0);
    const asker = this.screens.find((screen) => screen.onQuit !== undefined);
    const quit = this.button('quit', 'quit', asker ? () => asker.onQuit?.(close) : close);
    return this.screens.length > 1
      ? [this.button('back', 'back', () => this.back()), quit]
      : [quit];
  }

  ctrlCButton(): Button {
    return this.button('quit', 'quit', () => this.terminal.close(0), { keyLabel: '^C' });
  }

  open(screen: Screen): void {
    // Work that was under way may end after the app has.
    if (this.isClosed) return screen.onClosed?.();
    if (screen === this.top) return this.redraw();
    while (screen.isGame && this.top) this.back();
    this.top?.onHidden?.();
    this.screens.push(screen);
    this.redraw();
  }

  back(): void {
    const screen = this.screens.pop();
    screen?.onHidden?.();
    screen?.onClosed?.();
  }

  /** Shows the first screen. On a server, a newcomer's name or a duel that waits comes before it. */
  start(route: Route | PageRequest): void {
    const { online } = this.context;
    if (!online) return this.show(route);
    this.holdInputDuring(async () =>
      (await import('./screens/online/index.js')).arrive(this, online, route),
    );
  }

  show(route: Route | PageRequest): void {
    if (!isGame(route)) return this.openPages([route]);
    const { session } = route;
    const { game } = session.match;
    if (game.view.layout) {
      return this.holdInputDuring(async () => {
        const layout = await layoutOf(game);
        if (layout) this.open(layout.play(this, session, route.origin));
      });
    }
    const left = this.screens.find((screen) => screen instanceof PlayScreen)?.session;
    const isLeftBehind = left?.isSaved && left.saver.id !== session.saver.id;
    const greeting = isLeftBehind ? 'The last game is saved, for later.' : '';
    this.open(new PlayScreen(this, session, greeting, route.origin));
    const pages = route.kind === 'new' ? (game.view.introPages ?? []) : [];
    if (pages.length > 0) this.openPages(pages.toReversed().map((kind) => ({ kind, session })));
  }

  ring(): void {
    this.terminal.ring();
  }

  copy(text: string): void {
    this.terminal.copy(text);
  }

  share(played: PlayedMatch): PageRequest {
    const text = withOwnCommands(shareText(played, this.look.isAscii), this.context.commandName);
    this.copy(text);
    this.context.exitSummary.repeat(text, dailyLine(played));
    return { kind: 'share', text };
  }

  holdInput(): () => void {
    const { holds, queuedInput } = this;
    const hold = Symbol();
    holds.add(hold);
    return () => {
      holds.delete(hold);
      for (let input; holds.size === 0 && (input = queuedInput.shift());) this.receive(input);
      if (queuedInput.length === 0) this.terminal.setReading(true);
    };
  }

  /** A burst of inputs gets one frame. */
  redraw(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    setImmediate(() => this.context.supervisor.guard(() => this.paint()));
  }

  private get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  private get isTooSmall(): boolean {
    return isTooSmall(this.terminal.size, this.top?.smallest);
  }

  private closeScreens(): void {
    this.isClosed = true;
    this.cancelFrame?.();
    while (this.top) this.back();
  }

  /** Keys that are typed while a screen loads are meant for that screen. */
  private holdInputDuring(load: () => Promise<void>): void {
    const deliverInput = this.holdInput();
    this.context.supervisor.watch(load().then(deliverInput));
  }

  /** A game's first frame does not wait for the code of the pages. */
  private openPages(pages: readonly PageRequest[]): void {
    this.holdInputDuring(async () => {
      const { screenOf } = await import('./pages.js');
      for (const page of pages) this.open(await screenOf(this, page));
    });
  }

  private paint(): void {
    const { top, now } = this;
    this.isPaintDue = false;
    this.cancelFrame?.();
    // Motion goes by the clock, so a terminal that lags simply misses some of its frames.
    if (!top || this.terminal.isBehind) return;
    if (this.isTooSmall) top.onHidden?.();
    const wait = this.isTooSmall ? undefined : top.tick?.(now);
    this.terminal.paint(this.compose(now));
    if (wait !== undefined) {
      const { clock, terminal } = this.context;
      const due = now + Math.max(wait, 1000 / terminal.frameRate);
      this.cancelFrame = clock.after(Math.floor(due - this.now), () => this.paint());
    }
    if (this.shownScreens.has(top) || !top.onShown || this.terminal.isSending) return;
    this.shownScreens.add(top);
    top.onShown();
    this.redraw();
  }

  private receive(input: Input): void {
    const { top } = this;
    if (!top) return;
    if (this.holds.size > 0) {
      if (this.queuedInput.push(input) >= MOST_QUEUED) this.terminal.setReading(false);
      return;
    }
    if (input.kind === 'key' || input.kind === 'press') this.warnings.dismiss(this.now);
    const isQuit =
      input.kind === 'key' && this.player.keymap.actionOf(input.key, top.scope) === 'quit';
    // While the window is too small to show the game, only quitting works.
    if (this.isTooSmall) return isQuit ? this.terminal.close(0) : undefined;
    if (input.kind === 'key' || input.kind === 'paste') this.router.key(top, input, this.now);
    else if (this.flags.mouse) {
      this.router.mouse(
        top,
        input,
        () => (!this.isPaintDue && this.canvas) || this.compose(this.now),
      );
    }
    this.redraw();
  }

  private compose(now: number): Canvas {
    const { width, height } = this.terminal.size;
    const { look, canvas: last } = this;
    const canvas =
      last?.width === width && last.height === height && last.look === look
        ? last
        : new Canvas(width, height, look);
    this.canvas = canvas;
    canvas.pointer = this.router.pointer;
    if (this.isTooSmall) {
      canvas.begin('blank', () => undefined);
      drawNotices(canvas, [
        `The window is too small. Enlarge it, or quit with ${keyLabelOf(this.player.keymap, 'quit')}.`,
      ]);
    } else this.top?.draw(canvas, now);
    if (this.banner) drawBanner(canvas, this.banner);
    this.warnings.draw(canvas);
    return canvas;
  }
}

function isGame(route: Route | PageRequest): route is Extract<Route, { session: Session }> {
  return route.kind === 'new' || route.kind === 'resume';
}
