import type { Side, Sky } from '../../../duel/state';
import { pickColumn } from '../../../engine/picking/column';
import { type DuelSession, HOLD_MS } from '../../../play/duel/session';
import type { BoardView } from '../../board/board-view';
import { PersonSeat } from '../../seats/person-seat';
import { RemoteSeat } from '../../seats/remote-seat';
import { RivalSeat } from '../../seats/rival-seat';
import type { MoveOutcome, PlayArea } from '../../seats/seat';
import { type Aiming, type SkyView, WARNING_MS } from './view/sky-view';

/** What a sky's player needs of the round. */
export interface RoundState {
  readonly session: DuelSession;
  /** Whether balloons may be released now: not in a pause, nor during the count. */
  readonly isOpen: boolean;
  /** Whether all that the last moves set off has been seen. */
  readonly isSettled: boolean;
  redraw(): void;
}

/** One side of a round: its seat, and the time for which its balloon has been held. */
export class SkyPlayer implements PlayArea<Sky, number> {
  readonly picker = pickColumn;
  readonly seat: PersonSeat<Sky, number> | RivalSeat | RemoteSeat;
  /** When the balloon came to hand, which is when the sky came to rest after the last release. */
  private heldSince: number | undefined = 0;
  private holdMs: number | undefined;

  constructor(
    private readonly round: RoundState,
    readonly side: Side,
    private readonly sky: SkyView,
  ) {
    const { session } = round;
    const { kind } = session.seats[side];
    const think = async (signal: AbortSignal): ReturnType<DuelSession['rivalMove']> => {
      const move = await session.rivalMove(signal);
      return move && (session.isLive ? move : { ...move, ms: 0 });
    };
    if (kind === 'person') this.seat = new PersonSeat<Sky, number>(this);
    else if (kind === 'remote') this.seat = new RemoteSeat(this.state);
    else this.seat = new RivalSeat(this, think, () => round.redraw());
  }

  get state(): Sky {
    return this.round.session.state.skies[this.side];
  }

  get board(): BoardView {
    return this.sky.board;
  }

  /** By turns, a rival also lets the other player's move be seen to its end. */
  get isAtRest(): boolean {
    return this.round.session.isLive ? this.sky.isAtRest : this.round.isSettled;
  }

  /** A person may aim at any time until the end, also while they wait. */
  get canMove(): boolean {
    return !this.round.session.state.winner && (this.person !== undefined || this.isToMove);
  }

  /** Whether the rules let this side release now. */
  get isToMove(): boolean {
    const { isLive, state } = this.round.session;
    return isLive || state.toMove === this.side;
  }

  /** The seat, if a person at this keyboard sits in it. */
  get person(): PersonSeat<Sky, number> | undefined {
    return this.seat instanceof PersonSeat ? this.seat : undefined;
  }

  get aiming(): Aiming {
    const { seat, holdMs } = this;
    return { aim: seat.aim, hasPreview: this.person !== undefined && this.isToMove, holdMs };
  }

  play(col: number): MoveOutcome {
    const { session, isOpen } = this.round;
    if (!isOpen || !this.isToMove) return { isShown: false };
    const refusal = session.release({ side: this.side, col });
    return { refusal, isShown: !refusal };
  }

  /** Takes note that this side has released a balloon. */
  noteRelease(col: number): void {
    this.heldSince = this.holdMs = undefined;
    if (this.seat instanceof RemoteSeat) this.seat.follow(col);
  }

  /** Lets time pass while the round is open. Returns the milliseconds until it needs another call. */
  tick(now: number): number | undefined {
    const { seat, person } = this;
    if (seat instanceof RivalSeat) return seat.tick(now);
    if (!person || !this.round.session.isLive || !this.canMove) return undefined;
    if (this.isAtRest) this.heldSince ??= now;
    if (this.heldSince === undefined) return undefined;
    const left = (this.holdMs = this.heldSince + HOLD_MS - now);
    if (left <= 0) person.handleGesture({ kind: 'act' });
    return Math.max(0, left - WARNING_MS);
  }

  /** Stops whatever is being worked out for it. */
  forget(): void {
    this.person?.letGo();
    if (this.seat instanceof RivalSeat) this.seat.forget();
  }
}
