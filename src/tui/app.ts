import { wrap } from '../layout/columns';
import type { Player } from '../play/player';
import type { Session } from '../play/session';
import type { Command } from './draw/buttons';
import { Canvas, type Point, type Style } from './draw/canvas';
import { type Look, type LookLimits, lookOf } from './draw/look';
import type { Host, Screen } from './screen';
import { PlayScreen } from './screens/play';
import { TitleScreen } from './screens/title';
import type { Input, MouseInput } from './terminal/input';
import { Terminal } from './terminal/terminal';

/** The flags that bear on the screen. */
export interface ScreenFlags extends LookLimits {
  readonly mouse: boolean;
}

const SMALLEST = { width: 24, height: 12 };
/** A warning outlasts the keys that were typed before it could be read. */
const WARNING_MS = 4000;

/** Keeps the stack of screens, hands each input to the top one, and draws it. */
export class App implements Host {
  private readonly terminal: Terminal;
  private screens: Screen[] = [];
  private canvas: Canvas | undefined;
  private pointer: Point | undefined;
  private warnings: { text: string; until: number }[] = [];
  private isPaintDue = false;

  constructor(
    readonly player: Player,
    private readonly flags: ScreenFlags,
    onClosed: (result: number | Error) => void,
  ) {
    const { folder } = player;
    const { onWarning } = folder;
    folder.onWarning = (text) => this.warnings.push({ text, until: Date.now() + WARNING_MS });
    this.terminal = new Terminal(
      {
        onInput: (input) => this.receive(input),
        onBlank: () => this.redraw(),
        onCaughtUp: () => this.redraw(),
        onClosed: (result) => {
          this.top?.leave?.();
          for (const { text } of this.warnings) onWarning(text);
          onClosed(result);
        },
      },
      flags,
    );
  }

  get look(): Look {
    return lookOf(this.player.theme, this.flags, process.env);
  }

  exits(): Command[] {
    const back = { key: 'escape', label: 'Back', run: () => this.back() };
    const quit = this.quitCommand('q');
    return this.screens.length > 1 ? [back, quit] : [quit];
  }

  open(screen: Screen): void {
    this.top?.leave?.();
    this.screens.push(screen);
    this.redraw();
  }

  back(): void {
    this.screens.pop()?.leave?.();
  }

  play(session: Session, isNew = false): void {
    this.top?.leave?.();
    this.screens = [];
    this.open(new PlayScreen(this, session));
    if (isNew && session.match.game.view.opening) this.open(new TitleScreen(this, session));
  }

  quitCommand(key: string): Command {
    return { key, label: 'Quit', standsAlone: true, run: () => this.terminal.close(0) };
  }

  /** A burst of inputs gets one frame. */
  redraw(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    setImmediate(() => {
      this.isPaintDue = false;
      const { width, height, chars, styles } = this.compose();
      const color = (index: number): number => (index === 0x1ff ? -1 : index);
      const ink = styles.map((style) => color((style >> 9) & 0x1ff));
      const paper = styles.map((style) => color(style & 0x1ff));
      const flags = Uint8Array.from(styles, (style) => ((style >> 18) & 1) | ((style >> 20) & 2));
      if (!this.terminal.isBehind) this.terminal.paint({ width, height, chars, ink, paper, flags });
    });
  }

  private get top(): Screen | undefined {
    return this.screens.at(-1);
  }

  private receive(input: Input): void {
    if (input.kind === 'key' || input.kind === 'press') {
      this.warnings = this.warnings.filter(({ until }) => Date.now() < until);
    }
    if (input.kind === 'key') this.key(input.latin ?? input.key);
    else if (input.kind !== 'paste') this.mouse(input);
    this.redraw();
  }

  private key(key: string): void {
    const { top } = this;
    if (!top || top.key?.(key)) return;
    const commands = top.commands();
    const find = (wanted: string): Command | undefined =>
      commands.find((command) => command.key === wanted);
    (find(key.toLowerCase()) ?? (key === ' ' ? find('enter') : undefined))?.run();
  }

  private mouse(input: MouseInput): void {
    if (!this.flags.mouse) return;
    this.pointer = input;
    // A click that follows another input in the same read must meet the screen as it now is.
    const canvas = input.kind === 'press' && this.isPaintDue ? this.compose() : this.canvas;
    const target = input.kind === 'press' ? canvas?.targetAt(input) : undefined;
    if (target) target();
    else if (canvas && !isTooSmall(canvas)) this.top?.mouse?.(input);
  }

  private compose(): Canvas {
    const { width, height } = this.terminal.size;
    const { look } = this;
    const canvas = new Canvas(width, height, look, this.pointer);
    const write = (texts: string[], style?: Style): void =>
      texts
        .flatMap((text) => wrap(text, width))
        .forEach((line, y) => canvas.text(0, y, line.padEnd(width), style));
    if (isTooSmall(canvas)) write(['The window is too small. Enlarge it, or quit with q.']);
    else this.top?.draw(canvas);
    write(
      this.warnings.map(({ text }) => `Warning: ${text}.`),
      { fg: look.palette.bad, bg: look.palette.background, inverse: true },
    );
    this.canvas = canvas;
    return canvas;
  }
}

function isTooSmall({ width, height }: Canvas): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}
