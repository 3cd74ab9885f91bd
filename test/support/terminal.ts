import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { balloons } from '../../src/games';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { layOut } from '../../src/tui/panel/layout';
import { Viewport } from '../../src/tui/board/viewport';
import { argsOf, BIN, envWith, tempFolder } from './process';

const KEYS = {
  ...{
    up: '\x1b[A',
    down: '\x1b[B',
    right: '\x1b[C',
    left: '\x1b[D',
    home: '\x1b[H',
    pagedown: '\x1b[6~',
  },
  ...{ enter: '\r', escape: '\x1b', backspace: '\x7f', 'ctrl-c': '\x03', 'ctrl-z': '\x1a' },
};
const PATIENCE_MS = 20_000;

const running = new Set<Pty>();
if (typeof afterEach === 'function') afterEach(() => running.forEach((pty) => pty.kill('SIGKILL')));

/** The bytes of a mouse report at a screen position, counted from 0. */
export const mouse = {
  press: ({ x, y }, button = 0) => `\x1b[<${button};${x + 1};${y + 1}M`,
  release: ({ x, y }, button = 0) => `\x1b[<${button};${x + 1};${y + 1}m`,
  click: (at, button = 0) => mouse.press(at, button) + mouse.release(at, button),
  drag: (at) => mouse.press(at, 32),
  hover: (at) => mouse.press(at, 35),
};

/** A program on a real pseudo-terminal, seen through a terminal emulator. */
export class Pty {
  readonly home;
  readonly term;
  readonly child;
  /** Every byte that the program has written. */
  raw = '';
  /** The exit status, once the program has ended and its output has been shown. */
  readonly exited: Promise<number>;
  /** How much of `raw` the emulator has taken in. */
  private shown = 0;
  /** The emulator's answers, while they are kept back. */
  private held: string[] | undefined;
  private listeners = new Set<() => void>();

  constructor(
    args,
    { cols = 80, rows = 24, env = {}, home = tempFolder(), command = [process.execPath, BIN] } = {},
  ) {
    this.home = home;
    this.term = new Terminal({ cols, rows, allowProposedApi: true });
    // The library would set TERM itself, so `env -i` sets the environment instead.
    const variables = Object.entries(envWith(env, home)).map(([name, value]) => `${name}=${value}`);
    this.child = spawn('env', ['-i', ...variables, ...command, ...argsOf(args)], {
      cols,
      rows,
      cwd: home,
    });
    running.add(this);
    this.child.onData((data) => {
      this.raw += data;
      this.term.write(data, () => {
        this.shown += data.length;
        this.listeners.forEach((listener) => listener());
      });
    });
    this.term.onData((answer) => (this.held ? this.held.push(answer) : this.child.write(answer)));
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode, signal }) => {
        running.delete(this);
        this.term.write('', () => resolve(signal ? -signal : exitCode));
      }),
    );
  }

  get lines(): string[] {
    const { active } = this.term.buffer;
    return Array.from({ length: this.term.rows }, (_, y) =>
      active.getLine(active.baseY + y).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  cellAt({ x, y }) {
    const { active } = this.term.buffer;
    return active.getLine(active.baseY + y).getCell(x);
  }

  /** Sends keys by name, or any text as it is, in one write. */
  send(...keys) {
    this.child.write(keys.map((key) => KEYS[key] ?? key).join(''));
  }

  /** Keeps the emulator's answers back, as a slow link would. Returns the way to send them. */
  holdAnswers() {
    const held = (this.held = []);
    return () => {
      this.held = undefined;
      this.child.write(held.join(''));
    };
  }

  /** Waits until the screen shows a text, matches a pattern, or passes a test. */
  waitFor(wanted) {
    const test = () => {
      if (typeof wanted === 'function') return wanted();
      return wanted instanceof RegExp ? wanted.test(this.text) : this.text.includes(wanted);
    };
    const failure = new Error();
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        failure.message = `never saw ${wanted} on:\n${this.text}`;
        reject(failure);
      }, PATIENCE_MS);
      // A frame can arrive in pieces; the marks of synchronised output stand round it.
      const check = () => {
        const isMidFrame =
          this.raw.lastIndexOf('\x1b[?2026h') > this.raw.lastIndexOf('\x1b[?2026l');
        if (isMidFrame || this.shown < this.raw.length || !test()) return;
        clearTimeout(timer);
        this.listeners.delete(check);
        resolve();
      };
      this.listeners.add(check);
      this.term.write('', check);
    });
  }

  /** Where a text stands on the screen. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`no "${text}" on:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  /** Waits for a button or any text, and clicks it. */
  async click(text) {
    await this.waitFor(text);
    this.send(mouse.click(this.find(text)));
  }

  /** Where the mark of a cell is drawn, on a board that is wholly in view. */
  pointOf(cell, board, game = balloons) {
    const viewport = new Viewport(game.view.art.hasLaunchRow);
    layOut({ width: this.term.cols, height: this.term.rows }, viewport, board);
    if (viewport.rows.after + viewport.cols.after > 0) throw new Error('the board scrolls');
    return symbolPoint(viewport.rectOf(cell));
  }

  /** The value that stands under a label of the panel. */
  field(label) {
    const y = this.lines.findLastIndex((line) => new RegExp(` ${label}( {2}|\\s*$)`).test(line));
    return y < 0
      ? undefined
      : this.lines[y + 1].slice(this.lines[y].lastIndexOf(label)).split('  ')[0].trim();
  }

  /** Waits until the panel has that value under that label. */
  waitForField(label, value) {
    return this.waitFor(() => this.field(label) === String(value));
  }

  resize(cols, rows) {
    this.term.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  kill(signal) {
    this.child.kill(signal);
  }

  /** Quits with q, and returns the exit status. */
  quit() {
    this.send('q');
    return this.exited;
  }
}
