import { ReadStream } from 'node:tty';

const STDOUT = 1;

/**
 * The game's own way to the terminal. A write to `process.stdout` stops the whole program until
 * the terminal reads, and no signal is heard meanwhile. A write here never waits.
 */
export class Output {
  /** Of Node's two terminal streams, only this one is non-blocking. It is a duplex socket. */
  private readonly stream = new ReadStream(STDOUT, { readable: false, writable: true });
  private hasBacklog = false;

  /** `onSent` is called when `isSending` has turned false. */
  constructor(
    private readonly onSent: () => void,
    onError: () => void,
  ) {
    this.stream.on('error', onError);
  }

  /** Whether the terminal has yet to take some of what was written. */
  get isSending(): boolean {
    return this.stream.writable && this.stream.writableLength > 0;
  }

  write(text: string): void {
    this.stream.write(text, () => {
      if (!this.hasBacklog || this.isSending) return;
      this.hasBacklog = false;
      this.onSent();
    });
    this.hasBacklog ||= this.isSending;
  }

  /** Calls back when the terminal has taken all that was written, or has gone. */
  flush(then: () => void): void {
    if (this.isSending) this.stream.write('', then);
    else then();
  }
}

/** Keeps back all else that the process and its threads print, such as Node's warnings. */
export function holdOtherOutput(): void {
  for (const stream of [process.stdout, process.stderr]) if (!stream.writableCorked) stream.cork();
}

/** Prints what has been kept back. */
export function releaseOtherOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.uncork();
}
