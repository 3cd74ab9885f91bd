import { EventEmitter } from 'node:events';
import Program from 'blessed/lib/program';

/** What is used for every terminal: the sequences that all heirs of xterm know, by terminfo's names. */
const XTERM: Record<string, (...parameters: number[]) => string> = {
  smcup: () => '\x1b[?1049h',
  rmcup: () => '\x1b[?1049l',
  civis: () => '\x1b[?25l',
  cnorm: () => '\x1b[?25h',
  cup: (y, x) => (x > 0 ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${y + 1}H`),
  cuf: (count) => `\x1b[${count}C`,
  clear: () => '\x1b[m\x1b[H\x1b[2J',
  el: () => '\x1b[K',
  // The cursor is hidden, so there is no need to save and restore its place.
  sc: () => '',
  rc: () => '',
};

/**
 * blessed's Program, set to treat every terminal as an xterm. Left to itself, blessed misreads
 * today's terminfo files, runs `chcp`, and picks mouse modes that end at column 223.
 */
export class XtermProgram extends Program {
  constructor(output: EventEmitter) {
    // The input is not stdin: blessed decodes a mouse report only if it comes whole and alone.
    super({ input: new EventEmitter(), output, tput: false });
    // With this set, blessed would also send the hover mode past tmux, to the terminal around it.
    this.tmux = false;
    // Its workaround for old versions of VTE takes every drag for a hover.
    this.isVTE = false;
  }

  /** Takes the sequences above, in place of a terminfo file. */
  override setupTput(): void {
    this.tput = { ...XTERM, unicode: true, strings: { parm_right_cursor: 'cuf' } };
    this.put = {};
    for (const [name, sequence] of Object.entries(XTERM)) {
      this.put[name] = (...parameters) => this._write(sequence(...parameters));
    }
  }

  /** Asks for clicks, drags and hover, as SGR reports. */
  override enableMouse(): void {
    this.setMouse({ vt200Mouse: true, cellMotion: true, allMotion: true, sgrMouse: true }, true);
  }
}
