import { type Cell, cellsWhere, countPieces, GAP, isColor } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import type { Aim } from '../../engine/picking/picking';
import type { Field, Preview } from '../../engine/view/view';
import { paintScenery } from '../art/places';
import { BoardAnimation } from '../motion/board-animation';
import { drawConfetti } from '../motion/particles';
import type { AnimationFrame } from '../motion/timeline';
import type { Canvas } from '../paint/canvas';
import { centerOf } from '../paint/geometry';
import type { Note } from '../widgets/stack';
import { drawScrollSigns } from '../board/aim';
import { drawBoard, hasRoomAt } from '../board/cells';
import { drawBurst, drawLabel } from '../board/bursts';
import { type ResultCard, drawCard } from './result-card';
import { drawWinBanner } from './win-banner';
import { layOut } from './layout';
import { drawPanel, type Panel } from './panel';
import type { Scene } from '../board/scene';
import { Viewport } from '../board/viewport';

/** What a screen adds to the match itself. */
export interface Overlay extends Pick<
  Panel,
  'subtitle' | 'best' | 'prospect' | 'lesson' | 'buttons'
> {
  readonly aim?: Aim;
  /** Shown after the game's own. */
  readonly fields: readonly Field[];
  /** Takes the place of the preview's words. */
  readonly message?: Note;
  /** What to say when there is neither. */
  readonly story: string;
  readonly card?: ResultCard;
}

/** Rows to keep in view around the place where a balloon stops, and around a cursor moved by keys. */
const MARGIN = 3;

/** Shows a match in its place, with its turns in motion, for playing and for watching alike. */
export class Stage {
  readonly viewport = new Viewport();
  readonly motion: BoardAnimation;
  /** The cells to keep in view around the cursor; none while the player has scrolled away. */
  private margin: number | undefined = MARGIN;
  private last: { state: GameState; aim: Aim; preview: Preview } | undefined;

  constructor(private readonly match: Match) {
    this.motion = new BoardAnimation(match);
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

  draw(canvas: Canvas, now: number, overlay: Overlay): void {
    const { viewport, motion } = this;
    const moment = motion.momentAt(now);
    const scene = this.sceneOf(now, moment, overlay.aim);
    const layout = layOut(canvas, viewport, scene.board, scene.art, overlay.card !== undefined);
    this.keepInView(scene, moment);
    this.drawScene(canvas, now, scene, moment?.event.caption);

    const confetti = motion.confettiAt(now);
    if (confetti !== undefined) drawConfetti(canvas, canvas, confetti);
    const { card } = overlay;
    const room = { x: 0, y: 0, width: layout.panel.x, height: canvas.height };
    if (card && layout.isBeside && countPieces(scene.board) === 0) {
      drawWinBanner(canvas, viewport.rect, room, card);
    }
    if (card) return drawCard(canvas, layout, card);

    const { view, title } = this.match.game;
    const shown = motion.stateAt(now);
    const fields = [...view.fields(shown), ...overlay.fields, ...this.unseenWaiting(scene)];
    drawPanel(canvas, layout, {
      title,
      art: view.art,
      score: shown.score,
      ...overlay,
      fields: fields.filter(({ value }) => typeof value !== 'object' || value.length > 0),
      message: overlay.message ?? { text: moment ? '' : scene.preview?.text || overlay.story },
    });
  }

  private drawScene(canvas: Canvas, now: number, scene: Scene, caption: string | undefined): void {
    const { viewport, motion } = this;
    const { rect, cell } = viewport;
    const place = scene.decor.place ?? scene.art.place;
    const gaps = cellsWhere(scene.board, (piece) => piece === GAP)
      .filter((at) => viewport.shows(at))
      .map((at) => viewport.rectOf(at));
    const site = { board: rect, cell, gaps };
    canvas.begin(JSON.stringify([place, site]), (backdrop) =>
      paintScenery(backdrop, place, { ...site, area: backdrop }),
    );
    drawBoard(canvas, viewport, scene);
    drawScrollSigns(canvas, viewport, (by) => this.scrollBy(by));
    for (const burst of motion.burstsAt(now)) drawBurst(canvas, viewport, burst, scene.art);
    const { accent, background } = canvas.look.palette;
    if (caption) {
      drawLabel(canvas, rect, { x: centerOf(rect).x, y: Math.max(0, rect.y - 1) }, caption, {
        ink: background,
        paper: accent,
      });
    }
  }

  private sceneOf(now: number, moment: AnimationFrame | undefined, aim: Aim | undefined): Scene {
    const { game, state } = this.match;
    const { art } = game.view;
    const decor = this.motion.decorAt(moment);
    const { shake, hop } = moment ? { shake: 0, hop: 0 } : this.motion.fidgetAt(now);
    const { board, moving } = moment ?? { board: state.board, moving: [] };
    const aimed = aim && state.status === 'playing' ? this.previewAt(aim) : undefined;
    // While pieces move, the aim shows only the piece that is next in hand, once the last has left.
    const isClear = moving.every(({ row }) => row < state.board.length - 2.5);
    const preview = moment ? { text: '', held: isClear ? aimed?.held : undefined } : aimed;
    return {
      art,
      board,
      moving,
      decor,
      shake,
      hop,
      preview,
      aim: aimed && !moment ? aim : undefined,
    };
  }

  private previewAt(aim: Aim): Preview {
    const { game, state } = this.match;
    if (this.last?.state !== state || this.last.aim !== aim) {
      this.last = { state, aim, preview: game.view.preview(state, aim.cursor, aim.picked) };
    }
    return this.last.preview;
  }

  /** What waits at an edge goes into the panel when the window ends there. */
  private unseenWaiting({ decor: { waiting } }: Scene): Field[] {
    if (!waiting || hasRoomAt(this.viewport, waiting.edge)) return [];
    return [
      { label: waiting.edge === 'top' ? 'Coming row' : 'Next column', value: waiting.pieces },
    ];
  }

  private keepInView({ board, aim, preview }: Scene, moment: AnimationFrame | undefined): void {
    if (this.margin === undefined) return;
    const traveller = moment?.moving.length === 1 ? moment.moving[0] : undefined;
    // With no aim the game has ended, and what is left of the board matters most.
    const focus = moment
      ? traveller
      : (preview?.landing ?? aim?.cursor ?? cellsWhere(board, isColor).at(-1));
    if (!focus) return;
    this.viewport.rows.reveal(
      Math.round(focus.row),
      (preview?.landing ?? traveller) ? MARGIN : this.margin,
    );
    this.viewport.cols.reveal(Math.round(focus.col), this.margin);
  }
}
