import { accepted, Refusal } from '../../engine/errors';
import { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import type { Turn } from '../../engine/match/turn';
import {
  BOTH_SEATS,
  type Names,
  otherSeat,
  type RoundResult,
  type Seat,
  type Winner,
  YOU,
} from '../../engine/match/versus';
import { type Clock, soonest } from '../clock';
import { drawSeed } from '../session/seeds';
import type { Supervisor } from '../supervisor';
import type { TableEvent, TableStatus } from './events';
import { NAMELESS, namesOf, NO_ROUNDS, type Players, type RoundWins } from './players';
import { RoundClock } from './round-clock';
import { Stopwatch } from './stopwatch';

/** How long a cut connection may take to come back. */
export const RECONNECT_MS = 30_000;

/** Who sits at a table, and what came before its match. */
export interface TableSetup {
  readonly players?: Players;
  /** The earlier rounds of the same players. */
  readonly earlier?: RoundWins;
  /** The time that has been spent on the match already. */
  readonly seconds?: number;
  /** Whether a live game begins in a pause, as one that is resumed does. */
  readonly isPaused?: boolean;
  /** The rounds that win the match. Without it, rounds go on for as long as they are asked for. */
  readonly firstTo?: number;
  /** Whether a live game waits, before its first count, until both seats have said that they are ready. */
  readonly asksReady?: boolean;
  /** The times of the moves that have been made already. */
  readonly times?: readonly number[];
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
  earlier: RoundWins;
  status: TableStatus = { kind: 'seated' };
  readonly firstTo: number | undefined;
  /** The seats that have yet to say that they are ready. */
  readonly unready: Set<Seat>;
  /** The move of each seat that came early, and waits for its balloon. */
  early: Partial<Record<Seat, string>> = {};
  /** The seats that have asked for another round. */
  readonly wantsRematch = new Set<Seat>();
  /** The move that each seat points at, if it has said. */
  aims: Partial<Record<Seat, string>> = {};
  /** The time of the round, in a live game. */
  roundClock: RoundClock;
  /** Until when, by the clock, a watcher is still showing the last move. */
  shownUntil = 0;
  /** When, by the clock, the wait for a turn, for readiness or in a pause is up. Only a server sets one. */
  deadline: number | undefined;
  /** When each move was made, by the round's clock. Moves made without a clock leave it short. */
  protected moveTimes: number[];
  private readonly watchers = new Set<{ hear(event: TableEvent<S>): void }>();
  /** The result, if the round has been broken off. */
  private brokenOff: RoundResult | undefined;
  private hasToldResult: boolean;
  private hasStarted = false;
  private isByTurns = false;
  private isPauseWanted: boolean;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    public match: Match<S, M>,
    readonly clock: Clock,
    {
      players = NAMELESS,
      earlier = NO_ROUNDS,
      seconds,
      isPaused = false,
      firstTo,
      asksReady,
      times = [],
    }: TableSetup = {},
  ) {
    this.players = players;
    this.earlier = earlier;
    this.isPauseWanted = isPaused;
    this.stopwatch = new Stopwatch(clock, seconds);
    this.firstTo = firstTo;
    this.unready = new Set(asksReady ? BOTH_SEATS : []);
    this.moveTimes = [...times];
    this.roundClock = new RoundClock(clock, times.at(-1));
    this.hasToldResult = this.result !== undefined;
  }

  /** The position to show. */
  get state(): S {
    return this.match.state;
  }

  get names(): Names {
    return namesOf(this.players);
  }

  /** How the round of a game for two has ended. One that is broken off before any move has no result. */
  get result(): RoundResult | undefined {
    const { game, state, moves } = this.match;
    const winner = game.versus?.winnerOf(state);
    if (winner) return { winner, cause: 'rules' };
    return moves.length > 0 ? this.brokenOff : undefined;
  }

  /** Who has won the round. */
  get winner(): Winner | undefined {
    return this.result?.winner;
  }

  /** Who has won enough rounds to win the match. */
  get matchWinner(): Seat | undefined {
    const { roundWins, firstTo = Infinity } = this;
    return BOTH_SEATS.find((seat) => roundWins[seat] >= firstTo);
  }

  /** Whether the match is played to a number of rounds that nobody has won yet. */
  get hasRoundsToGo(): boolean {
    return this.firstTo !== undefined && !this.matchWinner;
  }

  /** The milliseconds into the round at which each move was made, if all were made live. */
  get times(): readonly number[] | undefined {
    const { moveTimes, match } = this;
    return moveTimes.length > 0 && moveTimes.length === match.moves.length ? moveTimes : undefined;
  }

  /** The rounds so far, with this one once it has ended. */
  get roundWins(): RoundWins {
    const { earlier, winner } = this;
    return winner ? { ...earlier, [winner]: earlier[winner] + 1 } : earlier;
  }

  /** Whether two play at once and against the clock. */
  get isLive(): boolean {
    return !this.isByTurns && (this.match.game.versus?.isLive(this.match.options) ?? false);
  }

  /** Whether a live game has yet to hear that both are ready. */
  get awaitsReady(): boolean {
    return this.isLive && this.unready.size > 0;
  }

  /** Only a live round that has begun, and goes on, has anything to pause. */
  get canPause(): boolean {
    return this.isLive && !this.result && !this.awaitsReady;
  }

  /** Whether another pause may be taken in this round. */
  get hasPausesLeft(): boolean {
    return true;
  }

  /** The whole seconds until a cut is given up, or until the `deadline`. */
  get secondsLeft(): number | undefined {
    const { status, clock } = this;
    const end = status.kind === 'reconnecting' ? status.deadline : this.deadline;
    return end && Math.max(0, Math.ceil((end - clock.now) / 1000));
  }

  get isPaused(): boolean {
    return this.canPause && this.isPauseWanted;
  }

  /** Whether the round stands still: before both are ready, in a pause, or without one of its players. */
  get isHalted(): boolean {
    return this.awaitsReady || this.isPaused || (this.status.kind !== 'seated' && !this.result);
  }

  /** Whether the boards must not be shown, since a live round's clock stands still. */
  get hidesBoards(): boolean {
    return this.isLive && this.isHalted && this.status.kind !== 'closed';
  }

  /** Whether moves are taken now: not in a halt, nor during the count. */
  get isOpen(): boolean {
    return !this.isHalted && (!this.canPause || this.roundClock.isRunning);
  }

  /** The milliseconds until a seat's next balloon is ready; 0 once it is, and always by turns. */
  untilReady(seat: Seat): number {
    return this.canPause ? this.roundClock.untilReady(seat) : 0;
  }

  /** Whether it is a seat's turn. In a live game it is always both seats'. */
  isToMove(seat: Seat): boolean {
    const { versus } = this.match.game;
    return (
      !versus ||
      (!this.result &&
        !versus.winnerOf(this.state) &&
        (this.isLive || versus.toMove(this.state) === seat))
    );
  }

  /**
   * Calls back after everything that happens here. Returns a function that stops it. Where others
   * share the table, an error of the watcher goes to its `owner`, and not to whoever has moved.
   */
  watch(hear: (event: TableEvent<S>) => void, owner?: Pick<Supervisor, 'guard'>): () => void {
    const watcher = {
      hear: owner ? (event: TableEvent<S>) => owner.guard(() => hear(event)) : hear,
    };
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
    if (this.untilReady(seat) > 0) return new Refusal('The next balloon is not ready.');
    if ((this.seatOf(move) ?? seat) !== seat) return new Refusal('That is not your move to make.');
    return this.makeMove(seat, move);
  }

  /** Plays a person's move, or keeps it until their balloon is ready. Only one is kept, and a halt drops it. */
  playWhenReady(seat: Seat, move: string): Refusal | undefined {
    if (this.early[seat]) return undefined;
    if (this.isOpen && this.untilReady(seat) > 0) {
      this.early[seat] = move;
      this.tell({ kind: 'change' });
      return undefined;
    }
    const turn = this.play(seat, move);
    return turn instanceof Refusal ? turn : undefined;
  }

  /** Takes a seat's word that it is ready. The count begins once both are. */
  setReady(seat: Seat): void {
    if (this.unready.delete(seat)) this.tell({ kind: 'change' });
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
   * A round that goes on is given up only if they all ask at once, and a rival then wins it.
   */
  askRematch(seats: readonly Seat[]): void {
    const areAll = (asking: readonly Seat[]): boolean =>
      BOTH_SEATS.every((seat) => this.players[seat].level !== undefined || asking.includes(seat));
    if (this.status.kind === 'closed' || !(this.result ?? areAll(seats))) return;
    if (!this.result && seats.length === 1) {
      this.brokenOff = { winner: otherSeat(seats[0]), cause: 'left' };
      this.tell({ kind: 'change' });
    }
    for (const seat of seats) this.wantsRematch.add(seat);
    if (areAll([...this.wantsRematch])) this.beginRematch();
    else this.tell({ kind: 'change' });
  }

  /** Halts the game while a connection is cut, and closes it if that lasts too long. `cutMs` is how long it has lasted already. */
  awaitReturn(cutMs = 0): void {
    if (this.status.kind !== 'seated') return;
    this.setStatus({ kind: 'reconnecting', deadline: this.clock.now + RECONNECT_MS - cutMs });
  }

  /** Lets the game go on, now that the player is back. */
  welcomeBack(): void {
    if (this.status.kind === 'reconnecting') this.setStatus({ kind: 'seated' });
  }

  /** A player gets up, and so loses a round that is under way, unless they were left waiting by a cut. */
  leave(seat: Seat): void {
    const { status, names } = this;
    const reason = names[seat] === YOU ? 'You have left.' : `${names[seat]} has left.`;
    const isLeftWaiting = status.kind === 'reconnecting' && status.seat !== seat;
    this.close(
      reason,
      isLeftWaiting ? { cause: 'link-lost' } : { winner: otherSeat(seat), cause: 'left' },
    );
  }

  /** Ends play because a connection is of no more use. Its `seat`, if that is known, loses the round. */
  fail(reason: string, seat?: Seat): void {
    this.close(reason, { winner: seat && otherSeat(seat), cause: 'link-lost' }, true);
  }

  /** Ends play for everyone, and stops the clock. Without a `result`, the round stays unfinished. */
  close(reason: string, result?: RoundResult, isFailure = false): void {
    if (this.status.kind === 'closed') return;
    this.brokenOff = result;
    this.setStatus({ kind: 'closed', reason, isFailure });
  }

  /** Makes a move that the table allows, unless the rules refuse it. */
  protected makeMove(seat: Seat, move: string): Turn<S> | Refusal {
    const before = this.state;
    const turn = this.match.play(move);
    if (turn instanceof Refusal) return turn;
    if (this.isLive) this.moveTimes.push(Math.round(this.roundClock.now));
    this.tell({ kind: 'move', seat, before, turn });
    return turn;
  }

  /** Deals the next round, which after a won match is the first of another. */
  protected beginRematch(seed = drawSeed(this.match.game, this.match.options)): void {
    const { game, options } = this.match;
    this.earlier = this.matchWinner ? NO_ROUNDS : this.roundWins;
    this.brokenOff = undefined;
    this.moveTimes = [];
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
    if (!this.roundClock.isRunning) this.early = {};
    this.setAlarm();
    const { result, hasToldResult } = this;
    this.hasToldResult = result !== undefined;
    for (const watcher of [...this.watchers]) watcher.hear(event);
    if (result && !hasToldResult) this.tell({ kind: 'result', result });
  }

  /** Whose move a text is, if the game has two seats and it is a move at all. */
  seatOf(text: string): Seat | undefined {
    const { versus, notation } = this.match.game;
    const move = versus && notation.parse(text);
    return move === undefined || move instanceof Refusal ? undefined : versus?.seatOf(move);
  }

  protected setStatus(status: TableStatus): void {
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
      ...BOTH_SEATS.map((seat) => {
        const left = this.untilReady(seat);
        return roundClock.isRunning && (left > 0 || this.early[seat]) ? left : undefined;
      }),
    );
    this.cancelAlarm?.();
    this.cancelAlarm = wait === undefined ? undefined : clock.after(wait, () => this.onAlarm());
  }

  private onAlarm(): void {
    const { status, clock, roundClock } = this;
    if (status.kind === 'reconnecting' && clock.now >= status.deadline) {
      const wait = `${RECONNECT_MS / 1000} s`;
      return this.fail(`The connection was lost, and did not come back in ${wait}.`, status.seat);
    }
    for (const seat of BOTH_SEATS) {
      const move = this.early[seat];
      if (!move || this.untilReady(seat) > 0) continue;
      this.early[seat] = undefined;
      this.play(seat, move);
    }
    for (const [seat, move] of this.held) {
      if (this.isToMove(seat) && roundClock.holdLeft(seat) <= 0) accepted(this.play(seat, move));
    }
    this.tell({ kind: 'change' });
  }
}
