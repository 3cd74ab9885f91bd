import { Readable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import { formatBytes } from '../play/format-bytes';
import {
  type Env,
  SIGNAL_STATUS,
  type TerminalDevice,
  type TerminalWindow,
  type TextOutput,
  type WindowListener,
} from '../play/terminal-device';
import { ChannelOutput } from './channel-output';
import type { FrameRate } from './frame-rate';
import type { Limits } from './limits';
import { LineEditor } from './line-editor';
import type { Link } from './link';
import { Trickle } from './trickle';

/** Each key may be a move, so keys are handed on one by one. A pipe's lines wait their turn anyway. */
const PIPE_BYTES = 4096;
/** The keys that may gather while nothing reads, and are then acted on at once. */
const TYPED_AHEAD_BYTES = 8;
/** A window that is being dragged is painted anew this often. */
const RESIZE_MS = 200;
const ESCAPE = 0x1b;
/** A terminal answers a query after each frame, which is no sign of a player. */
// eslint-disable-next-line no-control-regex
const ONLY_REPLIES = /^(?:\x1b\[\?[\d;]*c)+$/;

type Size = TerminalWindow['size'];

/** What a client has said of its end. Without a `size` it has no terminal. */
export interface ClientEnd {
  readonly env: Env;
  readonly size?: Size;
}

/** What a terminal needs of the server. */
export interface TerminalSetup {
  readonly link: Link;
  readonly frameRate: FrameRate;
  readonly limits: Limits;
  /** Called when too much waits to be read, at either end. */
  onOverflow(reason: string): void;
}

/** A player's terminal, or their pipes, at the far end of an ssh channel. */
export class SshTerminal implements TerminalDevice {
  readonly env: Env;
  readonly platform = 'linux';
  readonly stdin: Readable & { readonly isTTY: boolean };
  readonly stdout: TextOutput;
  readonly stderr: TextOutput;
  /** When the player last sent anything. */
  typedAt = performance.now();
  private readonly output: ChannelOutput;
  private readonly input: Trickle;
  private readonly editor: LineEditor;
  private readonly signalListeners = new Set<(status: number) => void>();
  /** The status that it has been told to end with, which a later listener hears too. */
  private endStatus: number | undefined;
  private size: Size;
  private window: WindowListener | undefined;
  private resizing: NodeJS.Timeout | undefined;
  private isRaw = false;
  private isInputEnded = false;
  /** What has been printed while the screen has the terminal. */
  private held: string | undefined;

  constructor(
    channel: ServerChannel,
    { env, size }: ClientEnd,
    private readonly setup: TerminalSetup,
  ) {
    const isTTY = size !== undefined;
    const output = (this.output = new ChannelOutput(channel, setup.link));
    const textOutput = (write: (text: string) => void): TextOutput => ({
      isTTY,
      get isFull() {
        return output.isBehind;
      },
      write: (text) => {
        if (output.backlog > setup.limits.backlogBytes) setup.onOverflow('its output is not read');
        else if (isTTY) this.show(text);
        else write(text);
      },
      flush: () => output.flush(),
    });
    this.env = env;
    this.size = this.withinLimit(size ?? { width: 0, height: 0 });
    this.stdout = textOutput((text) => output.write(text));
    this.stderr = textOutput((text) => output.writeError(text));
    const highWaterMark = isTTY ? TYPED_AHEAD_BYTES : PIPE_BYTES;
    this.stdin = Object.assign(new Readable({ highWaterMark, read: () => this.input.resume() }), {
      isTTY,
    });
    this.editor = new LineEditor({
      echo: (text) => this.stdout.write(text),
      onLine: (line) => this.deliver(line),
      onSignal: (status) => this.signal(status),
    });
    this.input = new Trickle({
      // An Esc that came alone would be taken for the key.
      pieceLength: (bytes) => (isTTY ? (bytes[0] === ESCAPE ? 3 : 1) : PIPE_BYTES),
      take: (piece) => {
        if (piece && isTTY && !this.isRaw) this.editor.write(piece);
        else this.deliver(piece);
        return this.stdin.readableLength < highWaterMark;
      },
    });
    channel
      .on('data', (bytes: Buffer) => this.receive(bytes))
      .on('end', () => this.input.add(null));
  }

  get frameRate(): number {
    return this.setup.frameRate.now;
  }

  onEndSignal(end: (status: number) => void): () => void {
    const { signalListeners, endStatus } = this;
    signalListeners.add(end);
    if (endStatus) queueMicrotask(() => signalListeners.has(end) && end(endStatus));
    return () => signalListeners.delete(end);
  }

  /** Tells the command to end, as a signal would. */
  signal(status: number): void {
    this.endStatus ??= status;
    for (const end of [...this.signalListeners]) end(status);
  }

  openWindow(listener: WindowListener): TerminalWindow {
    const size = (): Size => this.size;
    this.window = listener;
    return {
      get size() {
        return size();
      },
      output: this.output,
      isRemote: true,
      setRawMode: (isRaw) => {
        this.isRaw = isRaw;
        if (isRaw) this.deliver(this.editor.takeTyped());
      },
      holdOtherOutput: (isHeld) => (isHeld ? (this.held ??= '') : this.showHeld()),
      close: () => {
        this.window = undefined;
        this.showHeld();
      },
    };
  }

  resize(size: Size): void {
    const next = this.withinLimit(size);
    clearTimeout(this.resizing);
    this.resizing = setTimeout(() => {
      this.size = next;
      this.window?.onResize();
    }, RESIZE_MS);
  }

  /** Ends all reading and writing, since the client has gone or the command has ended. */
  close(): void {
    clearTimeout(this.resizing);
    this.input.stop();
    this.output.destroy(new Error('the connection has closed'));
    this.signal(SIGNAL_STATUS.SIGHUP);
    this.deliver(null);
  }

  private receive(bytes: Buffer): void {
    if (!ONLY_REPLIES.test(bytes.toString('latin1'))) this.typedAt = performance.now();
    this.input.add(bytes);
    const most = this.setup.limits.backlogBytes;
    if (this.input.backlog > most) {
      this.setup.onOverflow(`over ${formatBytes(most)} of input waits to be read`);
    }
  }

  private deliver(input: Buffer | string | null): void {
    if (!this.isInputEnded && input !== '') this.stdin.push(input);
    this.isInputEnded ||= input === null;
  }

  /** The client's terminal is in raw mode throughout, so a line break needs its carriage return. */
  private show(text: string): void {
    if (this.held === undefined) this.output.write(text.replaceAll('\n', '\r\n'));
    else this.held += text;
  }

  private showHeld(): void {
    const { held = '' } = this;
    this.held = undefined;
    if (held !== '') this.show(held);
  }

  private withinLimit({ width, height }: Size): Size {
    const { window } = this.setup.limits;
    return { width: Math.min(width, window.width), height: Math.min(height, window.height) };
  }
}
