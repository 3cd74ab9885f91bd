import { accepted } from '../../../engine/errors';
import type { Game } from '../../../engine/match/game';
import { takeTurn, type Turn } from '../../../engine/match/turn';
import type { Example } from '../../../engine/view/teaching';
import { paintScenery } from '../../art/scenery';
import type { BoardPosition } from '../../board/board-frame';
import { BoardView } from '../../board/board-view';
import { positionOf } from '../../match-view';
import type { AnimationClock } from '../../motion/board-animation';
import type { Canvas } from '../../paint/canvas';
import { centered, type Rect } from '../../paint/geometry';

/** How long the result of the move stays before the board is set out again. */
const RESULT_MS = 1100;

/** A small board that shows a move about to be made, and can play it. */
export class ExampleCard {
  private readonly view: BoardView;
  private readonly before: BoardPosition;
  private readonly after: BoardPosition;
  private readonly turn: Turn;
  private showsResult = false;
  private lastMotion = 0;

  constructor(
    private readonly game: Game,
    readonly example: Example,
    private readonly clock: AnimationClock,
  ) {
    const { view, notation } = game;
    const { state, move } = example;
    this.view = new BoardView(view.art, clock);
    this.turn = accepted(takeTurn(game, state, move));
    this.before = positionOf(view, state, view.picking.aimAt(state, notation.parse(move)));
    // What comes next is no part of the example.
    const after = positionOf(view, this.turn.state);
    this.after = { ...after, decor: { place: after.decor?.place } };
  }

  /** Plays the move. Without motion, it changes between before and after instead. */
  play(): void {
    this.showsResult = this.clock.speed !== 'instant' || !this.showsResult;
    this.lastMotion = this.clock.now;
    this.view.animation.play(this.before, this.turn.events());
  }

  /** Lets time pass. Returns the milliseconds until it needs the next frame, if it does. */
  tick(now: number): number | undefined {
    if (!this.showsResult || this.clock.speed === 'instant') return undefined;
    if (this.view.animation.isMovingAt(now)) {
      this.lastMotion = now;
      return 0;
    }
    const wait = this.lastMotion + RESULT_MS - now;
    this.showsResult = wait > 0;
    return this.showsResult ? wait : undefined;
  }

  /** Fills an area with the game's scenery, and draws the board in it as large as fits. */
  draw(canvas: Canvas, now: number, area: Rect): void {
    const { view, before } = this;
    const { viewport } = view;
    const { art } = this.game.view;
    const frame = view.frameAt(now, this.showsResult ? this.after : before);
    // Balloons hang from a line of flags, and a column that waits stands left of the board.
    const top = art.hasLaunchRow ? 1 : 0;
    const left = before.decor?.waiting?.edge === 'left' ? 4 : 0;
    const room = {
      x: area.x + left,
      y: area.y + top,
      width: area.width - left,
      height: area.height - top,
    };
    viewport.fit(frame.board, room, canvas.look.isPainted);
    viewport.origin = centered(room, viewport.rect);
    canvas.clipped(area, () => {
      const layout = { area, board: viewport.rect, cell: viewport.cell };
      paintScenery(canvas, frame.decor.place ?? art.place, layout);
      view.draw(canvas, now, frame);
    });
  }
}
