import { BOTH_SIDES, forBothSides, type Side } from '../../../duel/state';
import type { DuelSession } from '../../../play/duel/session';
import type { Host } from '../../screen';
import { PausableClock, soonest } from './pausable-clock';
import { SkyPlayer, type RoundState } from './sky-player';
import { DuelView } from './view/duel-view';

/** Each step of the count of three. */
const COUNT_STEP_MS = 750;
const COUNT_FROM = 3;

/** One round as it runs in time: the count, the pause, both players and their skies. */
export class Round implements RoundState {
  readonly duelView: DuelView;
  readonly players: Readonly<Record<Side, SkyPlayer>>;
  /** Stops listening to the session. */
  private readonly unsubscribe: () => void;
  /** What is seen goes by one clock, and the players' time by another, which also waits for the count. */
  private readonly motion: PausableClock;
  private readonly play: PausableClock;
  private isPausedHere: boolean;
  private countEndsAt = 0;

  constructor(
    private readonly host: Host,
    readonly session: DuelSession,
  ) {
    this.motion = new PausableClock(host);
    this.play = new PausableClock(host);
    this.duelView = new DuelView(this.motion, session.rival);
    this.players = forBothSides((side) => new SkyPlayer(this, side, this.duelView.skies[side]));
    this.isPausedHere = session.isResumed && this.canPause;
    this.startCount();
    this.unsubscribe = session.onChange((played) => {
      this.duelView.show(played);
      if (played) this.players[played.move.side].noteRelease(played.move.col);
      else for (const side of BOTH_SIDES) this.players[side].forget();
      host.redraw();
    });
  }

  /** Only a live round that goes on has anything to pause. */
  get canPause(): boolean {
    return this.session.isLive && !this.session.match.state.winner;
  }

  get isPaused(): boolean {
    return this.canPause && (this.session.link?.isPaused ?? this.isPausedHere);
  }

  /** Whether it stands still: in a pause, or without its connection. */
  get isHalted(): boolean {
    const { link, match } = this.session;
    const isCut = link !== undefined && link.status.kind !== 'connected';
    return this.isPaused || (isCut && !match.state.winner);
  }

  /** The number that the count has reached, while it runs. */
  get count(): number | undefined {
    const left = this.countEndsAt - this.motion.now;
    return left > 0 && !this.isHalted
      ? Math.min(COUNT_FROM, Math.ceil(left / COUNT_STEP_MS))
      : undefined;
  }

  get isOpen(): boolean {
    return !this.isHalted && this.count === undefined;
  }

  get isSettled(): boolean {
    return this.duelView.isSettled;
  }

  /** Whether it has ended, and the last move has been seen. */
  get isOver(): boolean {
    return this.session.match.state.winner !== undefined && this.duelView.isAtRest;
  }

  setPaused(isPaused: boolean): void {
    if (!this.canPause || isPaused === this.isPaused) return;
    this.isPausedHere = isPaused;
    this.session.link?.setPaused(isPaused);
    this.syncClocks();
  }

  togglePause(): void {
    this.setPaused(!this.isPaused);
  }

  /** Starts and stops its clocks. Play goes on after any halt with a new count. */
  syncClocks(): void {
    this.motion.run(!this.isHalted);
    if (this.isHalted) this.startCount();
    this.play.run(this.isOpen);
  }

  /** Lets time pass. Returns the milliseconds until it needs another frame, if it does. */
  tick(): number | undefined {
    this.syncClocks();
    if (this.isHalted) return undefined;
    const waits = this.isOpen
      ? BOTH_SIDES.map((side) => this.players[side].tick(this.play.now))
      : [(this.countEndsAt - this.motion.now) % COUNT_STEP_MS];
    return soonest(this.duelView.tick(), ...waits);
  }

  redraw(): void {
    this.host.redraw();
  }

  /** Stops all that it has started. */
  close(): void {
    this.unsubscribe();
    for (const side of BOTH_SIDES) this.players[side].forget();
  }

  private startCount(): void {
    if (this.canPause) this.countEndsAt = this.motion.now + COUNT_FROM * COUNT_STEP_MS;
  }
}
