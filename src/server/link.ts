import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { Trickle } from './trickle';

/** This many bytes hold at most some thirty packets. */
const PIECE_BYTES = 1024;
/** A client that leaves this much unread is not listened to, or its requests would pile up answers. */
const MOST_UNSENT = 256 * 1024;

/**
 * A client's socket, as ssh2 is given it. ssh2 would read all that arrives at once, and write with no
 * regard for the reader. It emits "sent" whenever the system has taken more of the output.
 */
export class Link extends Duplex {
  /** The bytes that have been written to it, and those of them that the system has taken. */
  written = 0;
  sent = 0;
  private heardAt = performance.now();
  private unsent: Buffer[] = [];
  private readonly input = new Trickle({
    pieceLength: () => PIECE_BYTES,
    take: (piece) => this.push(piece) && this.written - this.sent < MOST_UNSENT,
    onEmpty: () => this.socket.resume(),
  });

  constructor(private readonly socket: Socket) {
    super({ allowHalfOpen: false, highWaterMark: PIECE_BYTES });
    // Each visit of a connection listens.
    this.setMaxListeners(0);
    socket.setNoDelay(true);
    socket.on('data', (bytes: Buffer) => {
      this.heardAt = performance.now();
      this.input.add(bytes);
      if (this.input.backlog > 0) socket.pause();
    });
    socket.on('error', () => this.destroy()).on('close', () => this.destroy());
  }

  /** For how long the client has sent nothing. */
  get silentMs(): number {
    return performance.now() - this.heardAt;
  }

  override _read(): void {
    if (this.written - this.sent < MOST_UNSENT) this.input.resume();
  }

  /** ssh2 writes each packet in parts, which go out together. */
  override _write(bytes: Buffer, _: string, done: () => void): void {
    this.written += bytes.length;
    if (this.unsent.push(bytes) === 1) queueMicrotask(() => this.send());
    done();
  }

  /** A client that has been told to go is not waited for. */
  override _final(done: () => void): void {
    this.send();
    this.socket.end(() => this.destroy());
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.input.stop();
    this.socket.destroy();
    done(error);
  }

  private send(): void {
    const bytes = Buffer.concat(this.unsent);
    this.unsent = [];
    if (bytes.length === 0 || !this.socket.writable) return;
    this.socket.write(bytes, () => {
      this.sent += bytes.length;
      this._read();
      this.emit('sent');
    });
  }
}
