import { InputError } from '../engine/errors';
import { type Context, requireRight } from '../play/context';
import { formatBytes } from '../play/format-bytes';
import { decodeText } from '../store/encoding';
import { causeOf } from '../store/files';
import { printError } from './output';

const MOST_BYTES = 4 * 1024 * 1024;

/** Reads a file, or standard input for `-`, and parses it. Any refusal names the file. */
export async function parseFile<T>(
  context: Context,
  file: string,
  parse: (text: string) => T | Promise<T>,
): Promise<T> {
  const files = file === '-' ? undefined : requireRight(context, 'files');
  const open = (): AsyncIterable<Buffer> => files?.stream(file) ?? context.terminal.stdin;
  try {
    return await parse(
      checkedText(decodeText(await readBytes(open, context.mostInputBytes ?? MOST_BYTES))),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${nameOf(file)}: ${error.message}`);
  }
}

/** The text, unless it has zero bytes, which no message could show. */
function checkedText(text: string): string {
  if (!text.includes('\0')) return text;
  throw new InputError('it has zero bytes; save it as UTF-8, or as UTF-16 with a byte-order mark');
}

/** Says on standard error what had to be guessed in reading a file. */
export function printGuesses(context: Context, file: string, notes: readonly string[]): void {
  for (const note of notes) printError(context, `${nameOf(file)}: ${note}`);
}

/** A file as a message names it. */
export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** The size is checked while reading, since a device or a pipe may never end. */
async function readBytes(open: () => AsyncIterable<Buffer>, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of open()) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    throw new InputError(`cannot read it (${causeOf(error)}); check the path`);
  }
  if (size > most) throw new InputError(`it is larger than the limit of ${formatBytes(most)}`);
  return Buffer.concat(chunks);
}
