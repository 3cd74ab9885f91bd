import { Match } from '../../src/engine/match/match';
import { beginMatch } from '../../src/play/session/new-game';
import { Viewport } from '../../src/tui/board/viewport';
import { InputRouter } from '../../src/tui/input-router';
import { appearanceOf } from '../../src/tui/paint/appearance';
import { Canvas } from '../../src/tui/paint/canvas';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { layOut } from '../../src/tui/panel/layout';
import { PlayScreen } from '../../src/tui/screens/play/play';
import { keyLabelOf } from '../../src/tui/widgets/buttons';
import { FakeClock } from './clock';
import { jobs as realJobs, rights } from './context';
import { playerIn } from './players';

/** A game on the screen without a terminal, under a clock that only moves when it is told to. */
export class Rig {
  readonly clock = new FakeClock();
  /** What the screen has asked to be opened. */
  readonly opened = [];
  readonly context;
  readonly player;
  readonly look;
  session;
  screen;
  readonly canvas;
  private readonly router;

  constructor(
    game,
    options,
    {
      seed = 'a',
      width = 80,
      height = 24,
      depth = 'true',
      hasUnicode = true,
      theme = 'dark',
      jobs = realJobs,
      ...settings
    } = {},
  ) {
    this.context = this.player = playerIn(undefined, settings, { clock: this.clock, rights, jobs });
    this.look = appearanceOf(theme, { depth, hasUnicode, isLight: false });

    this.session = beginMatch(this.context, new Match(game, options, seed));
    this.screen = new PlayScreen(this, this.session, '');
    this.canvas = new Canvas(width, height, this.look);
    this.router = new InputRouter(this.player.keymap);
    this.wait(0);
  }

  button = (action, label, run, extra) => ({
    action,
    keyLabel: keyLabelOf(this.player.keymap, action),
    label,
    run,
    ...extra,
  });
  ctrlCButton = () => this.button('quit', 'quit', () => undefined, {});
  exitButtons = () => [this.ctrlCButton()];
  open = (screen) => this.opened.push(screen);
  show = this.open;
  rings = 0;
  ring = () => this.rings++;
  redraw = () => undefined;
  holdInput = () => () => undefined;

  /** Lets time pass and draws a frame. Returns the time until the screen wants another, if it does. */
  wait(ms) {
    this.clock.advance(ms);
    const wanted = this.screen.tick?.(this.now);
    this.screen.draw(this.canvas, this.now);
    return wanted;
  }

  /** Draws frames until nothing moves, calling back after each. Returns how long that took. */
  settle(onFrame = () => undefined, step = 1000 / 60) {
    const start = this.now;
    for (
      let wanted = this.wait(0);
      wanted !== undefined;
      wanted = this.wait(Math.max(step, wanted))
    ) {
      onFrame();
    }
    onFrame();
    return this.now - start;
  }

  keys(...keys) {
    for (const key of keys) this.router.key(this.screen, { kind: 'key', key }, this.now);
    return this.wait(0);
  }

  mouse(kind, at) {
    this.router.mouse(this.screen, { kind, ...at }, () => this.canvas);
    return this.wait(0);
  }

  get now() {
    return this.clock.now;
  }

  get match() {
    return this.session.match;
  }

  get speed() {
    return this.player.speed;
  }

  get viewport() {
    return this.screen.view.board.viewport;
  }

  /** Makes a move by clicking its cells. */
  click(text) {
    const { game, state } = this.match;
    const { picked, cursor } = game.view.picking.aimAt(state, game.notation.parse(text));
    for (const cell of picked ? [picked, cursor] : [cursor]) {
      const { x, y } = symbolPoint(this.viewport.rectOf(cell));
      for (const kind of ['press', 'release']) this.mouse(kind, { x, y });
    }
  }

  /** The characters of an area, by default the whole screen. */
  text({ x, y, width, height } = this.canvas) {
    const { chars, width: across } = this.canvas;
    return Array.from({ length: height }, (_, down) =>
      chars.slice((y + down) * across + x, (y + down) * across + x + width).join(''),
    ).join('\n');
  }

  /** The words in the panel, as one line. */
  get words() {
    const { board } = this.match.state;
    const viewport = new Viewport(this.match.game.view.art.hasLaunchRow);
    viewport.waitingEdge = this.viewport.waitingEdge;
    const { panel } = layOut(this.canvas, viewport, board);
    return this.text(panel).replace(/\s+/g, ' ');
  }

  /** All that can be seen of an area. */
  picture({ x, y, width, height } = this.canvas) {
    const { chars, ink, paper, flags, width: across } = this.canvas;
    return Array.from({ length: width * height }, (_, at) => {
      const index = (y + Math.floor(at / width)) * across + x + (at % width);
      return [
        chars[index],
        chars[index] === ' ' ? '' : ink[index],
        paper[index],
        flags[index],
      ].join();
    }).join(';');
  }

  /** As a terminal emulator would tell it, for `scoreOn`. */
  get asTerminal() {
    const { chars, ink, paper, width } = this.canvas;
    const lines = this.text().split('\n');
    const y = lines.findIndex((line) => line.includes('Score'));
    const cellAt = ({ x, y }) => ({
      getChars: () => chars[y * width + x],
      getFgColor: () => ink[y * width + x],
      getBgColor: () => paper[y * width + x],
    });
    return { text: lines.join('\n'), find: () => ({ x: lines[y].indexOf('Score'), y }), cellAt };
  }
}
