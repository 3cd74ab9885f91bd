import { readFileSync } from 'node:fs';
import { decodeText } from '../store/encoding';
import { causeOf } from '../store/files';
import { idOf, publicKeyOf } from './keys';

/** Options that narrow down when a key counts. To ignore one would let in more than was meant. */
const NARROWING =
  /(?:^|,)(from|expiry-time|command|cert-authority|principals|verify-required)(?:[=,]|$)/i;

/** The keys of a file in the form of `authorized_keys`. It is read again at each question. */
export class AllowList {
  /** The text that was last read, or why it could not be. */
  private seen: string | undefined;
  private ids = new Set<string>();

  constructor(
    readonly path: string,
    private readonly log: (line: string) => void,
  ) {}

  /** The ids of the keys. Whenever the file has changed, its problems are logged. */
  read(): ReadonlySet<string> {
    const { path, log } = this;
    try {
      const text = decodeText(readFileSync(path));
      if (text !== this.seen) this.ids = idsIn(text, (problem) => log(`${path}: ${problem}`));
      this.seen = text;
    } catch (error) {
      const problem = `cannot read ${path} (${causeOf(error)}), so nobody is let in`;
      if (problem !== this.seen) log(problem);
      [this.seen, this.ids] = [problem, new Set()];
    }
    return this.ids;
  }
}

function idsIn(text: string, report: (problem: string) => void): Set<string> {
  const ids = new Set<string>();
  text.split(/\r\n?|\n/).forEach((line, index) => {
    // Files that were joined bring their byte-order marks along, which `trim` takes off.
    if (/^(?:#|$)/.test(line.trim())) return;
    const { id, problem = '' } = keyIn(line.trim());
    if (id) ids.add(id);
    else report(`line ${index + 1} is not used: ${problem}`);
  });
  if (ids.size === 0) report('it lists no key, so nobody is let in');
  return ids;
}

/** A line is options if any, a type, the key, and a comment if any. */
function keyIn(line: string): { id?: string; problem?: string } {
  if (line.includes('PRIVATE KEY')) {
    return { problem: 'it begins or ends a private key; list the .pub file' };
  }
  // What an option has in quotes may hold spaces, and even look like a key.
  const words = line.replace(/="(?:\\"|[^"\\]|\\(?!"))*"/g, '=').split(/\s+/);
  const at = words.findIndex((word) => /^(?:ssh|ecdsa|sk)-/.test(word));
  if (at < 0 || at > 1) {
    return { problem: 'it does not begin with a public key, as a .pub file does' };
  }
  const option = at === 1 ? NARROWING.exec(words[0])?.[1] : undefined;
  if (option) return { problem: `its option ${option} cannot be obeyed here` };
  const key = publicKeyOf(words[at], words.at(at + 1) ?? '');
  return key
    ? { id: idOf(key) }
    : { problem: 'its key is cut short, or is not of the type ed25519, ecdsa or rsa' };
}
