import type { TurnEvent } from '../../../../engine/board/events';
import type { Seat } from '../../../../engine/match/versus';
import type { Aim } from '../../../../engine/picking/picking';
import { decorOf, type DuelPreview, previewMove } from '../../../../games/duel/preview';
import type { DuelState } from '../../../../games/duel/state';
import { view } from '../../../../games/duel/view';
import { NEXT_BALLOON_MS } from '../../../../play/table/round-clock';
import type { BoardPosition } from '../../../board/board-frame';
import { BoardView } from '../../../board/board-view';
import { drawLabel } from '../../../board/bursts';
import type { AnimationClock } from '../../../motion/board-animation';
import type { Canvas } from '../../../paint/canvas';
import { centerOf } from '../../../paint/geometry';
import { drawBar } from '../../../widgets/bar';

/** A held balloon trembles, and shows its seconds, for this long before it goes by itself. */
export const WARNING_MS = 3000;

/** What whoever plays a sky is doing with the balloon in hand. */
export interface Aiming {
  readonly aim?: Aim;
  /** Whether the sky shows what a release would do, as it does for a person at this keyboard. */
  readonly hasPreview?: boolean;
  /** The milliseconds until the balloon goes by itself, in a live duel. */
  readonly holdMs?: number;
  /** The milliseconds until the next balloon is ready, and the column of a press that waits for it. */
  readonly readyMs?: number;
  readonly early?: number;
}

/** One player's sky, with its balloons in motion. */
export class SkyView {
  readonly board: BoardView;
  /** Waves that the other player set off while this sky was still moving. */
  private waves: { before: BoardPosition; events: readonly TurnEvent[] }[] = [];
  private cached: { state: DuelState; col: number; preview: DuelPreview } | undefined;

  constructor(
    private readonly side: Seat,
    private readonly clock: AnimationClock,
  ) {
    this.board = new BoardView(view.art, clock);
  }

  /** Whether its balloons stand still, although shreds may be falling. */
  get isAtRest(): boolean {
    return this.waves.length === 0 && this.board.animation.isAtRest(this.clock.now);
  }

  /** Shows this sky's part of a move. Its own release starts at once; a wave waits its turn. */
  show(before: DuelState, events: readonly TurnEvent[], isOwn: boolean): void {
    const position = { board: before.skies[this.side].board, decor: decorOf(before, this.side) };
    if (isOwn) {
      this.waves = [];
      this.board.animation.play(position, events.map(withoutPoints));
    } else if (events.length > 0) this.waves.push({ before: position, events });
  }

  /** Ends all motion at once. */
  stop(): void {
    this.waves = [];
    this.board.animation.stop();
  }

  /** Starts the next wave if it can; true while anything moves. */
  tick(): boolean {
    const { animation } = this.board;
    const { now } = this.clock;
    while (this.waves.length > 0 && animation.isAtRest(now)) {
      const [{ before, events }] = this.waves.splice(0, 1);
      animation.play(before, events);
    }
    return animation.isMovingAt(now);
  }

  /** What a release in a column would do. */
  previewAt(state: DuelState, col: number): DuelPreview {
    if (this.cached?.state !== state || this.cached.col !== col) {
      this.cached = { state, col, preview: previewMove(state, { side: this.side, col }) };
    }
    return this.cached.preview;
  }

  draw(
    canvas: Canvas,
    state: DuelState,
    { aim, hasPreview, holdMs = Infinity, readyMs = 0, early }: Aiming,
  ): void {
    const { now, speed } = this.clock;
    const full = aim && !state.winner ? this.previewAt(state, aim.cursor.col) : undefined;
    const held = full?.held && readyMs > 0 ? { ...full.held, state: 'ghost' as const } : full?.held;
    const preview =
      full && (hasPreview ? { ...full, held, points: 0 } : { text: '', held, path: full.path });
    const { board } = state.skies[this.side];
    const frame = this.board.frameAt(now, {
      board,
      decor: decorOf(state, this.side),
      aim,
      preview,
    });
    const isLate = holdMs < WARNING_MS;
    const shake = 0.22 * (1 - holdMs / WARNING_MS) * Math.sin(holdMs / 22);
    this.board.draw(canvas, now, isLate && speed !== 'instant' ? { ...frame, shake } : frame);
    if (aim && full && readyMs > 0) this.drawWait(canvas, aim, readyMs, early);
    if (!aim || !full || frame.event) return;
    if (hasPreview) this.drawSendCount(canvas, full);
    if (isLate) this.drawSeconds(canvas, aim, Math.ceil(holdMs / 1000));
  }

  /** Tags the place where the balloon would stop with what it would send. */
  private drawSendCount(canvas: Canvas, { landing, canceled, sent }: DuelPreview): void {
    const { viewport } = this.board;
    if (!landing || canceled + sent === 0) return;
    const { background, text } = canvas.look.palette;
    const cell = viewport.rectOf(landing);
    const at = { x: centerOf(cell).x, y: cell.y + Math.max(1, cell.height - 1) };
    const label = this.side === 'a' ? `${canceled + sent} →` : `← ${canceled + sent}`;
    drawLabel(canvas, viewport.rect, at, label, { ink: background, paper: text });
  }

  /** A bar under the balloon in hand, which is full when that is ready. At instant speed it stands still. */
  private drawWait(canvas: Canvas, { cursor }: Aim, readyMs: number, early?: number): void {
    const { viewport } = this.board;
    const { background, accent } = canvas.look.palette;
    const { x, y, width, height } = viewport.rectOf(cursor);
    const line = Math.ceil(y + height) - 1;
    const share = this.clock.speed === 'instant' ? 0 : 1 - readyMs / NEXT_BALLOON_MS;
    drawBar(canvas, { x, y: line, width, height: 1 }, share);
    if (early === undefined) return;
    const at = { x: centerOf(viewport.rectOf({ ...cursor, col: early })).x, y: line - 1 };
    drawLabel(canvas, viewport.rect, at, '↑', { ink: background, paper: accent });
  }

  private drawSeconds(canvas: Canvas, { cursor }: Aim, seconds: number): void {
    const { viewport } = this.board;
    const { background, bad } = canvas.look.palette;
    const cell = viewport.rectOf(cursor);
    const at = { x: centerOf(cell).x, y: cell.y - 1 };
    drawLabel(canvas, viewport.rect, at, `↑ in ${seconds} s`, { ink: background, paper: bad });
  }
}

/** Points decide nothing in a duel, so its pops do not show them. */
function withoutPoints(event: TurnEvent): TurnEvent {
  return event.kind === 'pop' ? { ...event, points: 0 } : event;
}
