import { accepted, Refusal } from '../../../engine/errors';
import type { Match } from '../../../engine/match/match';
import { takeTurn, type Turn } from '../../../engine/match/turn';
import type { Seat } from '../../../engine/match/versus';
import type { DuelMove, DuelState } from '../../../games/duel/state';
import type { Clock } from '../../clock';
import { Table, type TableSetup } from '../../table/table';
import type { HostMessage } from './messages';

/** What a guest's table asks of the host's. */
export interface HostRequests {
  /** Sends the unconfirmed move with that index. */
  release(index: number): void;
  ready(): void;
  pause(isPaused: boolean): void;
  rematch(): void;
}

/**
 * A guest's copy of the host's table. The guest's moves show at once, and enter the match only when
 * the host has put them in order. Until then they are kept, to be sent again after a cut.
 */
export class GuestTable extends Table<DuelState, DuelMove> {
  /** The guest's own moves that the host has yet to put in order. */
  readonly unconfirmed: string[] = [];
  private predicted: DuelState | undefined;

  constructor(
    match: Match<DuelState, DuelMove>,
    clock: Clock,
    setup: TableSetup,
    private readonly host: HostRequests,
  ) {
    super(match, clock, setup);
  }

  /** The match's position, with the unconfirmed moves played on top. */
  override get state(): DuelState {
    return this.predicted ?? this.match.state;
  }

  override setPaused(isPaused: boolean): void {
    if (this.canPause && isPaused !== this.isPaused) this.host.pause(isPaused);
    super.setPaused(isPaused);
  }

  override setReady(seat: Seat): void {
    if (seat === 'b') this.host.ready();
    super.setReady(seat);
  }

  /** Only the host deals the next round. */
  override askRematch(): void {
    if (!this.winner) return;
    this.wantsRematch.add('b');
    this.host.rematch();
    this.tell({ kind: 'change' });
  }

  /** Takes over the host's readiness, pause and wish for a rematch. */
  follow({ isReady, isPaused, wantsRematch }: Extract<HostMessage, { kind: 'state' }>): void {
    if (isReady) this.unready.delete('a');
    if (wantsRematch) this.wantsRematch.add('a');
    super.setPaused(isPaused);
    this.tell({ kind: 'change' });
  }

  /** Begins the round that the host has dealt. */
  followRematch(seed: string): void {
    this.beginRematch(seed);
  }

  /** Enters a move that the host has put in order. False if it cannot be the next one. */
  confirm(seat: Seat, move: string, at?: number): boolean {
    const { match, unconfirmed } = this;
    const before = match.state;
    const turn = seat === 'a' || move === unconfirmed.at(0) ? match.play(move) : undefined;
    if (!turn || turn instanceof Refusal) return false;

    if (at !== undefined) this.moveTimes.push(at);
    unconfirmed.splice(0, match.state.winner ? Infinity : seat === 'b' ? 1 : 0);
    this.predicted = unconfirmed.reduce<DuelState | undefined>((last, own) => {
      const state = last ?? match.state;
      return state.winner ? state : accepted(takeTurn(match.game, state, own)).state;
    }, undefined);
    this.tell(seat === 'b' ? { kind: 'confirm' } : { kind: 'move', seat, before, turn });
    return true;
  }

  protected override makeMove(seat: Seat, move: string): Turn<DuelState> | Refusal {
    const before = this.state;
    const turn = takeTurn(this.match.game, before, move);
    if (turn instanceof Refusal) return turn;
    this.predicted = turn.state;
    this.host.release(this.unconfirmed.push(turn.move) - 1);
    this.tell({ kind: 'move', seat, before, turn });
    return turn;
  }
}
