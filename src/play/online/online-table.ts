import { Match } from '../../engine/match/match';
import { BOTH_SEATS, otherSeat, type Seat } from '../../engine/match/versus';
import { listOf } from '../../engine/text/words';
import { duel } from '../../games/duel';
import { type DuelMove, type DuelState, usualDuel } from '../../games/duel/state';
import type { Clock } from '../clock';
import { drawSeed } from '../session/seeds';
import type { TableEvent } from '../table/events';
import { type Players, USUAL_FIRST_TO } from '../table/players';
import { RECONNECT_MS, Table } from '../table/table';

/** How long each kind of wait may last. */
export const WAIT_MS = { ready: 60_000, pause: 20_000, turn: 90_000 };
/** The pauses that a round may have. */
export const MOST_PAUSES = 3;
/** The cuts that each player of a round may have. */
export const MOST_CUTS = 3;

/** A duel between strangers, at which nobody can keep the other waiting for long. */
export class OnlineTable extends Table<DuelState, DuelMove> {
  private pauses = 0;
  private cuts = { a: 0, b: 0 };
  /** Since when each seat that is away has been, the earliest first. */
  private readonly awaySince = new Map<Seat, number>();
  /** Tells one wait from the next. */
  private waitKey = '';
  private cancelWait: (() => void) | undefined;

  constructor(clock: Clock, players: Players, turns: boolean) {
    const options = usualDuel(turns);
    const setup = { players, firstTo: USUAL_FIRST_TO, asksReady: true };
    super(new Match(duel, options, drawSeed(duel, options)), clock, setup);
  }

  override get hasPausesLeft(): boolean {
    return this.pauses < MOST_PAUSES;
  }

  override setPaused(isPaused: boolean): void {
    if (isPaused && this.canPause && !this.isPaused) {
      if (this.status.kind !== 'seated' || !this.hasPausesLeft) return;
      this.pauses++;
    }
    super.setPaused(isPaused);
  }

  /** Halts the game while a seat is away. If both are away when the time is up, nobody wins. */
  setAway(seat: Seat, isAway: boolean): void {
    const { awaySince } = this;
    if (this.status.kind === 'closed' || isAway === awaySince.has(seat)) return;
    if (!isAway) awaySince.delete(seat);
    else if (++this.cuts[seat] <= MOST_CUTS) awaySince.set(seat, this.clock.now);
    else return this.fail(`${this.names[seat]} was cut off too often.`, seat);
    const [first, ...others] = awaySince;
    if (awaySince.size === 0) return this.welcomeBack();
    const loser = others.length === 0 ? first[0] : undefined;
    this.setStatus({ kind: 'reconnecting', deadline: first[1] + RECONNECT_MS, seat: loser });
  }

  protected override tell(event: TableEvent<DuelState>): void {
    if (event.kind === 'round') [this.pauses, this.cuts] = [0, { a: 0, b: 0 }];
    // A balloon goes by itself only where it is aimed, and a screen that is hidden aims none.
    const col = this.state.board[0].length >> 1;
    for (const side of this.isLive ? BOTH_SEATS : []) {
      this.aims[side] ??= duel.notation.format({ side, col });
    }
    this.timeWait();
    super.tell(event);
  }

  private get wait(): keyof typeof WAIT_MS | undefined {
    if (this.status.kind !== 'seated' || this.matchWinner) return undefined;
    if (this.result) return this.wantsRematch.size > 0 ? 'ready' : undefined;
    if (!this.isLive) return 'turn';
    return this.awaitsReady ? 'ready' : this.isPaused ? 'pause' : undefined;
  }

  private timeWait(): void {
    const { wait, clock } = this;
    const key = `${wait ?? ''} ${this.match.moves.length}`;
    if (key === this.waitKey) return;
    this.waitKey = key;
    this.cancelWait?.();
    this.deadline = wait && clock.now + WAIT_MS[wait];
    this.cancelWait = wait && clock.after(WAIT_MS[wait], () => this.endWait());
  }

  private endWait(): void {
    const { wait, names } = this;
    const { toMove } = this.state;
    if (wait === 'pause') this.setPaused(false);
    else if (wait === 'turn') {
      this.close(`${names[toMove]} ran out of time.`, { winner: otherSeat(toMove), cause: 'time' });
    } else {
      const late = BOTH_SEATS.filter((seat) =>
        this.result ? !this.wantsRematch.has(seat) : this.unready.has(seat),
      ).map((seat) => names[seat]);
      this.close(`${listOf(late, 'and')} did not get ready in time.`);
    }
  }
}
