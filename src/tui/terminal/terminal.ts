import { isDeepStrictEqual } from 'node:util';
import { onEndSignals, SIGNAL_STATUS } from '../../play/signals';
import {
  type Capabilities,
  capabilitiesOf,
  depthWithTrueColor,
  isMultiplexed,
  type TerminalFlags,
} from './capabilities';
import { Display } from './display';
import type { CellGrid } from './cell-grid';
import { type Input, inputDecoder } from './input';
import { mouseInputOf } from './mouse';
import { holdOtherOutput, Output, releaseOtherOutput } from './output';
import { Pace } from './pace';
import {
  BACKGROUND_QUERY,
  isDeviceAttributes,
  parseReply,
  tmuxHasTrueColor,
  WIDTH_QUERY,
} from './queries';

/** What the terminal tells its owner. */
export interface TerminalEvents {
  onInput(input: Input): void;
  /** The screen must be painted anew, perhaps at a new size or with other capabilities. */
  onBlank(): void;
  /** The program is about to be stopped, or finds that it has been. */
  onSuspend(): void;
  /** `isBehind` has turned false. */
  onCaughtUp(): void;
  /** The terminal is as it was before, and the program should end with this status or error. */
  onClosed(result: number | Error): void;
  /** In place of `onClosed`: the terminal has stopped reading, so the program must end without printing. */
  onAbandoned(status: number): void;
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
    onInput: (input) => this.receive(input),
    onMouseReport: (report) => this.display.decodeMouse(report),
    onReply: (sequence) => this.onReply(sequence),
  });
  private readonly output = new Output(
    () => this.events.onCaughtUp(),
    () => this.hangUp(),
  );
  private readonly pace = new Pace(
    (text) => this.output.write(text),
    () => this.events.onCaughtUp(),
  );
  /** While it is "leaving", the screen has been given back but the last input is still read. */
  private state: 'active' | 'leaving' | 'released' | 'closed' = 'released';
  private result: number | Error | undefined;

  constructor(
    private readonly events: TerminalEvents,
    flags: TerminalFlags,
  ) {
    const { stdin, stdout } = process;
    this.capabilities = capabilitiesOf(process.env, flags);
    // blessed's own handlers exit with 0 or leave the terminal broken; they stand back for these.
    // They stay on to the end, so that a second signal cannot cut the closing short.
    onEndSignals((status) => {
      this.close(status);
      setTimeout(() => this.abandon(status), GRACE_MS).unref();
    });
    process.on('uncaughtException', this.crash);
    process.on('SIGTSTP', this.suspend);
    // SIGSTOP cannot be caught, and the shell has had the terminal since.
    process.on('SIGCONT', () => this.state === 'active' && this.resume());
    stdin.on('end', this.hangUp).on('error', this.hangUp);
    stdout.removeAllListeners('error').on('error', this.hangUp);
    stdout.on('resize', () => this.repaint());

    this.display = new Display(this.output, isMultiplexed(process.env));
    if (flags.mouse) this.display.on('mouse', (event) => this.receive(mouseInputOf(event)));
    this.display.program.flush();
    stdin.on('data', (bytes: Buffer) => this.decoder.write(bytes));
    this.takeInput();
    const depth = depthWithTrueColor(process.env, flags);
    if (process.env.TMUX && depth !== this.capabilities.depth) {
      void tmuxHasTrueColor().then((hasIt) => hasIt && this.update({ depth }));
    }
  }

  /** Serial lines and some containers report no size. */
  get size(): { width: number; height: number } {
    const { stdout, env } = process;
    return {
      width: stdout.columns || sizeIn(env.COLUMNS) || 80,
      height: stdout.rows || sizeIn(env.LINES) || 24,
    };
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

  /** Offers a text to the clipboard. Terminals do not say whether they took it. */
  copy(text: string): void {
    if (this.state !== 'active') return;
    this.output.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Input and painting end at once. `onClosed` follows when the terminal has fallen silent. */
  close(result: number | Error): void {
    if (this.result === undefined || result instanceof Error) this.result = result;
    if (this.state === 'active') this.leave();
    else if (this.state === 'released') this.finish(this.result);
  }

  /** Raw mode turns Ctrl-C and Ctrl-Z into plain bytes, so their work is done here. */
  private receive(input: Input | undefined): void {
    if (!input || this.state !== 'active') return;
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === 'ctrl-c') this.close(SIGNAL_STATUS.SIGINT);
    else if (key === 'ctrl-z') this.suspend();
    else if (key === 'ctrl-l') {
      this.askCapabilities();
      this.repaint();
    } else this.events.onInput(input);
  }

  private onReply(sequence: string): void {
    if (isDeviceAttributes(sequence)) this.pace.onReply();
    else this.update(parseReply(sequence));
  }

  private askCapabilities(): void {
    this.output.write(BACKGROUND_QUERY + (this.capabilities.hasUnicode ? WIDTH_QUERY : ''));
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
    holdOtherOutput();
    process.stdin.setRawMode(true).resume();
    this.askCapabilities();
    this.pace.start();
  }

  private resume(): void {
    this.events.onSuspend();
    // Node would take raw mode to be on still, and do nothing.
    process.stdin.setRawMode(false);
    this.display.enter();
    this.takeInput();
    // The window may have changed size meanwhile.
    process.kill(process.pid, 'SIGWINCH');
    this.repaint();
  }

  private readonly crash = (error: Error): void => this.close(error);

  /** A closed window may end the input, or fail a write, before any SIGHUP arrives. */
  private readonly hangUp = (): void => {
    this.close(SIGNAL_STATUS.SIGHUP);
    this.releaseInput();
  };

  private readonly suspend = (): void => {
    if (this.state !== 'active' || process.platform === 'win32') return;
    this.events.onSuspend();
    this.leave();
  };

  /** Replies and mouse reports that are on their way would otherwise be typed into the shell. */
  private leave(): void {
    this.state = 'leaving';
    this.display.leave();
    this.pace.drain(() => this.output.flush(() => this.releaseInput()));
  }

  private abandon(status: number): void {
    if (this.state !== 'leaving') return;
    this.state = 'closed';
    this.pace.stop();
    process.stdin.setRawMode(false).pause();
    this.events.onAbandoned(status);
  }

  private releaseInput(): void {
    if (this.state !== 'leaving') return;
    this.state = 'released';
    this.pace.stop();
    process.stdin.setRawMode(false).pause();
    releaseOtherOutput();
    // The read that brought the last reply is decoded to its end first.
    process.nextTick(() => {
      this.decoder.reset();
      if (this.result === undefined) this.stopProcess();
      else this.finish(this.result);
    });
  }

  private stopProcess(): void {
    process.off('SIGTSTP', this.suspend);
    // The whole group stops, as it would for the key, and this call returns after "fg".
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    setTimeout(() => this.state === 'released' && this.resume(), WAKE_MS);
  }

  private finish(result: number | Error): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    process.off('SIGTSTP', this.suspend).off('uncaughtException', this.crash);
    this.events.onClosed(result);
  }
}

function sizeIn(variable = ''): number {
  return /^\d{1,3}$/.test(variable) ? Number(variable) : 0;
}
