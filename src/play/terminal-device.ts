import type { Readable, Writable } from 'node:stream';

/** Environment variables. */
export type Env = Partial<Record<string, string>>;

/** The player's end of a command: a terminal, pipes, or some of each. */
export interface TerminalDevice {
  readonly env: Env;
  /** As Node names it, such as "win32". */
  readonly platform: string;
  /** The most frames of a motion to draw in a second. It may change at any time. */
  readonly frameRate: number;
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: TextOutput;
  readonly stderr: TextOutput;
  /** Calls back with an exit status when the command is told to end. Returns a way to stop listening. */
  onEndSignal(end: (status: number) => void): () => void;
  /** Hands the whole window over. Only for a device whose `stdin` and `stdout` are a terminal. */
  openWindow(listener: WindowListener): TerminalWindow;
}

/** Standard output or standard error. */
export interface TextOutput {
  readonly isTTY: boolean;
  /** Whether so much waits for the reader that no more should be made. */
  readonly isFull: boolean;
  /** Must not wait for the reader while an end signal is listened for. */
  write(text: string): void;
  /** Resolves when the reader has taken all that was written, or has gone. */
  flush(): Promise<void>;
}

/** What a window tells the screen. */
export interface WindowListener {
  onResize(): void;
  /** An error that nothing has caught, and that can only be this command's. */
  onCrash(error: Error): void;
}

/** A terminal while the screen has it. */
export interface TerminalWindow {
  /** Each is 0 where the terminal reports none. */
  readonly size: { readonly width: number; readonly height: number };
  /** A write never waits. An error means that the terminal has gone. */
  readonly output: Writable;
  setRawMode(isRaw: boolean): void;
  /** Keeps back all else that is printed, or prints what has been kept back. */
  holdOtherOutput(isHeld: boolean): void;
  /** Set where the terminal's own environment has not come along, as over ssh. */
  readonly isRemote?: boolean;
  /** Whether true colour gets through, where only the machine at the terminal can tell. */
  passesTrueColor?(): Promise<boolean>;
  /** Ends the calls to the listener. */
  close(): void;
}

/** The exit status for each signal that ends a command: 128 plus its number. */
export const SIGNAL_STATUS = {
  SIGHUP: 129,
  SIGINT: 130,
  SIGQUIT: 131,
  SIGTERM: 143,
  /** Ctrl-Break, on Windows. */
  SIGBREAK: 149,
} as const;

/** What Ctrl-Z gets where there is no shell to go back to. */
export const NO_SUSPENDING = 'Ctrl-Z cannot suspend the game here';

/** Ends a command with an exit status, and with no message. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super(`exit status ${status}`);
  }
}
