import { PassThrough } from 'node:stream';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import type { Canvas } from '../draw/canvas';

// blessed compiles some 180 capabilities up front, which is a tenth of the start-up. A dozen are used.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function compileOnFirstUse(info, name, value) {
  if (typeof value !== 'string' || value === '') return compile.call(this, info, name, value);
  let compiled: ReturnType<typeof compile> | undefined;
  return (parameters) =>
    (compiled ??= compile.call(this, info, name, value)).call(this, parameters);
};

/** What the player sees, drawn by blessed, which sends only the cells that have changed. */
export class Display {
  private readonly screen: Screen;

  constructor(private readonly usesMouse: boolean) {
    // Without this, borders can come out as "lqqk".
    process.env.NCURSES_NO_UTF8_ACS = '1';
    // Under tmux, blessed would run "tmux -V", and send the hover mode past tmux instead of to it.
    delete process.env.TMUX;
    this.screen = new Screen({
      // blessed gets no input: see InputDecoder.
      input: new PassThrough(),
      output: process.stdout,
      // blessed misreads modern terminfo, so it gets its own copy; Look decides the colour depth.
      terminal: require.resolve('blessed/usr/xterm-256color'),
      // Or it would print "?" under LANG=C; Look decides when to keep to ASCII.
      forceUnicode: true,
    });
  }

  /** Switches to the alternate screen, with everything to be drawn anew. */
  enter(): void {
    this.screen.enter();
    this.setMouse(true);
  }

  leave(): void {
    this.setMouse(false);
    this.screen.leave();
    this.screen.program.flush();
  }

  /** Forgets what is on the screen, so that the next paint sends all of it. */
  clear(): void {
    this.screen.realloc();
  }

  /** Writes straight into blessed's cells, which is several times faster than its boxes and tags. */
  paint(canvas: Canvas): void {
    const { lines } = this.screen;
    lines.forEach((line, y) => {
      line.forEach((cell, x) => {
        cell[0] = canvas.styles[y * canvas.width + x];
        cell[1] = canvas.chars[y * canvas.width + x];
      });
      line.dirty = true;
    });
    this.screen.draw(0, lines.length - 1);
    this.screen.program.flush();
  }

  /** SGR reports reach past column 223. Where hover is not known, drags still are. */
  private setMouse(on: boolean): void {
    if (!this.usesMouse) return;
    this.screen.program.setMouse({ vt200Mouse: on, cellMotion: on, allMotion: on, sgrMouse: on });
  }
}
