import { dropControls } from '../../engine/text/words';

/** A key: a character as typed, or a name such as "enter", "left" or "ctrl-c". */
export interface KeyInput {
  readonly kind: 'key';
  readonly key: string;
}

/** Something that the mouse did at a screen position, counted from 0. */
export interface MouseInput {
  readonly kind: 'press' | 'release' | 'drag' | 'hover' | 'cancel' | 'wheel-up' | 'wheel-down';
  readonly x: number;
  readonly y: number;
}

export type Input = KeyInput | MouseInput;

const ESC = '\x1b';
/** How long an Esc waits to turn out to be the start of a sequence. */
const HOLD_MS = 60;

const CONTROL_KEYS: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'ctrl-c',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x1a': 'ctrl-z',
};

const SEQUENCE_KEYS: Partial<Record<string, string>> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', M: 'enter' },
  ...{ '1~': 'home', '4~': 'end', '5~': 'pageup', '6~': 'pagedown', '7~': 'home', '8~': 'end' },
};

/** What may follow an Esc: an old-style mouse report, a console's function key, or any other. */
const SEQUENCE = /^(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|O[@-~])/;
const UNFINISHED_SEQUENCE = /^(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,64}|O)?$/;
const BROKEN_SEQUENCE = /^\[[0-?]+/;

/**
 * Turns the terminal's bytes into inputs. blessed's own reader keeps only the first mouse report
 * of a read, loses a key beside one, makes keystrokes of a report that arrives in two reads, takes
 * a drag or a right click for a click, and fires twice for Enter.
 */
export class InputDecoder {
  /** Undecoded bytes, one to a character, since old-style mouse reports are not UTF-8. */
  private pending = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly emit: (input: Input) => void) {}

  write(bytes: Buffer): void {
    this.stop();
    this.pending += bytes.toString('latin1');
    while (this.pending !== '' && this.takeOne());
    // A longer fragment can only be part of a sequence, so it waits for the rest however long.
    if (this.pending.startsWith(ESC) && this.pending.length <= 2) {
      this.timer = setTimeout(() => {
        const wasEscape = this.pending === ESC;
        this.pending = '';
        if (wasEscape) this.emit({ kind: 'key', key: 'escape' });
      }, HOLD_MS);
    }
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Decodes the first input; false if more bytes are needed for that. */
  private takeOne(): boolean {
    const taken = this.pending.startsWith(ESC)
      ? readSequence(this.pending)
      : readCharacter(this.pending);
    if (!taken) return false;
    this.pending = this.pending.slice(taken.length);
    if (taken.input) this.emit(taken.input);
    return true;
  }
}

interface Taken {
  readonly length: number;
  readonly input?: Input;
}

function keyInput(key: string | undefined): Input | undefined {
  return key === undefined ? undefined : { kind: 'key', key };
}

function readCharacter(bytes: string): Taken | undefined {
  const lead = bytes.charCodeAt(0);
  const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
  const head = bytes.slice(0, length);
  if (!/^[^][\x80-\xbf]*$/.test(head)) return { length: 1 };
  if (head.length < length) return undefined;
  const char = Buffer.from(head, 'latin1').toString();
  if (bytes.startsWith('\r\n')) return { length: 2, input: keyInput('enter') };
  return {
    length,
    input: keyInput(dropControls(char) === '' || char === '\uFFFD' ? CONTROL_KEYS[char] : char),
  };
}

function readSequence(bytes: string): Taken | undefined {
  const tail = bytes.slice(1);
  const sequence = SEQUENCE.exec(tail)?.[0];
  if (sequence) return { length: 1 + sequence.length, input: decodeSequence(sequence) };
  if (UNFINISHED_SEQUENCE.test(tail)) return undefined;
  const broken = BROKEN_SEQUENCE.exec(tail)?.[0];
  return broken ? { length: 1 + broken.length } : { length: 1, input: keyInput('escape') };
}

function decodeSequence(sequence: string): Input | undefined {
  const sgr = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (sgr) return mouseInput(Number(sgr[1]), Number(sgr[2]), Number(sgr[3]), sgr[4] === 'm');
  if (sequence.startsWith('[M')) {
    const [button, x, y] = [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32);
    return button === 3 ? mouseInput(0, x, y, true) : mouseInput(button, x, y, false);
  }
  return keyInput(SEQUENCE_KEYS[sequence.slice(1).replace(/^1;\d+/, '')]);
}

const MODIFIER_BITS = 4 | 8 | 16;

const BUTTONS: Partial<Record<number, MouseInput['kind']>> = {
  0: 'press',
  2: 'cancel',
  32: 'drag',
  35: 'hover',
  64: 'wheel-up',
  65: 'wheel-down',
};

function mouseInput(code: number, x: number, y: number, isRelease: boolean): Input | undefined {
  const pressed = BUTTONS[code & ~MODIFIER_BITS];
  const kind = isRelease ? (pressed === 'press' ? 'release' : undefined) : pressed;
  return kind && { kind, x: x - 1, y: y - 1 };
}
