import type { ReadonlyBoard } from '../../engine/board/board';
import { rivalMoveFor } from '../../engine/match/turn';
import type { RivalMove, Seat } from '../../engine/match/versus';
import type { PlayContext } from '../play-context';
import { NEXT_BALLOON_MS } from './round-clock';
import type { Table } from './table';

/** A rival shows its aim about this long before half its time is up, so that it can be seen to get there. */
const AIM_LEAD_MS = 350;

/** A computer player in a seat. It thinks off the main thread, aims, takes its time, and moves. */
export class RivalPlayer {
  /** The board that it is thinking about, and what it has decided there. */
  private thought:
    | { board: ReadonlyBoard | undefined; stop: AbortController; plan?: RivalMove<string> }
    | undefined;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly level: number,
    private readonly context: Pick<PlayContext, 'jobs' | 'supervisor'>,
  ) {}

  /** Plays the seat from now on, round after round, until the table is closed. */
  sitDown(): void {
    this.table.watch((event) => {
      const isOwnMove = event.kind === 'move' && event.seat === this.seat;
      if (isOwnMove || event.kind === 'undo' || event.kind === 'round') this.forget();
      this.act();
    });
  }

  /** Does what is due, and sets an alarm for what is not. */
  private act(): void {
    const { table, seat } = this;
    this.cancelAlarm?.();
    if (table.status.kind === 'closed' || !table.isToMove(seat)) return this.forget();
    if (!table.isStarted || !table.isOpen) return;
    // A wave may have changed its board since it decided.
    const board = table.match.game.versus?.boardOf(table.state, seat);
    if (!this.thought || this.thought.board !== board) return this.think(board);
    const { plan } = this.thought;
    if (!plan) return;

    const total = Math.max(NEXT_BALLOON_MS, plan.ms);
    const untilMove = table.isLive
      ? total - table.roundClock.sinceRelease(seat)
      : table.shownUntil - table.clock.now;
    const untilAim = table.isLive ? untilMove - total / 2 - AIM_LEAD_MS : 0;
    if (untilMove <= 0) table.play(seat, plan.move);
    else if (untilAim <= 0 && table.aims[seat] !== plan.move) table.aim(seat, plan.move);
    else {
      this.cancelAlarm = table.clock.after(untilAim > 0 ? untilAim : untilMove, () => this.act());
    }
  }

  private think(board: ReadonlyBoard | undefined): void {
    const { table, seat, level } = this;
    const { game, state } = table.match;
    this.forget();
    const thought: RivalPlayer['thought'] = (this.thought = { board, stop: new AbortController() });
    const { signal } = thought.stop;
    const thinking = this.context.jobs
      .run('rival', { game: game.id, level, state, seat }, { priority: 'urgent', signal })
      // A thread may fail to start on a crowded machine, and then the rival thinks here.
      .catch(() => rivalMoveFor(game, level, state, seat))
      .then((plan) => {
        if (signal.aborted) return;
        thought.plan = plan;
        this.act();
      });
    this.context.supervisor.watch(thinking);
  }

  private forget(): void {
    this.thought?.stop.abort();
    this.thought = undefined;
  }
}
