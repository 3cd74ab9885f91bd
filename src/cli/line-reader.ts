import { InputError } from '../engine/errors';
import { StreamDecoder } from '../store/encoding';
import { waitForOutput } from './output';

const MAX_LINE = 1024 * 1024;

/** Reads standard input line by line. The terminal does the editing, so no cursor is moved. */
export class LineReader {
  private readonly decoder = new StreamDecoder();
  private lines: string[] = [];
  private rest = '';

  /** The next line, trimmed; undefined at the end of the input. */
  async next(): Promise<string | undefined> {
    await waitForOutput();
    while (this.lines.length === 0) {
      const chunk = await readChunk();
      if (!chunk && this.rest === '') return undefined;
      const text = this.rest + (chunk ? this.decoder.write(chunk) : '\n');
      this.lines = text.split('\n').reverse();
      this.rest = this.lines.shift() ?? '';
      if (this.rest.length > MAX_LINE) {
        throw new InputError('a line of input is over the limit of 1 MiB');
      }
    }
    return this.lines.pop()?.trim();
  }
}

/** Standard input is left paused between reads, so that the screen can take it over. */
function readChunk(): Promise<Buffer | undefined> {
  const { stdin } = process;
  if (stdin.readableEnded || stdin.destroyed) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const done = (chunk?: Buffer | Error): void => {
      stdin.off('data', done).off('end', done).off('error', done).pause();
      resolve(chunk instanceof Error ? undefined : chunk);
    };
    stdin.on('data', done).on('end', done).on('error', done).resume();
  });
}
