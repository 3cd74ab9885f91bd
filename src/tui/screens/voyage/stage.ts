import { accepted, Refusal } from '../../../engine/errors';
import { voyage } from '../../../games/voyage';
import type { VoyageMove, VoyageState } from '../../../games/voyage/state';
import type { Supervisor } from '../../../play/supervisor';
import type { Table } from '../../../play/table/table';
import type { AnimationClock } from '../../motion/board-animation';
import type { Canvas } from '../../paint/canvas';
import type { ReplayPanel, Stage } from '../../stage';
import { type Button, drawButtons, lastButtons } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { drawLastCard } from './last-card';
import { drawShop } from './shop-view';
import { SMALLEST_WINDOW } from './sky-layout';
import { VoyageSky } from './sky-view';

/** A table at which a voyage is played. */
export type VoyageTable = Table<VoyageState, VoyageMove>;

/** Watches a voyage, and shows whatever has been reached: a sky, a shop, or the last card. */
export class VoyageStage implements Stage {
  readonly smallest = SMALLEST_WINDOW;
  readonly sky: VoyageSky;
  /** Stops watching the table. */
  readonly close: () => void;

  constructor(
    private readonly table: VoyageTable,
    private readonly clock: AnimationClock,
    owner?: Supervisor,
  ) {
    this.sky = new VoyageSky(clock);
    this.close = table.watch((event) => {
      if (event.kind === 'undo') this.stop();
      if (event.kind !== 'move') return;
      const move = accepted(voyage.notation.parse(event.turn.move));
      this.stop();
      if (move.kind === 'release') this.sky.show(event.before, move, event.turn);
      else if (move.kind === 'next') {
        this.sky.board.animation.play({ board: event.turn.state.board }, event.turn.events());
      }
    }, owner);
  }

  /** What is in view. A sky stays until its last release has been seen. */
  get scene(): 'sky' | 'shop' | 'end' {
    const { status, phase } = this.table.state;
    return !this.sky.isAtRest ? 'sky' : status === 'playing' ? phase : 'end';
  }

  isAtRest(): boolean {
    return this.sky.isAtRest;
  }

  tick(): number | undefined {
    return !this.sky.isAtRest || this.sky.board.animation.isMovingAt(this.clock.now)
      ? 0
      : undefined;
  }

  stop(): void {
    this.sky.stop();
  }

  drawReplay(canvas: Canvas, { title, progress, pace, buttons, card }: ReplayPanel): void {
    const { state, match } = this.table;
    if (card) return drawLastCard(canvas, state, card);
    const parsed = voyage.notation.parse(match.nextRedo ?? '');
    const next = parsed instanceof Refusal ? undefined : parsed;
    const note: Note = {
      text: `${title}: move ${progress}${pace ? `, ${pace}` : ''}`,
      tone: 'dim',
    };
    if (this.scene === 'shop') {
      drawShop(canvas, state, { chosen: next && 'index' in next ? next : undefined, note });
    } else {
      this.sky.draw(canvas, state, { aim: next && voyage.view.picking.aimAt(state, next), note });
    }
    drawKeyLine(canvas, buttons);
  }
}

/** Draws buttons in the last line of the window. Where they do not all fit, the first ones go. */
export function drawKeyLine(canvas: Canvas, buttons: readonly Button[]): void {
  const line = { x: 0, y: canvas.height - 1, width: canvas.width, height: 1 };
  canvas.fill(line, canvas.look.palette.background);
  drawButtons(canvas, line, lastButtons(buttons, line.width));
}
