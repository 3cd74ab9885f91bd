import type { ReadonlyBoard } from '../../engine/board/board';
import { pickColumn } from '../../engine/picking/column';
import type { Aim, WithBoard } from '../../engine/picking/picking';
import type { Seat, PlayArea } from './seat';

/** A rival takes at least this long over a move. */
const LEAST_MS = 1000;
/** The time for each column that its aim moves, and for which it rests there before the release. */
const STEP_MS = 130;
const STEADY_MS = 260;

/** A column, and the milliseconds that the whole move should take. */
export interface Plan {
  readonly col: number;
  readonly ms: number;
}

/** Supplies the computer's moves: has it think, walks its aim to the column, and releases. */
export class RivalSeat implements Seat {
  aim: Aim;
  private thinking: AbortController | undefined;
  private plan: Plan | undefined;
  /** When it began on this move, and the sky that it last thought about. */
  private askedAt = 0;
  private askedAbout: ReadonlyBoard | undefined;
  /** When its aim last moved, or its sky did. */
  private busyAt = 0;

  /** `think` works off the main thread, and `onPlanned` says that it has finished. */
  constructor(
    private readonly side: PlayArea<WithBoard, number> & { readonly isAtRest: boolean },
    private readonly think: (signal: AbortSignal) => Promise<Plan | undefined>,
    private readonly onPlanned: () => void,
  ) {
    this.aim = pickColumn.start(side.state);
  }

  /** Makes any move that is due. Returns the milliseconds until it needs another call, if it does. */
  tick(now: number): number | undefined {
    if (!this.side.canMove) return undefined;
    if (!this.thinking) this.askedAt = now;
    // A wave may have changed its sky since it decided.
    if (!this.thinking || this.askedAbout !== this.side.state.board) this.ask();
    const { plan } = this;
    if (!plan) return undefined;
    const { col } = this.aim.cursor;
    const steps = Math.abs(plan.col - col);
    const releaseAt = this.askedAt + Math.max(LEAST_MS, plan.ms);
    // It aims early in its time, so that a player can see what is coming.
    const walkAt = (this.askedAt + releaseAt - STEADY_MS - steps * STEP_MS) / 2;
    if (steps === 0 && !this.side.isAtRest) this.busyAt = now;
    const dueAt =
      steps > 0
        ? Math.max(walkAt, this.busyAt + STEP_MS)
        : Math.max(releaseAt, this.busyAt + STEADY_MS);
    if (now < dueAt) return dueAt - now;
    this.busyAt = now;
    if (steps > 0) this.aim = pickColumn.aimAt(this.side.state, col + Math.sign(plan.col - col));
    else {
      this.forget();
      this.side.play(col);
    }
    return 0;
  }

  /** Drops its plan, or stops thinking. */
  forget(): void {
    this.thinking?.abort();
    this.thinking = this.plan = undefined;
  }

  private ask(): void {
    this.forget();
    const { signal } = (this.thinking = new AbortController());
    this.askedAbout = this.side.state.board;
    void this.think(signal)
      // A thread may fail to start on a crowded machine, which is no reason to end the game.
      .catch(() => undefined)
      .then((plan) => {
        if (signal.aborted) return;
        this.plan = plan ?? { col: this.aim.cursor.col, ms: 0 };
        this.onPlanned();
      });
  }
}
