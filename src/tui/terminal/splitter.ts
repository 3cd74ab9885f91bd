/** Takes the whole tokens that a terminal's bytes are split into. */
export interface TokenListener {
  /** One character, perhaps a control. Terminals send Alt as an Esc before it. */
  onCharacter(char: string, hasAlt: boolean): void;
  /** A sequence without its Esc, or a control string without its Esc and its terminator. */
  onSequence(sequence: string, hasAlt: boolean): void;
  onPaste(text: string): void;
}

/** "late" follows an Esc that has been sent on as a key, in case the rest of a sequence still comes. */
type State = 'ground' | 'character' | 'escape' | 'late' | 'sequence' | 'string' | 'paste';

const [ESC, BEL, CTRL_C] = ['\x1b', '\x07', '\x03'];
const [PASTE_START, PASTE_END] = ['[200~', '\x1b[201~'];
/** The keys before which rxvt and PuTTY send a second Esc for Alt. Before anything else it is the Esc key. */
const KEY_SEQUENCE = /^(?:O.|\[[A-DFHa-d]|\[\d\d?[~^$])$/;
/** How an arrow or a mouse report starts. */
const ARROW_OR_MOUSE = ['A', 'B', 'C', 'D', '<'].map((byte) => `${ESC}[${byte}`);
/** In bytes. A longer sequence is read to its end and dropped, and a longer paste is cut. */
const [LONGEST_SEQUENCE, LONGEST_PASTE] = [128, 65_536];

/** How long an Esc waits to turn out to be the start of something. */
const ESCAPE_MS = 60;
/** How long the rest of a sequence is still known for one, after its Esc has gone as a key. */
const LATE_MS = 500;
/** How long to wait for the rest of what may only have been Alt with `[`, `]`, `O` or the like. */
const REST_MS = 2000;

/** Splits bytes into tokens by the grammar of ECMA-48. Where the reads end makes no difference. */
export class Splitter {
  private state: State = 'ground';
  /** The token so far, a character to a byte, since old-style mouse reports are not UTF-8. */
  private pending = '';
  private hasAlt = false;
  /** Whether an Esc came just before the Esc of this token. */
  private hasExtraEscape = false;
  /** Whether a paste has been silent for REST_MS since its last text. */
  private isStalled = false;
  /** How much of PASTE_END the last bytes have matched. */
  private matched = 0;
  private timer: NodeJS.Timeout | undefined;
  private afterNextRead: NodeJS.Immediate | undefined;

  constructor(private readonly listener: TokenListener) {}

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

  /** Forgets any unfinished token. */
  reset(): void {
    this.stopWaiting();
    this.hasExtraEscape = false;
    this.begin('ground');
  }

  private begin(state: State, pending = ''): void {
    this.state = state;
    this.pending = pending;
  }

  private wait(): void {
    this.stopWaiting();
    const { state, pending } = this;
    // With parameters it can only be a sequence, so it waits for its end however long that takes.
    if (state === 'ground' || (state === 'sequence' && pending.length > 1)) return;
    const ms = state === 'escape' ? ESCAPE_MS : state === 'late' ? LATE_MS : REST_MS;
    // If the time went in drawing, the rest may have come already: one more read is allowed for.
    this.timer = setTimeout(() => (this.afterNextRead = setImmediate(() => this.timeOut())), ms);
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    clearImmediate(this.afterNextRead);
  }

  private timeOut(): void {
    const { state, pending } = this;
    this.isStalled = state === 'paste';
    if (this.isStalled) return;
    this.begin(state === 'escape' ? 'late' : 'ground');
    this.wait();
    this.sendExtraEscape();
    if (state === 'escape' && pending === '') this.listener.onCharacter(ESC, false);
  }

  private sendExtraEscape(): void {
    if (!this.hasExtraEscape) return;
    this.hasExtraEscape = false;
    this.listener.onCharacter(ESC, false);
  }

  private ground(byte: string, hasAlt = false): void {
    this.sendExtraEscape();
    this.hasAlt = hasAlt;
    if (byte === ESC) this.begin('escape');
    else if (byte >= '\xc2' && byte <= '\xf4') this.begin('character', byte);
    else {
      this.begin('ground');
      if (byte < '\x80') this.listener.onCharacter(byte, hasAlt);
    }
  }

  private character(byte: string): void {
    if (byte < '\x80' || byte > '\xbf') return this.ground(byte);
    const bytes = (this.pending += byte);
    if (bytes.length < (bytes >= '\xf0' ? 4 : bytes >= '\xe0' ? 3 : 2)) return;
    this.begin('ground');
    const char = fromUtf8(bytes);
    if (!char.includes('\uFFFD')) this.listener.onCharacter(char, this.hasAlt);
  }

  /** A control string is still pending here if the Esc came inside one, and so may be its terminator. */
  private escape(byte: string): void {
    const { pending } = this;
    if (pending !== '' && byte === '\\') this.finish(pending);
    else if ('[O'.includes(byte)) this.begin('sequence', byte);
    else if (']P_^X'.includes(byte)) {
      this.sendExtraEscape();
      this.begin('string', byte);
    } else {
      this.ground(byte, true);
      this.hasExtraEscape = byte === ESC && pending === '';
    }
  }

  private late(byte: string): void {
    if ('[]'.includes(byte)) this.escape(byte);
    else if (byte === '\\') this.begin('ground');
    else this.ground(byte);
  }

  private sequence(byte: string): void {
    const { pending } = this;
    // Three raw bytes follow in an old-style mouse report, and a letter in a console's F1 to F5.
    if (pending.startsWith('[M') && (byte >= ' ' || byte === '\0')) {
      if (pending.length < 4) this.pending += byte;
      else this.finish(pending + byte);
    } else if (byte < ' ' || byte > '~') this.ground(byte);
    else if (pending === '[' && 'M['.includes(byte)) this.pending += byte;
    // rxvt ends a key with "$" for Shift, against the grammar.
    else if (byte >= '@' || (byte === '$' && /^\[\d\d?$/.test(pending))) {
      this.finish(pending + byte);
    } else this.append(byte, LONGEST_SEQUENCE);
  }

  private string(byte: string): void {
    if (byte === BEL) this.finish(this.pending);
    else if (byte === ESC) this.state = 'escape';
    else if (byte < ' ') this.ground(byte);
    else this.append(byte, LONGEST_SEQUENCE);
  }

  /** A paste may stall for any time. If its end was lost, Ctrl-C, an arrow or the mouse gets out of it. */
  private paste(byte: string): void {
    const bytes = PASTE_END.slice(0, this.matched) + byte;
    if (this.isStalled && (byte === CTRL_C || ARROW_OR_MOUSE.includes(bytes))) {
      this.endPaste();
      for (const each of bytes) this[this.state](each);
    } else if (byte !== PASTE_END[this.matched]) {
      this.isStalled = false;
      this.append(PASTE_END.slice(0, this.matched) + (byte === ESC ? '' : byte), LONGEST_PASTE);
      this.matched = byte === ESC ? 1 : 0;
    } else if (++this.matched === PASTE_END.length) this.endPaste();
  }

  private endPaste(): void {
    const text = fromUtf8(this.pending);
    this.isStalled = false;
    this.begin('ground');
    this.listener.onPaste(text);
  }

  private append(bytes: string, limit: number): void {
    if (this.pending.length < limit) this.pending += bytes;
  }

  private finish(sequence: string): void {
    const hasAlt = this.hasExtraEscape && KEY_SEQUENCE.test(sequence);
    if (hasAlt) this.hasExtraEscape = false;
    this.sendExtraEscape();
    this.matched = 0;
    this.isStalled = false;
    if (sequence === PASTE_START) return this.begin('paste');
    this.begin('ground');
    if (sequence.length < LONGEST_SEQUENCE) this.listener.onSequence(sequence, hasAlt);
  }
}

function fromUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}
