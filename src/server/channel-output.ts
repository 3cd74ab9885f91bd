import { Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { Link } from './link';

/** This much may be on its way to the socket before a writer has to wait. */
const SLACK_BYTES = 32 * 1024;

/**
 * What a command writes to its client. Texts of one moment, such as a frame and the query after it,
 * go out as one packet. A write is done at once unless the client is behind.
 */
export class ChannelOutput extends Writable {
  private text = '';
  /** What the link will have sent, at the least, once all that was written has gone. */
  private mark = 0;
  /** Those who wait until the client has caught up. */
  private waiting: (() => void)[] = [];

  constructor(
    private readonly channel: ServerChannel,
    private readonly link: Link,
  ) {
    super({ decodeStrings: false });
    link.on('sent', this.wake);
    this.on('error', () => undefined);
  }

  /** The bytes that wait for the client. */
  get backlog(): number {
    return this.writableLength + this.channel.stderr.writableLength;
  }

  /** ssh2 holds output back while the client's window is shut, and during an exchange of keys. */
  get isBehind(): boolean {
    const { channel, link } = this;
    const held = channel.writableLength + channel.stderr.writableLength;
    return !this.destroyed && (held > 0 || this.mark - link.sent > SLACK_BYTES);
  }

  /** Writes to the client's standard error. */
  writeError(text: string): void {
    this.send();
    this.sendTo(this.channel.stderr, text);
  }

  /** Resolves when the client has taken all that was written, or has gone. */
  async flush(): Promise<void> {
    this.send();
    while (this.isBehind || (this.writableLength > 0 && !this.destroyed)) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
      this.send();
    }
  }

  override _write(text: string, _: string, done: () => void): void {
    if (this.text === '') queueMicrotask(() => this.send());
    this.text += text;
    if (this.isBehind) this.waiting.push(done);
    else done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.link.off('sent', this.wake);
    this.wake();
    done(error);
  }

  private send(): void {
    this.sendTo(this.channel, this.text);
    this.text = '';
  }

  private sendTo(stream: Writable, text: string): void {
    if (text === '' || this.destroyed || !stream.writable) return;
    const bytes = Buffer.from(text);
    this.mark = Math.max(this.mark, this.link.written) + bytes.length;
    stream.write(bytes, this.wake);
  }

  private readonly wake = (): void => {
    if (!this.isBehind) for (const resume of this.waiting.splice(0)) resume();
  };
}
