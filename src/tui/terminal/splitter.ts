/** The whole pieces that a terminal's bytes fall into. */
export interface Pieces {
  /** One character, perhaps a control. Terminals send Alt as an Esc before it. */
  onCharacter(char: string, hasAlt: boolean): void;
  /** A sequence without its Esc, or a control string without its Esc and its terminator. */
  onSequence(sequence: string): void;
  onPaste(text: string): void;
}

type State = 'ground' | 'character' | 'escape' | 'late' | 'sequence' | 'string' | 'paste';

const [ESC, BEL] = ['\x1b', '\x07'];
const [PASTE_START, PASTE_END] = ['[200~', '\x1b[201~'];
/** In bytes. A longer sequence is read to its end and dropped, and a longer paste is cut. */
const [LONGEST_SEQUENCE, LONGEST_PASTE] = [128, 65_536];

/** How long an Esc waits to turn out to be the start of something. */
const ESCAPE_MS = 60;
/** How long the rest of a sequence is still known for one, after its Esc has gone as a key. */
const LATE_MS = 500;
/** How long to wait for the rest of what may only have been Alt with `[`, `]`, `O` or the like. */
const REST_MS = 2000;

/** Cuts bytes into pieces by the grammar of ECMA-48. Where the reads end makes no difference. */
export class Splitter {
  private state: State = 'ground';
  /** The piece so far, a character to a byte, since old-style mouse reports are not UTF-8. */
  private held = '';
  private hasAlt = false;
  /** How much of PASTE_END the last bytes have matched. */
  private matched = 0;
  private timer: NodeJS.Timeout | undefined;
  private lastChance: NodeJS.Immediate | undefined;

  constructor(private readonly pieces: Pieces) {}

  write(bytes: Buffer): void {
    const before = this.state;
    let hasBegunAnew = false;
    for (const byte of bytes.toString('latin1')) {
      this[this.state](byte);
      hasBegunAnew ||= this.state !== before;
    }
    // Keys that are typed into a control string must not keep it open.
    if (hasBegunAnew || before !== 'string') this.wait();
  }

  /** Forgets any unfinished piece. */
  reset(): void {
    this.stopWaiting();
    this.begin('ground');
  }

  private begin(state: State, held = ''): void {
    this.state = state;
    this.held = held;
  }

  private wait(): void {
    this.stopWaiting();
    const { state, held } = this;
    // With parameters it can only be a sequence, so it waits for its end however long that takes.
    if (state === 'ground' || (state === 'sequence' && held.length > 1)) return;
    const ms = state === 'escape' ? ESCAPE_MS : state === 'late' ? LATE_MS : REST_MS;
    // If the time went in drawing, the rest may have come already: one more read is allowed for.
    this.timer = setTimeout(() => (this.lastChance = setImmediate(() => this.giveUp())), ms);
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    clearImmediate(this.lastChance);
  }

  private giveUp(): void {
    const { state, held } = this;
    this.begin(state === 'escape' ? 'late' : 'ground');
    this.wait();
    if (state === 'escape' && held === '') this.pieces.onCharacter(ESC, false);
    if (state === 'paste') this.pieces.onPaste(fromUtf8(held));
  }

  private ground(byte: string, hasAlt = false): void {
    this.hasAlt = hasAlt;
    if (byte === ESC) this.begin('escape');
    else if (byte >= '\xc2' && byte <= '\xf4') this.begin('character', byte);
    else {
      this.begin('ground');
      if (byte < '\x80') this.pieces.onCharacter(byte, hasAlt);
    }
  }

  private character(byte: string): void {
    if (byte < '\x80' || byte > '\xbf') return this.ground(byte);
    const bytes = (this.held += byte);
    if (bytes.length < (bytes >= '\xf0' ? 4 : bytes >= '\xe0' ? 3 : 2)) return;
    this.begin('ground');
    const char = fromUtf8(bytes);
    if (!char.includes('\uFFFD')) this.pieces.onCharacter(char, this.hasAlt);
  }

  /** A control string is held here if the Esc came inside one, and so may be its terminator. */
  private escape(byte: string): void {
    const { held } = this;
    if (held !== '' && byte === '\\') this.finish(held);
    else if ('[O'.includes(byte)) this.begin('sequence', byte);
    else if (']P_^X'.includes(byte)) this.begin('string', byte);
    else {
      this.ground(byte, true);
      if (byte === ESC && held === '') this.pieces.onCharacter(ESC, false);
    }
  }

  private late(byte: string): void {
    if ('[]'.includes(byte)) this.escape(byte);
    else if (byte === '\\') this.begin('ground');
    else this.ground(byte);
  }

  private sequence(byte: string): void {
    const { held } = this;
    // Three raw bytes follow in an old-style mouse report, and a letter in a console's F1 to F5.
    if (held.startsWith('[M') && (byte >= ' ' || byte === '\0')) {
      if (held.length < 4) this.held += byte;
      else this.finish(held + byte);
    } else if (byte < ' ' || byte > '~') this.ground(byte);
    else if (held === '[' && 'M['.includes(byte)) this.held += byte;
    // rxvt ends a key with "$" for Shift, against the grammar.
    else if (byte >= '@' || (byte === '$' && /^\[\d\d?$/.test(held))) this.finish(held + byte);
    else this.hold(byte, LONGEST_SEQUENCE);
  }

  private string(byte: string): void {
    if (byte === BEL) this.finish(this.held);
    else if (byte === ESC) this.state = 'escape';
    else if (byte < ' ') this.ground(byte);
    else this.hold(byte, LONGEST_SEQUENCE);
  }

  private paste(byte: string): void {
    if (byte !== PASTE_END[this.matched]) {
      this.hold(PASTE_END.slice(0, this.matched) + (byte === ESC ? '' : byte), LONGEST_PASTE);
      this.matched = byte === ESC ? 1 : 0;
    } else if (++this.matched === PASTE_END.length) {
      const text = fromUtf8(this.held);
      this.begin('ground');
      this.pieces.onPaste(text);
    }
  }

  private hold(bytes: string, most: number): void {
    if (this.held.length < most) this.held += bytes;
  }

  private finish(sequence: string): void {
    this.matched = 0;
    if (sequence === PASTE_START) return this.begin('paste');
    this.begin('ground');
    if (sequence.length < LONGEST_SEQUENCE) this.pieces.onSequence(sequence);
  }
}

function fromUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}
