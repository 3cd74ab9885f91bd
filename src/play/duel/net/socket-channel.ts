import type { Duplex } from 'node:stream';
import * as v from 'valibot';
import { parseObject } from '../../../store/decode';
import type { Channel } from './messages';

/** In characters. The longest real message has a few hundred. */
const LONGEST_MESSAGE = 2048;
const PING_MS = 2000;
/** After this many pings with nothing received, the connection counts as cut. */
const SILENT_PINGS = 3;
const SILENCE_MS = SILENT_PINGS * PING_MS;
/** More messages than this between two pings are a flood. */
const MOST_MESSAGES = 1000;
/** How long the other side has to read a last message. */
const LINGER_MS = 1000;

/** Messages over a socket. It drops a connection that is silent, or sends too much or nonsense. */
export class SocketChannel<In, Out> implements Channel<In, Out> {
  onMessage: (message: In) => void = () => undefined;
  onClose: (fault?: string, cutMs?: number) => void = () => undefined;
  private partialLine = '';
  private received = 0;
  private silentPings = 0;
  private fault: string | undefined;
  private lastBeat = Date.now();
  /** The latest time that this program was stopped for long enough to seem cut off. */
  private stop: { from: number; until: number } | undefined;

  constructor(
    private readonly socket: Duplex,
    private readonly schema: v.GenericSchema<unknown, In>,
  ) {
    const heartbeat = setInterval(() => this.beat(), PING_MS).unref();
    socket.setEncoding('utf8');
    socket.on('data', (text: string) => this.read(text));
    // Every error is followed by a close.
    socket.on('error', () => undefined);
    socket.once('close', () => {
      clearInterval(heartbeat);
      this.onClose(this.fault, this.cutMs());
    });
  }

  send(message: Out | { kind: 'ping' }): void {
    if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`);
  }

  end(): void {
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
  }

  /** For how long the other side has been waiting, if it was a stop that cut the connection. */
  private cutMs(): number {
    this.noteBeat();
    const { stop, lastBeat: now } = this;
    return stop && now - stop.until < 2 * SILENCE_MS ? now - stop.from - SILENCE_MS : 0;
  }

  private noteBeat(): void {
    const now = Date.now();
    if (now - this.lastBeat > SILENCE_MS) this.stop = { from: this.lastBeat, until: now };
    this.lastBeat = now;
  }

  private beat(): void {
    this.noteBeat();
    this.silentPings = this.received > 0 ? 0 : this.silentPings + 1;
    this.received = 0;
    // A side that never reads would make the unsent messages pile up.
    if (this.silentPings >= SILENT_PINGS || this.socket.writableNeedDrain) this.socket.destroy();
    else this.send({ kind: 'ping' });
  }

  private read(text: string): void {
    const lines = (this.partialLine + text).split('\n');
    this.partialLine = lines.pop() ?? '';
    for (const line of lines) {
      if (this.socket.destroyed) return;
      if (line.length > LONGEST_MESSAGE) return this.drop('an oversized message');
      if (++this.received > MOST_MESSAGES) return this.drop('a flood of messages');
      const message = v.safeParse(this.schema, parseObject(line));
      if (!message.success) return this.drop('something that is no message of a duel');
      this.onMessage(message.output);
    }
    if (this.partialLine.length > LONGEST_MESSAGE) this.drop('an oversized message');
  }

  private drop(fault: string): void {
    this.fault = fault;
    this.socket.destroy();
  }
}
