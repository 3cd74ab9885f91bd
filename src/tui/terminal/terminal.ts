import { onEndSignals, SIGNAL_STATUS } from '../../play/signals';
import type { Canvas } from '../draw/canvas';
import { Display } from './display';
import { type Input, InputDecoder } from './input';

/** What the terminal tells its owner. */
export interface TerminalEvents {
  onInput(input: Input): void;
  /** The screen is blank, perhaps at a new size, and must be painted. */
  onBlank(): void;
  /** The terminal is as it was before, and the program should end with this status or error. */
  onClosed(result: number | Error): void;
}

/** Borrows the terminal and gives it back as it was, however the program stops or ends. */
export class Terminal {
  private readonly display: Display;
  private readonly decoder = new InputDecoder((input) => this.receive(input));
  private isOpen = true;

  constructor(
    private readonly events: TerminalEvents,
    usesMouse: boolean,
  ) {
    const { stdin, stdout } = process;
    // blessed's own handlers exit with 0 or leave the terminal broken; they stand back for these.
    // They stay on to the end, so that a second signal cannot cut the closing short.
    onEndSignals((status) => this.close(status));
    process.on('uncaughtException', (error) => this.close(error));
    process.on('SIGTSTP', this.suspend);
    // A closed window may end the input, or fail a write, before any SIGHUP arrives.
    const hangUp = (): void => this.close(SIGNAL_STATUS.SIGHUP);
    stdin.on('end', hangUp).on('error', hangUp);
    stdout.removeAllListeners('error').on('error', hangUp);

    stdin.setRawMode(true);
    this.display = new Display(usesMouse);
    this.display.enter();
    stdout.on('resize', () => {
      if (this.isOpen) events.onBlank();
    });
    stdin.on('data', (bytes: Buffer) => this.decoder.write(bytes)).resume();
  }

  get size(): { width: number; height: number } {
    return { width: process.stdout.columns, height: process.stdout.rows };
  }

  paint(canvas: Canvas): void {
    if (this.isOpen) this.display.paint(canvas);
  }

  close(result: number | Error): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.decoder.stop();
    process.off('SIGTSTP', this.suspend);
    // Or blessed would clear the main screen at the next resize.
    process.stdout.removeAllListeners('resize');
    this.giveBack();
    process.stdin.pause();
    this.events.onClosed(result);
  }

  /** Raw mode turns Ctrl-C and Ctrl-Z into plain bytes, so their work is done here. */
  private receive(input: Input): void {
    if (!this.isOpen) return;
    const key = input.kind === 'key' ? input.key : undefined;
    if (key === 'ctrl-c') this.close(SIGNAL_STATUS.SIGINT);
    else if (key === 'ctrl-z') this.suspend();
    else if (key === 'ctrl-l') this.repaint();
    else this.events.onInput(input);
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.giveBack();
    process.off('SIGTSTP', this.suspend);
    // The whole group stops, as it would for the key, and this call returns after "fg".
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    process.stdin.setRawMode(true);
    this.display.enter();
    // The window may have changed size meanwhile.
    process.kill(process.pid, 'SIGWINCH');
    this.events.onBlank();
  };

  private repaint(): void {
    this.display.clear();
    this.events.onBlank();
  }

  private giveBack(): void {
    this.display.leave();
    process.stdin.setRawMode(false);
  }
}
