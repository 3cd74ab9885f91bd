import { BOTH_SEATS, forBothSeats, type Seat } from '../../../engine/match/versus';
import { PausableClock, soonest } from '../../../play/clock';
import type { Session } from '../../../play/session/session';
import type { App } from '../../screen';
import type { AnswerDelay } from '../../widgets/answer-delay';
import { SkyPlayer } from './sky-player';
import { type DuelTable, DuelView } from './view/duel-view';

/** By turns, a rival waits at least this long, and this long after the skies have settled. */
const TURN_MS = 1000;
const SETTLED_MS = 260;

/** One round as the screen shows it: both skies, and whoever plays them. */
export class Round {
  readonly table: DuelTable;
  readonly duelView: DuelView;
  readonly players: Readonly<Record<Seat, SkyPlayer>>;
  /** What is seen stands still in a pause. */
  private readonly motion: PausableClock;
  private readonly stopWatching: () => void;

  constructor(
    private readonly app: App,
    readonly session: Session,
    /** Keeps the keys that were meant for a game that this round has broken into. */
    private readonly arrival?: AnswerDelay,
  ) {
    const table = (this.table = session.table as DuelTable);
    const motion = (this.motion = new PausableClock(app));
    const owner = session.seating && app.context.supervisor;
    const clock = {
      get now() {
        return motion.now;
      },
      get speed() {
        return app.speed;
      },
    };
    this.duelView = new DuelView(table, clock, owner);
    this.players = forBothSeats(
      (side) => new SkyPlayer(table, side, this.duelView.skies[side], session.seats.includes(side)),
    );
    this.stopWatching = table.watch((event) => {
      motion.run(!table.isHalted);
      if (event.kind === 'undo') this.letGo();
      if (event.kind !== 'move') return;
      this.players[event.seat].noteRelease(event.turn.move);
      table.linger(TURN_MS);
    }, owner);
    motion.run(!table.isHalted);
  }

  /** Whether it has ended, and the last move has been seen. */
  get isOver(): boolean {
    return this.table.result !== undefined && this.duelView.isAtRest();
  }

  /** Whether the table takes moves, and the player has had time to see who plays. */
  get isPlayable(): boolean {
    return this.table.isOpen && !this.arrival?.left;
  }

  /** Takes note of a key or a click that would aim or release. True if it must do nothing. */
  holdsBack(): boolean {
    this.arrival?.extend();
    return this.arrival?.left !== undefined;
  }

  sayReady(): void {
    for (const seat of this.session.seats) this.table.setReady(seat);
  }

  togglePause(): void {
    this.table.setPaused(!this.table.isPaused);
  }

  /** Lets time pass. Returns the milliseconds until it needs another frame, if it does. */
  tick(): number | undefined {
    const { table, duelView, motion } = this;
    if (table.isHalted) return undefined;
    const waits = BOTH_SEATS.map((side) => this.players[side].tick(motion.now));
    if (!duelView.isSettled) table.linger(SETTLED_MS);
    const isInflating = table.isOpen && BOTH_SEATS.some((side) => table.untilReady(side) > 0);
    return soonest(
      duelView.tick(),
      this.arrival?.left,
      ...waits,
      isInflating && this.app.speed !== 'instant' ? 0 : undefined,
    );
  }

  /** Stops all that it has started. */
  close(): void {
    this.stopWatching();
    this.duelView.close();
    this.letGo();
  }

  private letGo(): void {
    for (const side of BOTH_SEATS) this.players[side].person?.letGo();
  }
}
