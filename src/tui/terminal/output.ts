import type { Writable } from 'node:stream';

/** Writes to the terminal, and tells how far behind it is. */
export class Output {
  private hasBacklog = false;

  /** `onSent` is called when `isSending` has turned false. */
  constructor(
    private readonly stream: Writable,
    private readonly onSent: () => void,
  ) {}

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
