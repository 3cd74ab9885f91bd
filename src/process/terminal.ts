import { closeSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Writable } from 'node:stream';
import type * as Tty from 'node:tty';
import { printError } from '../cli/output';
import {
  SIGNAL_STATUS,
  type TerminalDevice,
  type TerminalWindow,
  type TextOutput,
  type WindowListener,
} from '../play/terminal-device';

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
/** A pipe takes this much without making its writer wait. */
const PIPE_BYTES = 4096;
/** How long the last lines wait for their reader, once a signal has told the program to end. */
const GRACE_MS = 1000;

/** The standard streams and the signals of this process. */
export class ProcessTerminal implements TerminalDevice {
  readonly env = process.env;
  readonly platform = process.platform;
  readonly frameRate = 60;
  readonly stdout = new ProcessOutput(STDOUT, (error) => this.stopPrinting(error));
  /** A failure is ignored, since there is nowhere to report it. */
  readonly stderr = new ProcessOutput(STDERR, () => undefined);
  private input: NodeJS.ReadStream | undefined;
  private hasListened = false;
  private wasSignalled = false;

  get stdin(): NodeJS.ReadStream {
    return (this.input ??= process.stdin);
  }

  onEndSignal(end: (status: number) => void): () => void {
    if (!this.hasListened) this.prepareForSignals();
    const signals = Object.keys(SIGNAL_STATUS);
    const listener = (signal: keyof typeof SIGNAL_STATUS): void => {
      this.wasSignalled = true;
      end(SIGNAL_STATUS[signal]);
    };
    for (const signal of signals) process.on(signal, listener);
    return () => {
      for (const signal of signals) process.off(signal, listener);
    };
  }

  openWindow(listener: WindowListener): TerminalWindow {
    const { stdout } = process;
    const onResize = (): void => listener.onResize();
    const onCrash = (error: Error): void => listener.onCrash(error);
    let wasRaw = false;
    stdout.on('resize', onResize).on('error', () => undefined);
    // A window that closes may fail a read after the screen has let go.
    this.stdin.on('error', () => undefined);
    process.on('uncaughtException', onCrash);
    return {
      get size() {
        return { width: stdout.columns, height: stdout.rows };
      },
      output: openTerminal(STDOUT),
      setRawMode: (isRaw) => {
        // After a stop, Node would take raw mode to be on still, and has missed any resizing.
        if (isRaw && wasRaw) {
          this.stdin.setRawMode(false);
          process.kill(process.pid, 'SIGWINCH');
        }
        wasRaw ||= isRaw;
        this.stdin.setRawMode(isRaw);
      },
      holdOtherOutput: (isHeld) => {
        // Node's warnings, and whatever a thread prints, go through the first two.
        for (const stream of [stdout, process.stderr, this.stdout.stream, this.stderr.stream]) {
          if (!isHeld) stream.uncork();
          else if (!stream.writableCorked) stream.cork();
        }
      },
      passesTrueColor: this.env.TMUX ? tmuxPassesTrueColor : undefined,
      close() {
        stdout.off('resize', onResize);
        process.off('uncaughtException', onCrash);
      },
    };
  }

  /** Ends the process when all is printed. After a success, it ends when nothing is left to do. */
  async exit(status: number): Promise<void> {
    if (status === 0) return void this.input?.destroy();
    if (this.wasSignalled) {
      this.onEndSignal(() => undefined);
      setTimeout(() => process.exit(status), GRACE_MS);
    }
    await Promise.all([this.stdout.flush(), this.stderr.flush()]);
    process.exit(status);
  }

  private prepareForSignals(): void {
    this.hasListened = true;
    this.stdout.mayWait = this.stderr.mayWait = false;
    // On its way out Node restores each terminal's modes, and aborts if that terminal has gone.
    const { isatty } = loadTty();
    const terminals = [STDIN, STDOUT, STDERR].filter(isatty);
    process.on('exit', () => {
      for (const fd of terminals) if (!isatty(fd)) closeSync(fd);
    });
  }

  /** A reader such as `head` closes the pipe when it has had enough, which is no failure. */
  private stopPrinting(error: NodeJS.ErrnoException): never {
    if (error.code === 'EPIPE') process.exit();
    printError({ terminal: this }, error.message);
    process.exit(1);
  }
}

/** Standard output or standard error. */
class ProcessOutput implements TextOutput {
  /** Whether the next text may go out by a write that waits for the reader. */
  mayWait = true;
  private opened: Writable | undefined;

  constructor(
    private readonly fd: number,
    private readonly onError: (error: Error) => void,
  ) {}

  get isTTY(): boolean {
    return loadTty().isatty(this.fd);
  }

  get isFull(): boolean {
    return this.opened?.writableNeedDrain ?? false;
  }

  get stream(): Writable {
    return (this.opened ??= this.isTTY
      ? openTerminal(this.fd)
      : (this.fd === STDOUT ? process.stdout : process.stderr).on('error', this.onError));
  }

  /** A short first text goes straight out: loading Node's streams takes a sixth of a printing command. */
  write(text: string): void {
    try {
      // Only a stream can write more than ASCII to a Windows console.
      if (this.mayWait && text.length < PIPE_BYTES && /^[\n -~]*$/.test(text)) {
        text = text.slice(writeSync(this.fd, text));
      }
    } catch {
      // The stream will meet the same error, and handles it.
    }
    this.mayWait = false;
    if (text !== '') this.stream.write(text);
  }

  /** What is held back is not waited for. */
  async flush(): Promise<void> {
    const stream = this.opened;
    if (!stream?.writable || stream.writableLength === 0 || stream.writableCorked) return;
    await new Promise((resolve) => stream.write('', resolve));
  }
}

/**
 * A write to `process.stdout` stops the whole program until a terminal reads, and no signal is heard
 * meanwhile. Node's other terminal stream is a duplex socket, and never waits. A write to it fails
 * only when the terminal has gone, which a signal or the end of the input tells too.
 */
function openTerminal(fd: number): Writable {
  const { ReadStream } = loadTty();
  return new ReadStream(fd, { readable: false, writable: true }).on('error', () => undefined);
}

/** It brings Node's streams with it, so it is loaded only when it is needed. */
function loadTty(): typeof Tty {
  return createRequire(__filename)('node:tty') as typeof Tty;
}

/** No sequence tells whether tmux passes true colour on to its terminal, but its command does. */
async function tmuxPassesTrueColor(): Promise<boolean> {
  const { execFile } = await import('node:child_process');
  return new Promise((resolve) => {
    const args = ['display-message', '-p', '#{client_termfeatures}'];
    execFile('tmux', args, { timeout: 1000 }, (_, features) => resolve(/\bRGB\b/.test(features)));
  });
}
