import { BOTH_SEATS, forBothSeats, type Seat, type Winner } from '../../engine/match/versus';
import { newId } from '../../store/ids';
import type { Clock } from '../clock';
import type { Table } from '../table/table';
import { OnlineTable } from './online-table';
import type { Roster } from './roster';
import type { Standings } from './standings';
import { isCutOff, isGuest, type Visitor } from './visitor';

const LISTEN_EVERY_MS = 1000;
const SCORES: Record<Winner, number> = { a: 1, draw: 0.5, b: 0 };

/** A visitor's hold on a seat. */
export interface Seating {
  readonly table: Table;
  readonly seat: Seat;
  /** Whether the player has come back by another connection, which has the seat now. */
  isReplaced(): boolean;
  /** Resolves once the duel has ended, or the seat is another connection's. */
  readonly vacated: Promise<void>;
  /** Gets up, and so loses. After a cut it does nothing, since the seat waits. */
  leave(): void;
  /** Whether the round is rated, or what it has done to the player's rating, in a sentence. */
  ratingLine(): string;
}

/** A duel between two visitors: who has its seats, who is cut off, and the rating of each round. */
export class OnlineDuel {
  readonly table: OnlineTable;
  /** Ends the hold of each seat that has been taken. */
  private readonly vacate: Partial<Record<Seat, () => void>> = {};
  /** The ratings before and after the round on the table, from when it has ended. */
  private ratings: Partial<Record<'before' | 'after', Record<Seat, number>>> = {};
  private stopListening: (() => void) | undefined;

  constructor(
    readonly holders: Record<Seat, Visitor>,
    turns: boolean,
    private readonly server: { clock: Clock; roster: Roster; standings: Standings },
  ) {
    const players = forBothSeats((seat) => ({ name: holders[seat].profile.name }));
    const table = (this.table = new OnlineTable(server.clock, players, turns));
    // This is the first watcher, so a result is stored before anyone has seen it.
    table.watch(({ kind }) => {
      if (kind === 'round') this.ratings = {};
      if (table.winner && this.isRated && !this.ratings.before) this.rate(table.winner);
      if (table.status.kind !== 'closed') return;
      this.stopListening?.();
      for (const seat of BOTH_SEATS) this.vacate[seat]?.();
    });
    table.start();
    this.listen();
  }

  /** Whether it is between two different keys. */
  get isRated(): boolean {
    const [a, b] = BOTH_SEATS.map((seat) => this.holders[seat].profile);
    return !isGuest(a) && !isGuest(b) && a.id !== b.id;
  }

  /** The seat that a visitor holds. */
  seatOf(visitor: Visitor): Seat | undefined {
    return BOTH_SEATS.find((seat) => this.holders[seat] === visitor);
  }

  /** The seat that waits for a player who was cut off. */
  vacantSeatOf(id: string): Seat | undefined {
    return BOTH_SEATS.find((seat) => this.holders[seat].profile.id === id && this.isAway(seat));
  }

  /** Sits a visitor down: in the seat that they were given, or in the one that they were cut off from. */
  seat(visitor: Visitor): Seating | undefined {
    const { table, holders, vacate } = this;
    const given = this.seatOf(visitor);
    const seat = given ?? this.vacantSeatOf(visitor.profile.id);
    if (!seat || (given && vacate[seat]) || (table.isLive && visitor.frontEnd?.isPlain)) {
      return undefined;
    }
    const earlier = holders[seat];
    holders[seat] = visitor;
    vacate[seat]?.();
    const vacated = new Promise<void>((resolve) => (vacate[seat] = resolve));
    if (!given) earlier.line.hangUp('the duel has gone on by another connection');
    table.setAway(seat, false);
    return {
      table,
      seat,
      vacated,
      isReplaced: () => holders[seat] !== visitor,
      leave: () => {
        if (holders[seat] === visitor && !visitor.hasLeft) table.leave(seat);
      },
      ratingLine: () => this.ratingLine(seat),
    };
  }

  /** Halts the game for whoever is cut off. A guest could not be known again, and so loses at once. */
  noteCuts(): void {
    const { table, holders, server } = this;
    for (const seat of BOTH_SEATS) {
      const { profile, hasLeft } = holders[seat];
      const wasSeated = table.status.kind === 'seated';
      if (hasLeft && isGuest(profile)) table.fail(`${profile.name} was cut off.`, seat);
      table.setAway(seat, this.isAway(seat));
      if (!wasSeated || !this.isAway(seat)) continue;
      // They may have come back before the cut was noticed.
      for (const other of server.roster.visitorsOf(profile.id)) {
        if (other !== holders[seat]) other.frontEnd?.hear({ kind: 'duel' });
      }
    }
  }

  private isAway(seat: Seat): boolean {
    return isCutOff(this.holders[seat]);
  }

  private listen(): void {
    this.stopListening = this.server.clock.after(LISTEN_EVERY_MS, () => {
      this.listen();
      this.noteCuts();
    });
  }

  private rate(winner: Winner): void {
    const { roster, standings } = this.server;
    const ids = forBothSeats((seat) => this.holders[seat].profile.id);
    const read = (): Record<Seat, number> =>
      forBothSeats((seat) => roster.reload(ids[seat])?.rating ?? 0);
    const ratings: OnlineDuel['ratings'] = (this.ratings = { before: read() });
    standings.rate({ id: newId(), ...ids, score: SCORES[winner] }, () => (ratings.after = read()));
  }

  private ratingLine(seat: Seat): string {
    const { before, after } = this.ratings;
    if (!before) {
      return this.isRated && this.table.status.kind !== 'closed' ? 'Rated.' : 'Not rated.';
    }
    if (!after) return 'The rating is not stored yet.';
    const change = after[seat] - before[seat];
    return `Rating ${after[seat]} (${change < 0 ? '' : '+'}${change}).`;
  }
}
