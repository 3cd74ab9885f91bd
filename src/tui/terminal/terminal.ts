import { isDeepStrictEqual } from 'node:util';
import type { PlayContext } from '../../play/play-context';
import {
  Exit,
  NO_SUSPENDING,
  SIGNAL_STATUS,
  type TerminalWindow,
} from '../../play/terminal-device';
import {
  type Capabilities,
  capabilitiesOf,
  depthWithTrueColor,
  isMultiplexed,
  type TerminalFlags,
} from './capabilities';
import type { CellGrid } from './cell-grid';
import { Display } from './display';
import { type Input, inputDecoder } from './input';
import { mouseInputOf } from './mouse';
import { Output } from './output';
import { Pace } from './pace';
import {
  BACKGROUND_QUERY,
  isDeviceAttributes,
  parseReply,
  TRUE_COLOR_QUERY,
  WIDTH_QUERY,
} from './queries';

/** What the terminal tells its owner. */
export interface TerminalEvents {
  onInput(input: Input): void;
  /** The screen must be painted anew, perhaps at a new size or with other capabilities. */
  onBlank(): void;
  /** The program is about to be stopped, or finds that it has been. */
  onSuspend(): void;
  /** A key asks for what cannot be done here. */
  onRefusal(text: string): void;
  /** `isBehind` has turned false. */
  onCaughtUp(): void;
  /**
   * The terminal is as it was before, and the command should end with this status or error. An `Exit` means
   * that the terminal has stopped reading and was given up.
   */
  onClosed(result: number | Error): void;
}

/** After a stop, time for the SIGTERM of a shell's "kill %1" to be heard before the game goes on. */
const WAKE_MS = 20;
/** How long the terminal is waited for, once a signal has told the program to end. */
const GRACE_MS = 1000;

/** Borrows the terminal and gives it back as it was, however the program stops or ends. */
export class Terminal {
  /** What the environment tells at first, and then what the terminal replies. */
  capabilities: Capabilities;
  private readonly display: Display;
  private readonly decoder = inputDecoder({
    // An Esc arrives from a timer of the decoder, outside any read.
    onInput: (input) => this.guard(() => this.receive(input)),
    onMouseReport: (report) => this.display.decodeMouse(report),
    onReply: (sequence) => this.onReply(sequence),
  });
  private readonly window: TerminalWindow;
  private readonly output: Output;
  private readonly pace: Pace;
  /** What undoes each way in which it listens. */
  private readonly cleanUps: (() => void)[] = [];
  /** While it is "leaving", the screen has been given back but the last input is still read. */
  private state: 'active' | 'leaving' | 'released' | 'closed' = 'released';
  private result: number | Error | undefined;
  /** Whether only the terminal can tell if it has true colour, which the player allows. */
  private readonly asksForTrueColor: boolean;

  constructor(
    private readonly context: Pick<PlayContext, 'terminal' | 'clock' | 'rights' | 'supervisor'>,
    private readonly events: TerminalEvents,
    flags: TerminalFlags,
  ) {
    const { terminal, clock, supervisor } = context;
    const { env } = terminal;
    const onCaughtUp = (): void => events.onCaughtUp();
    this.capabilities = capabilitiesOf(env, flags, terminal.platform);
    this.window = terminal.openWindow({
      onResize: () => supervisor.guard(() => this.repaint()),
      onCrash: (error) => this.close(error),
    });
    const depth = depthWithTrueColor(env, flags);
    // screen hands the question on to the terminal around it.
    this.asksForTrueColor =
      !!this.window.isRemote &&
      depth === 'true' &&
      this.capabilities.depth === 256 &&
      !isMultiplexed(env);
    this.output = new Output(this.window.output, onCaughtUp);
    this.pace = new Pace(clock, (text) => this.output.write(text), onCaughtUp);
    this.listen();

    this.display = new Display(this.output, isMultiplexed(env));
    if (flags.mouse) this.display.on('mouse', (event) => this.receive(mouseInputOf(event)));
    this.display.program.flush();
    this.takeInput();

    supervisor.watch(supervisor.failure.then((error) => this.close(error)));

    const asked = depth === this.capabilities.depth ? undefined : this.window.passesTrueColor?.();
    if (asked) supervisor.watch(asked.then((passes) => passes && this.update({ depth })));
  }

  /** Serial lines and some containers report no size. */
  get size(): { width: number; height: number } {
    const { width, height } = this.window.size;
    const { env } = this.context.terminal;
    return { width: width || sizeIn(env.COLUMNS) || 80, height: height || sizeIn(env.LINES) || 24 };
  }

  /** Whether earlier frames are still to be shown, so that the next had better be skipped. */
  get isBehind(): boolean {
    return this.pace.isBehind || this.isSending;
  }

  /** Whether part of a frame is still to be sent, which slow work would hold up. */
  get isSending(): boolean {
    return this.output.isSending;
  }

  /** Shows a frame. Its arrays may be used again at once. */
  paint(grid: CellGrid): void {
    if (this.state === 'active' && this.display.paint(grid)) this.pace.afterFrame();
  }

  /** Leaves input unread for a while, or reads on. */
  setReading(isReading: boolean): void {
    if (this.state === 'active') this.context.terminal.stdin[isReading ? 'resume' : 'pause']();
  }

