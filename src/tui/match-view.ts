import { type Cell, cellsWhere, countPieces, isColor } from '../engine/board/board';
import { totalPoints } from '../engine/board/pops';
import type { Frame } from '../engine/match/frames';
import type { Match } from '../engine/match/match';
import { plural } from '../engine/text/words';
import type { Field } from '../engine/view/view';
import { headlineOf } from '../play/results';
import type { Speed } from '../store/preferences';
import { drawCelebration, drawPoints, drawRibbon } from './draw/banners';
import { drawBoard } from './draw/board';
import type { Canvas } from './draw/canvas';
import type { BoardScene } from './draw/faces';
import { layOut } from './draw/layout';
import type { Note, Panel } from './draw/panel';
import { Viewport } from './draw/viewport';
import { Ticker } from './ticker';

/** What a screen adds to the match itself. */
export interface Overlay
  extends Pick<BoardScene, 'cursor' | 'picked' | 'tip'>, Omit<Panel, 'title' | 'hasEnded'> {
  /** Takes the place of the preview's words. */
  readonly message?: Note;
  /** What to say when there is neither. */
  readonly story: string;
}

/** Rows to keep in view around the place where a balloon stops, and around a cursor moved by keys. */
const MARGIN = 3;

/** Shows a match and animates its moves, for playing and for watching alike. */
export class MatchView {
  readonly viewport = new Viewport();
  readonly ticker: Ticker;
  /** The cells to keep in view around the cursor; none while the player has scrolled away. */
  private margin: number | undefined = MARGIN;

  constructor(
    private readonly match: Match,
    onTick: () => void,
  ) {
    this.ticker = new Ticker((ms, callback) => {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    }, onTick);
  }

  animate(frames: readonly Frame[], speed: Speed): void {
    this.margin ??= 0;
    this.ticker.play(frames, speed);
  }

  /** Scrolls with the cursor again. Under the mouse, the board must not slide away. */
  follow(by: 'keys' | 'mouse'): void {
    this.margin = by === 'keys' ? MARGIN : 0;
  }

  /** Scrolls by some rows and columns, and stays there until the cursor or a piece moves. */
  scrollBy({ row, col }: Cell): void {
    this.viewport.rows.scroll(row);
    this.viewport.cols.scroll(col);
    this.margin = undefined;
  }

  /** The headline and the details of an ending, once its animation is over. */
  endingNotes(): Note[] {
    const { game, state } = this.match;
    if (state.status === 'playing' || this.ticker.frame) return [];
    const headline: Note = {
      text: headlineOf(state),
      tone: state.status.endsWith('won') ? 'good' : 'accent',
    };
    return [headline, ...game.view.ending(state).map((text) => ({ text }))];
  }

  draw(canvas: Canvas, overlay: Overlay): void {
    const { game, state } = this.match;
    const { viewport } = this;
    const scene = this.sceneOf(overlay);
    const headline = this.endingNotes().at(0);
    const panel = {
      ...overlay,
      title: game.title,
      hasEnded: headline !== undefined,
      fields: [...overlay.fields, ...this.fields()],
    };
    const message = overlay.message ?? {
      text: scene.preview?.text || (this.ticker.frame ? '' : overlay.story),
    };
    layOut(canvas, viewport, scene.board, game.view.art.place === 'sky', { panel, message });
    this.keepInView(scene);
    drawBoard(canvas, viewport, scene, (by) => this.scrollBy(by));

    const { frame } = this.ticker;
    if (frame) drawPoints(canvas, viewport, frame);
    if (frame?.caption) drawRibbon(canvas, viewport, { text: frame.caption, tone: 'accent' });
    if (headline && countPieces(state.board) > 0) drawRibbon(canvas, viewport, headline);
    else if (headline) {
      drawCelebration(canvas, viewport, [headline.text, plural(state.score, 'point')]);
    }
  }

  private sceneOf({ cursor, picked, tip }: Overlay): BoardScene {
    const {
      game: { view },
      state,
    } = this.match;
    const { frame } = this.ticker;
    const decor = view.decor?.(state);
    if (frame) {
      const cursorShown = state.status === 'playing' ? cursor : undefined;
      return {
        view,
        ...frame,
        decor: { ...decor, coming: decor?.coming && [] },
        cursor: cursorShown,
      };
    }
    if (!cursor || state.status !== 'playing') return { view, board: state.board, decor };
    const preview = view.preview(state, cursor, picked);
    return { view, board: state.board, decor, cursor, picked, tip, preview };
  }

  /** The score rises with the pops that are shown, although the move has already been made. */
  private fields(): Field[] {
    const { game, state, before } = this.match;
    const { frame, pointsToCome } = this.ticker;
    const shown = frame && {
      ...state,
      board: frame.board.map((row) => row.map(Math.abs)),
      score: before.score + totalPoints(state.pops) - pointsToCome,
      levelScore: (state.levelScore ?? 0) - pointsToCome,
    };
    const { lastPop } = pointsToCome > 0 ? before : this.match;
    return [
      { label: 'Score', value: (shown ?? state).score },
      ...game.view.fields(shown ?? state),
      { label: 'Last pop', value: lastPop ? `${lastPop.count} for ${lastPop.points}` : 'none yet' },
    ];
  }

  private keepInView({ view, board, cursor, preview }: BoardScene): void {
    const { frame } = this.ticker;
    const { rows, cols } = this.viewport;
    if (this.margin === undefined) return;
    const aimsByColumn = view.art.place === 'sky';
    const aim = aimsByColumn ? (preview?.landing ?? cursor) : cursor;
    // With no cursor the game has ended, and what is left of the board matters most.
    const focus: Cell | undefined = frame
      ? frame.focus
      : (aim ?? cellsWhere(board, isColor).at(-1));
    if (!focus) return;
    rows.reveal(focus.row, aimsByColumn ? MARGIN : this.margin);
    cols.reveal(focus.col, this.margin);
  }
}
