import { accepted, Refusal } from '../../engine/errors';
import { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import type { Turn } from '../../engine/match/turn';
import { BOTH_SEATS, type Names, type Seat, type Winner } from '../../engine/match/versus';
import { type Clock, soonest } from '../clock';
import { randomSeed } from '../session/seeds';
import type { TableEvent, TableStatus } from './events';
import { NAMELESS, namesOf, NO_ROUNDS, type Players, type Tally } from './players';
import { RoundClock } from './round-clock';
import { Stopwatch } from './stopwatch';

/** How long a cut connection may take to come back. */
export const RECONNECT_MS = 30_000;

/** Who sits at a table, and what came before its match. */
export interface TableSetup {
  readonly players?: Players;
  /** The earlier rounds of the same players. */
  readonly earlier?: Tally;
  /** The time that has been spent on the match already. */
  readonly seconds?: number;
  /** Whether a live game begins in a pause, as one that is resumed does. */
  readonly isPaused?: boolean;
}

/**
 * Where a game is played: the only thing that makes a move or keeps time. People, rivals and
 * connections sit at it and call `play`. Screens, plain play, sessions and spectators `watch` it.
 */
export class Table<S extends GameState = GameState, M = unknown> {
  readonly players: Players;
  /** The time spent thinking. A front end starts it while there is a move to make in view. */
  readonly stopwatch: Stopwatch;
  /** The rounds before this one. */
  earlier: Tally;
  status: TableStatus = { kind: 'seated' };
  /** The seats that have asked for another round. */
  readonly wantsRematch = new Set<Seat>();
  /** The move that each seat points at, if it has said. */
  aims: Partial<Record<Seat, string>> = {};
  /** The time of the round, in a live game. */
  roundClock: RoundClock;
  /** Until when, by the clock, a watcher is still showing the last move. */
  shownUntil = 0;
  private readonly watchers = new Set<{ hear(event: TableEvent<S>): void }>();
  private hasStarted = false;
  private isByTurns = false;
  private isPauseWanted: boolean;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    public match: Match<S, M>,
    readonly clock: Clock,
    { players = NAMELESS, earlier = NO_ROUNDS, seconds, isPaused = false }: TableSetup = {},
  ) {
    this.players = players;
    this.earlier = earlier;
    this.isPauseWanted = isPaused;
    this.stopwatch = new Stopwatch(clock, seconds);
    this.roundClock = new RoundClock(clock);
  }

  /** The position to show. */
  get state(): S {
    return this.match.state;
  }

  get names(): Names {
    return namesOf(this.players);
  }

  /** Who has won a game for two. */
  get winner(): Winner | undefined {
    return this.match.game.versus?.winnerOf(this.match.state);
  }

  /** The rounds so far, with this one once it has ended. */
  get tally(): Tally {
    const { earlier, winner } = this;
    return winner ? { ...earlier, [winner]: earlier[winner] + 1 } : earlier;
  }

  /** Whether two play at once and against the clock. */
  get isLive(): boolean {
    return !this.isByTurns && (this.match.game.versus?.isLive(this.match.options) ?? false);
  }

  /** Only a live round that goes on has anything to pause. */
  get canPause(): boolean {
    return this.isLive && !this.winner;
  }

  get isPaused(): boolean {
    return this.canPause && this.isPauseWanted;
  }

  /** Whether the round stands still: in a pause, or without one of its players. */
  get isHalted(): boolean {
    return this.isPaused || (this.status.kind !== 'seated' && !this.winner);
  }

  /** Whether moves are taken now: not in a halt, nor during the count. */
  get isOpen(): boolean {
    return !this.isHalted && (!this.canPause || this.roundClock.isRunning);
  }

  /** Whether it is a seat's turn. In a live game it is always both seats'. */
  isToMove(seat: Seat): boolean {
    const { versus } = this.match.game;
    return (
      !versus ||
      (!versus.winnerOf(this.state) && (this.isLive || versus.toMove(this.state) === seat))
    );
  }

  /** Calls back after everything that happens here. Returns a function that stops it. */
  watch(hear: (event: TableEvent<S>) => void): () => void {
    const watcher = { hear };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Lets a live game begin, with its count, and lets rivals move. Plain play goes `byTurns`. */
  start({ byTurns = false } = {}): void {
    this.isByTurns ||= byTurns;
    this.hasStarted = true;
    this.tell({ kind: 'change' });
  }

  /** Whether `start` has been called. */
  get isStarted(): boolean {
    return this.hasStarted;
  }

  /** Makes a seat's move, or says why not. */
  play(seat: Seat, move: string): Turn<S> | Refusal {
    if (this.status.kind !== 'seated') {
      return new Refusal('There is no connection to the other player.');
    }
    if (this.isPaused) return new Refusal('The game is paused.');
    if (!this.isOpen) return new Refusal('Wait for the count.');
    if ((this.seatOf(move) ?? seat) !== seat) return new Refusal('That is not your move to make.');
    return this.makeMove(seat, move);
  }

  /** Takes back the last moves; false if there were none. */
  undo(count = 1): boolean {
    if (!this.match.undo(count)) return false;
    this.tell({ kind: 'undo' });
    return true;
  }

  /** Plays the last undone move again, if there is one. */
  redo(): Turn<S> | undefined {
    const before = this.state;
    const turn = this.match.redo();
    if (turn) this.tell({ kind: 'move', seat: this.seatOf(turn.move) ?? 'a', before, turn });
    return turn;
  }

  /** Says where a seat points. In a live game, a balloon that is held too long goes there. */
  aim(seat: Seat, move: string): void {
    if (this.aims[seat] === move) return;
    this.aims[seat] = move;
    this.tell({ kind: 'change' });
  }

  /** Asks for time to show the last move. Where they take turns, a rival waits that long. */
  linger(ms: number): void {
    this.shownUntil = Math.max(this.shownUntil, this.clock.now + ms);
  }

  /** Pauses a live game for everyone, or lets it go on after a count. */
  setPaused(isPaused: boolean): void {
    if (!this.canPause || isPaused === this.isPauseWanted) return;
    this.isPauseWanted = isPaused;
    this.tell({ kind: 'change' });
  }

  /**
   * Takes the wish of some seats for another round, which begins once every person has that wish.
   * A round that goes on is given up only if they all ask at once.
   */
  askRematch(seats: readonly Seat[]): void {
    const areAll = (asking: readonly Seat[]): boolean =>
      BOTH_SEATS.every((seat) => this.players[seat].level !== undefined || asking.includes(seat));
    if (this.status.kind === 'closed' || !(this.winner ?? areAll(seats))) return;
    for (const seat of seats) this.wantsRematch.add(seat);
    if (areAll([...this.wantsRematch])) this.beginRematch();
    else this.tell({ kind: 'change' });
  }

  /** Halts the game while a player's connection is cut, and closes it if that lasts too long. */
  awaitReturn(): void {
    if (this.status.kind !== 'seated') return;
    this.setStatus({ kind: 'reconnecting', deadline: this.clock.now + RECONNECT_MS });
  }

  /** Lets the game go on, now that the player is back. */
  welcomeBack(): void {
    if (this.status.kind === 'reconnecting') this.setStatus({ kind: 'seated' });
  }

  /** Ends play for everyone, and stops the clock. Only the first reason counts. */
  close(reason: string, isFailure = false): void {
    if (this.status.kind !== 'closed') this.setStatus({ kind: 'closed', reason, isFailure });
  }

  /** Makes a move that the table allows, unless the rules refuse it. */
  protected makeMove(seat: Seat, move: string): Turn<S> | Refusal {
    const before = this.state;
    const turn = this.match.play(move);
    if (!(turn instanceof Refusal)) this.tell({ kind: 'move', seat, before, turn });
    return turn;
  }

  /** Deals the next round. */
  protected beginRematch(seed = randomSeed()): void {
    const { game, options } = this.match;
    this.earlier = this.tally;
    this.match = new Match(game, options, seed);
    this.roundClock = new RoundClock(this.clock);
    this.isPauseWanted = false;
    this.aims = {};
    this.wantsRematch.clear();
    this.tell({ kind: 'round' });
  }

  /** Brings the clocks up to date with what has happened, and tells the watchers. */
  protected tell(event: TableEvent<S>): void {
    if (event.kind === 'move') this.roundClock.noteRelease(event.seat);
    if (this.match.state.status !== 'playing') this.stopwatch.stop();
    else if (event.kind !== 'change') this.stopwatch.noteActivity();
    this.roundClock.run(this.hasStarted && this.canPause && !this.isHalted);
    this.setAlarm();
    for (const watcher of [...this.watchers]) watcher.hear(event);
  }

  /** Whose move a text is, if the game has two seats and it is a move at all. */
  seatOf(text: string): Seat | undefined {
    const { versus, notation } = this.match.game;
    const move = versus && notation.parse(text);
    return move === undefined || move instanceof Refusal ? undefined : versus?.seatOf(move);
  }

  private setStatus(status: TableStatus): void {
    this.status = status;
    this.tell({ kind: 'change' });
  }

  /** The seats whose balloon goes by itself when its time is up, each with its aim. */
  private get held(): [seat: Seat, move: string][] {
    return BOTH_SEATS.flatMap((seat) => {
      const move = this.aims[seat];
      return move && this.roundClock.isRunning && this.isToMove(seat) ? [[seat, move]] : [];
    });
  }

  private setAlarm(): void {
    const { status, clock, roundClock } = this;
    const wait = soonest(
      status.kind === 'reconnecting' ? status.deadline - clock.now : undefined,
      roundClock.untilCountStep,
      ...this.held.map(([seat]) => roundClock.holdLeft(seat)),
    );
    this.cancelAlarm?.();
    this.cancelAlarm = wait === undefined ? undefined : clock.after(wait, () => this.onAlarm());
  }

  private onAlarm(): void {
    const { status, clock, roundClock } = this;
    if (status.kind === 'reconnecting' && clock.now >= status.deadline) {
      const wait = `${RECONNECT_MS / 1000} s`;
      return this.close(`The connection was lost, and did not come back in ${wait}.`, true);
    }
    for (const [seat, move] of this.held) {
      if (this.isToMove(seat) && roundClock.holdLeft(seat) <= 0) accepted(this.play(seat, move));
    }
    this.tell({ kind: 'change' });
  }
}