  /** Offers a text to the clipboard. Terminals do not say whether they took it. */
  copy(text: string): void {
    if (this.state !== 'active') return;
    this.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Rings the bell. */
  ring(): void {
    if (this.state === 'active') this.output.write('\x07');
  }

  /** Input and painting end at once. `onClosed` follows when the terminal has fallen silent. */
  close(result: number | Error): void {
    if (this.result === undefined || result instanceof Error) this.result = result;
    if (this.state === 'active') this.leave();
    else if (this.state === 'released') this.finish(this.result);
  }

  /** blessed's own signal handlers would exit with 0. They stand back while there are others. */
  private listen(): void {
    const { terminal, clock, rights, supervisor } = this.context;
    const { stdin } = terminal;
    const { output } = this.window;
    const read = (bytes: Buffer): void => supervisor.guard(() => this.decoder.write(bytes));
    stdin.on('data', read).on('end', this.hangUp).on('error', this.hangUp);
    output.on('error', this.hangUp);
    this.cleanUps.push(
      () => stdin.off('data', read).off('end', this.hangUp).off('error', this.hangUp),
      () => output.off('error', this.hangUp),
      terminal.onEndSignal((status) => {
        this.close(status);
        clock.after(GRACE_MS, () => this.abandon(status));
      }),
    );
    // SIGSTOP cannot be caught, and the shell has had the terminal since.
    const onContinued = (): void => {
      if (this.state === 'active') this.resume();
    };
    if (rights.jobControl) this.cleanUps.push(rights.jobControl.listen(this.suspend, onContinued));
  }

  /** Raw mode turns Ctrl-C and Ctrl-Z into plain bytes, so their work is done here. */
  private receive(input: Input | undefined): void {
    if (!input || this.state !== 'active') return;
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === 'ctrl-c') this.close(SIGNAL_STATUS.SIGINT);
    else if (key === 'ctrl-z' && this.context.rights.jobControl) this.suspend();
    else if (key === 'ctrl-z') this.events.onRefusal(NO_SUSPENDING);
    else if (key === 'ctrl-l') {
      this.askCapabilities();
      this.repaint();
    } else this.events.onInput(input);
  }

  /** An error ends the input at once, so that the rest of its read is not acted on. */
  private guard(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.close(error instanceof Error ? error : new Error(String(error)));
    }
  }

  private onReply(sequence: string): void {
    if (isDeviceAttributes(sequence)) this.pace.onReply();
    else this.update(parseReply(sequence));
  }

  private askCapabilities(): void {
    const width = this.capabilities.hasUnicode ? WIDTH_QUERY : '';
    this.output.write(BACKGROUND_QUERY + width + (this.asksForTrueColor ? TRUE_COLOR_QUERY : ''));
  }

  private update(changes: Partial<Capabilities>): void {
    const next = { ...this.capabilities, ...changes };
    if (isDeepStrictEqual(next, this.capabilities)) return;
    this.capabilities = next;
    this.repaint();
  }

  private repaint(): void {
    if (this.state !== 'active') return;
    this.display.clear();
    this.events.onBlank();
  }

  private takeInput(): void {
    this.state = 'active';
    this.window.holdOtherOutput(true);
    this.window.setRawMode(true);
    this.context.terminal.stdin.resume();
    this.askCapabilities();
    this.pace.start();
  }

  private resume(): void {
    this.events.onSuspend();

    this.display.enter();
    this.takeInput();

    this.repaint();
  }

  /** A closed window may end the input, or fail a write, before any SIGHUP arrives. */
  private readonly hangUp = (): void => {
    this.close(SIGNAL_STATUS.SIGHUP);
    this.releaseInput();
  };

  private readonly suspend = (): void => {
    if (this.state !== 'active') return;
    this.events.onSuspend();
    this.leave();
  };

  /** Replies and mouse reports that are on their way would otherwise be typed into the shell. */
  private leave(): void {
    this.setReading(true);
    this.state = 'leaving';
    this.display.leave();
    this.pace.drain(() => this.output.flush(() => this.releaseInput()));
  }

  /** Other output stays held back, since printing it would wait for the terminal. */
  private abandon(status: number): void {
    if (this.state !== 'leaving') return;
    this.stopReading();
    this.finish(new Exit(status));
  }

  private releaseInput(): void {
    if (this.state !== 'leaving') return;
    this.state = 'released';
    this.stopReading();
    this.window.holdOtherOutput(false);
    // The read that brought the last reply is decoded to its end first.
    this.context.supervisor.watch(
      Promise.resolve().then(() => {
        this.decoder.reset();
        if (this.result === undefined) this.sleep();
        else this.finish(this.result);
      }),
    );
  }

  private stopReading(): void {
    this.pace.stop();
    this.window.setRawMode(false);
    this.context.terminal.stdin.pause();
  }

  private sleep(): void {
    const { rights, clock } = this.context;
    rights.jobControl?.suspend();
    clock.after(WAKE_MS, () => this.state === 'released' && this.resume());
  }

  private finish(result: number | Error): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.decoder.reset();
    this.display.destroy();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.window.close();
    this.events.onClosed(result);
  }
}

function sizeIn(variable = ''): number {
  return /^\d{1,3}$/.test(variable) ? Number(variable) : 0;
}
