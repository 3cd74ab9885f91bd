import type { Readable } from 'node:stream';
import { InputError } from '../engine/errors';
import type { Context } from '../play/context';
import { formatBytes } from '../play/format-bytes';
import { StreamDecoder } from '../store/encoding';
import { waitForOutput } from './output';

const MAX_LINE = 1024 * 1024;

/** Reads standard input line by line. The terminal does the editing, so no cursor is moved. */
export class LineReader {
  private readonly decoder = new StreamDecoder();
  private lines: string[] = [];
  private rest = '';
  private readonly closing = new AbortController();

  constructor(private readonly context: Context) {}

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** The next line, trimmed; undefined at the end of the input. */
  async next(): Promise<string | undefined> {
    await waitForOutput(this.context);
    while (this.lines.length === 0) {
      const chunk = await readChunk(this.context.terminal.stdin, this.closing.signal);
      if (!chunk && this.rest === '') return undefined;
      const text = this.rest + (chunk ? this.decoder.write(chunk) : '\n');
      this.lines = text.split('\n').reverse();
      this.rest = this.lines.shift() ?? '';
      const most = this.context.mostInputBytes ?? MAX_LINE;
      if (this.rest.length > most) {
        throw new InputError(`a line of input is over the limit of ${formatBytes(most)}`);
      }
    }
    return this.lines.pop()?.trim();
  }

  /** Lets go of the input, as if it had ended. */
  close(): void {
    this.closing.abort();
  }
}

/** Standard input is left paused between reads, so that the screen can take it over. */
function readChunk(stdin: Readable, closed: AbortSignal): Promise<Buffer | undefined> {
  if (closed.aborted || stdin.readableEnded || stdin.destroyed) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const done = (chunk?: unknown): void => {
      closed.removeEventListener('abort', done);
      stdin.off('data', done).off('end', done).off('error', done).pause();
      resolve(Buffer.isBuffer(chunk) ? chunk : undefined);
    };
    closed.addEventListener('abort', done);
    stdin.on('data', done).on('end', done).on('error', done).resume();
  });
}
