import { StringDecoder } from 'node:string_decoder';
import { charactersOf } from '../engine/text/names';
import { dropControls } from '../engine/text/words';
import { widthOf } from '../layout/columns';
import { NO_SUSPENDING, SIGNAL_STATUS } from '../play/terminal-device';

/** As in Linux, what is typed beyond this is not taken. */
const LONGEST_LINE = 4095;
/** No character is longer, so only this much of a line's end is searched for its last one. */
const LONGEST_CHARACTER = 32;

/** Where an editor sends what it makes of the keys. */
export interface LineListener {
  echo(text: string): void;
  /** A line with its line break, or null for Ctrl-D. */
  onLine(line: string | null): void;
  onSignal(status: number): void;
}

/** What a terminal driver does for plain play at home: echo, rubbing out, and Ctrl-C and its kin. */
export class LineEditor {
  private readonly decoder = new StringDecoder('utf8');
  private line = '';
  private lastKey = '';

  constructor(private readonly listener: LineListener) {}

  write(bytes: Buffer): void {
    for (const key of this.decoder.write(bytes)) {
      if (key !== '\n' || this.lastKey !== '\r') this.press(key);
      this.lastKey = key;
    }
  }

  /** Gives up what has been typed of a line, for a screen that takes over. */
  takeTyped(): string {
    const { line } = this;
    this.line = '';
    return line;
  }

  private press(key: string): void {
    const { listener, line } = this;
    switch (key) {
      case '\r':
      case '\n':
        listener.echo('\n');
        return listener.onLine(`${this.takeTyped()}\n`);
      case '\x7f':
      case '\b':
        return this.rubOut(charactersOf(line.slice(-LONGEST_CHARACTER)).at(-1)?.length ?? 0);
      case '\x15':
        return this.rubOut(line.length);
      case '\x17':
        return this.rubOut(line.length - line.trimEnd().lastIndexOf(' ') - 1);
      case '\x03':
      case '\x1c':
        listener.echo(key === '\x03' ? '^C\n' : '^\\\n');
        return listener.onSignal(SIGNAL_STATUS[key === '\x03' ? 'SIGINT' : 'SIGQUIT']);
      case '\x04':
        return line === '' ? listener.onLine(null) : undefined;
      case '\x1a':
        return listener.echo(`\n${NO_SUSPENDING}.\n${shown(line)}`);
      default:
        if (line.length >= LONGEST_LINE) return;
        this.line += key;
        listener.echo(shown(key));
    }
  }

  private rubOut(length: number): void {
    const at = this.line.length - length;
    this.listener.echo('\b \b'.repeat(widthOf(shown(this.line.slice(at)))));
    this.line = this.line.slice(0, at);
  }
}

function shown(text: string): string {
  return dropControls(text.replaceAll('\x1b', '^[').replaceAll('\t', ' '));
}
