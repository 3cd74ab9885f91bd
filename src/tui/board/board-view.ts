import { type Cell, cellsWhere, GAP, isColor } from '../../engine/board/board';
import type { Art } from '../../engine/view/art';
import { paintScenery } from '../art/scenery';
import { type AnimationClock, BoardAnimation } from '../motion/board-animation';
import type { AnimationFrame } from '../motion/timeline';
import type { Canvas } from '../paint/canvas';
import { centerOf } from '../paint/geometry';
import { drawScrollSigns } from './aim';
import type { BoardFrame, BoardPosition } from './board-frame';
import { drawBurst, drawLabel } from './bursts';
import { drawCells } from './cells';
import { Viewport } from './viewport';

/** Rows to keep in view around the place where a balloon stops, and around a cursor moved by keys. */
const MARGIN = 3;
/** The next balloon is shown once the last one has risen this many rows. */
const LAUNCH_CLEARANCE = 1.5;

/**
 * Draws a board in any rectangle, with its turns in motion. It knows no rules and no match. For each
 * frame, a screen calls `frameAt`, gives the viewport its place, and calls `draw`.
 */
export class BoardView {
  readonly viewport: Viewport;
  readonly animation: BoardAnimation;
  /** The cells to keep in view around the cursor; undefined while the player has scrolled away. */
  private margin: number | undefined = MARGIN;

  constructor(
    private readonly art: Art,
    clock: AnimationClock,
  ) {
    this.viewport = new Viewport(art.hasLaunchRow);
    this.animation = new BoardAnimation(clock);
  }

  /** Scrolls with the cursor again. Under the mouse, the board must not slide away. */
  follow(by: 'keys' | 'mouse'): void {
    this.margin = by === 'keys' ? MARGIN : 0;
  }

  /** Scrolls by some rows and columns, and stays there until the cursor moves. */
  scrollBy({ row, col }: Cell): void {
    this.viewport.rows.scroll(row);
    this.viewport.cols.scroll(col);
    this.margin = undefined;
  }

  /** What to draw at some time: the position, or the turn that is still on its way there. */
  frameAt(now: number, position: BoardPosition): BoardFrame {
    const { art, animation } = this;
    const { board, decor = {}, aim, preview } = position;
    this.viewport.waitingEdge = decor.waiting?.edge;
    const turn = animation.frameAt(now);
    if (turn) return this.frameDuring(turn, position);
    const [shake, hop] = [animation.shakeAt(now), animation.hopAt(now)];
    return { art, board, decor, aim, preview, moving: [], shake, hop };
  }

  /** Begins a frame of the whole window with the scenery that suits this board. */
  drawScenery(canvas: Canvas, frame: BoardFrame): void {
    const { viewport } = this;
    const name = frame.decor.place ?? this.art.place;
    this.keepInView(frame);
    const gaps = cellsWhere(frame.board, (piece) => piece === GAP)
      .filter((cell) => viewport.shows(cell))
      .map((cell) => viewport.rectOf(cell));
    const layout = { board: viewport.rect, cell: viewport.cell, gaps };
    canvas.begin(JSON.stringify([name, layout]), (backdrop) =>
      paintScenery(backdrop, name, { ...layout, area: backdrop }),
    );
  }

  /** Draws the board where its viewport is, on top of whatever is there. */
  draw(canvas: Canvas, now: number, frame: BoardFrame): void {
    const { viewport, animation } = this;
    const { rect } = viewport;
    this.keepInView(frame);
    drawCells(canvas, viewport, frame);
    drawScrollSigns(canvas, viewport, (by) => this.scrollBy(by));
    for (const burst of animation.burstsAt(now)) drawBurst(canvas, viewport, burst, this.art);
    if (frame.event?.caption) {
      const { accent, background } = canvas.look.palette;
      const at = { x: centerOf(rect).x, y: Math.max(0, rect.y - 1) };
      drawLabel(canvas, rect, at, frame.event.caption, { ink: background, paper: accent });
    }
  }

  private frameDuring(turn: AnimationFrame, after: BoardPosition): BoardFrame {
    const { board, moving, event } = turn;
    // What was coming stays in view until it has come.
    const { decor = {} } = (event.kind !== 'deal' && this.animation.before) || after;
    const isLaunchClear = moving.every(({ row }) => row < board.length - 1 - LAUNCH_CLEARANCE);
    return {
      art: this.art,
      board,
      moving,
      event,
      decor: turn.hasLanded ? { ...decor, coming: [] } : decor,
      preview: { text: '', held: isLaunchClear ? after.preview?.held : undefined },
      shake: 0,
      hop: 0,
    };
  }

  private keepInView({ board, aim, preview, moving, event }: BoardFrame): void {
    if (this.margin === undefined) return;
    const traveller = moving.length === 1 ? moving[0] : undefined;
    // With no aim the game has ended, and what is left of the board matters most.
    const focus = event
      ? traveller
      : (preview?.landing ?? aim?.cursor ?? cellsWhere(board, isColor).at(-1));
    if (!focus) return;
    const rowMargin = (preview?.landing ?? traveller) ? MARGIN : this.margin;
    this.viewport.rows.reveal(Math.round(focus.row), rowMargin);
    this.viewport.cols.reveal(Math.round(focus.col), this.margin);
  }
}
