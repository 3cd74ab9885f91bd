import { duel, type DuelMatch } from '../../duel';
import type { DuelEvent } from '../../duel/events';
import type { RivalMove } from '../../duel/rivals/choose';
import { type Rival, rivalAt, RIVALS } from '../../duel/rivals/rivals';
import { eventsOfMove, playMove } from '../../duel/rules';
import { type DuelMove, type DuelState, forBothSides, type Side } from '../../duel/state';
import type { Names } from '../../duel/words';
import { accepted, Refusal } from '../../engine/errors';
import type { Tip } from '../../engine/match/game';
import { Match } from '../../engine/match/match';
import type { SaveFile } from '../../store/saves';
import { runJob } from '../analysis/run-job';
import type { Player } from '../player/player';
import { randomSeed } from '../session/seeds';
import type { Link } from './link';
import { localSidesOf, namesOf, NO_ROUNDS, type Seats, type Tally, tallyWith } from './seats';
import { StoredRound } from './stored-round';

/** In a live duel, a balloon that is held for this long goes where it is aimed. */
export const HOLD_MS = 6000;

/** The connection of a duel over the network. */
export type DuelLink = Link<DuelSession>;

/** A move that has just been made, by anyone. */
export interface PlayedMove {
  readonly move: DuelMove;
  readonly before: DuelState;
  readonly after: DuelState;
  readonly events: readonly DuelEvent[];
}

/** Who plays a round, and what came before it. */
export interface RoundSetup {
  readonly seats: Seats;
  /** The earlier rounds of the same players. */
  readonly earlier?: Tally;
  /** The connection, where one seat is remote. */
  readonly link?: DuelLink;
  readonly isResumed?: boolean;
  /** The save that it goes on from, and goes on writing to. */
  readonly save?: SaveFile;
}

/** One round of a duel: its match, its players and their tally. It saves itself, and has no clock. */
export class DuelSession {
  readonly seats: Seats;
  readonly link: DuelLink | undefined;
  /** Whether it was taken up from a save, so that a live duel starts paused. */
  readonly isResumed: boolean;
  readonly stored: StoredRound;
  /** What to show: the match's state, with the unconfirmed moves played on top. */
  state: DuelState;
  /** A guest's own moves that the host has yet to put in order. */
  readonly unconfirmed: DuelMove[] = [];
  private readonly earlier: Tally;
  private readonly listeners = new Set<(played: PlayedMove | undefined) => void>();
  private lastState: DuelState;
  private moveCounts: Record<Side, number>;

  constructor(
    readonly player: Player,
    readonly match: DuelMatch,
    round: RoundSetup,
  ) {
    this.seats = round.seats;
    this.link = round.link;
    this.isResumed = round.isResumed ?? false;
    this.earlier = round.earlier ?? NO_ROUNDS;
    this.state = this.lastState = match.state;
    this.moveCounts = countMoves(match);
    this.stored = new StoredRound(player, match, { ...round, earlier: this.earlier });
    match.watch((change) => this.afterChange(change));
  }

  /** Whether the round can be resumed as it stands. */
  get isSaved(): boolean {
    return this.stored.saver.hasSave && !this.match.state.winner;
  }

  /** Whether writing has failed, so that leaving now would lose something. */
  get hasUnsavedChanges(): boolean {
    return this.stored.saver.hasUnsavedChanges;
  }

  /** Whether both play at once, as opposed to by turns. */
  get isLive(): boolean {
    return !this.match.options.turns;
  }

  get names(): Names {
    return namesOf(this.seats);
  }

  /** The sides that are played at this keyboard. */
  get localSides(): Side[] {
    return localSidesOf(this.seats);
  }

  /** The computer's rival, who always plays `b`. */
  get rival(): Rival | undefined {
    return this.seats.b.kind === 'rival' ? rivalAt(this.seats.b.level) : undefined;
  }

  /** The rival to offer next, once this one is beaten. */
  get nextRival(): Rival | undefined {
    return this.rival && this.match.state.winner === 'a' ? RIVALS.at(this.rival.level) : undefined;
  }

  /** The rounds so far, with this one once it has ended. */
  get tally(): Tally {
    return tallyWith(this.earlier, this.match.state);
  }

  /** Whether there are undo and tips: only against the computer, by turns. */
  get allowsHelp(): boolean {
    return this.rival !== undefined && !this.isLive;
  }

  /**
   * Calls back after every move, whoever makes it, and with nothing after an undo. Returns a
   * function that stops it.
   */
  onChange(listener: (played: PlayedMove | undefined) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Makes a move of a person at this keyboard or of the rival, or says why not. */
  release(move: DuelMove): Refusal | undefined {
    if (this.link) return this.link.release(move);
    const turn = this.match.play(duel.notation.format(move));
    return turn instanceof Refusal ? turn : undefined;
  }

  /** Shows a guest's move at once, or says why not. It enters the match when the host sends it back. */
  predict(move: DuelMove): Refusal | undefined {
    const before = this.state;
    const events: DuelEvent[] = [];
    const after = before.winner ? new Refusal('The duel is over.') : playMove(before, move, events);
    if (after instanceof Refusal) return after;
    this.state = after;
    this.unconfirmed.push(move);
    for (const listener of this.listeners) listener({ move, before, after, events });
    return undefined;
  }

  /** How many moves of one side are in the match. */
  movesMadeBy(side: Side): number {
    return this.moveCounts[side];
  }

  /** Lets the rival think on the worker thread. The caller then takes its time, and releases. */
  async rivalMove(signal?: AbortSignal): Promise<RivalMove | undefined> {
    const { rival, match } = this;
    if (!rival || match.state.winner) return undefined;
    const input = { level: rival.level, state: match.state, side: 'b' } as const;
    return runJob('rival', input, { priority: 'urgent', signal });
  }

  /** Takes back the person's last move and the rival's answer; false if that cannot be done. */
  undo(): boolean {
    const { moves } = this.match;
    const last = moves.findLastIndex((move) => move.startsWith('a'));
    return this.allowsHelp && last >= 0 && this.match.undo(moves.length - last);
  }

  /** Finds a tip for the person, where one is allowed, and records that the duel was helped. */
  async tip(signal?: AbortSignal): Promise<Tip<DuelMove> | undefined> {
    const { state } = this.match;
    if (!this.allowsHelp || state.winner) return undefined;
    const tip = await runJob('duel-tip', { state, side: 'a' }, { priority: 'urgent', signal });
    if (tip) this.stored.markTip();
    return tip;
  }

  /** The next round of the same players. Over the network, both sides must give the same seed. */
  rematch(seed = randomSeed()): DuelSession {
    const { player, match, seats, link, tally } = this;
    return new DuelSession(player, new Match(duel, match.options, seed), {
      seats,
      link,
      earlier: tally,
    });
  }

  private afterChange(change: 'move' | 'undo'): void {
    const [before, after] = [this.lastState, this.match.state];
    this.lastState = after;
    let played: PlayedMove | undefined;
    if (change === 'move') {
      const move = accepted(duel.notation.parse(this.match.moves.at(-1) ?? ''));
      played = { move, before, after, events: eventsOfMove(before, move) };
      this.moveCounts[move.side]++;
    } else this.moveCounts = countMoves(this.match);
    const { unconfirmed } = this;
    const wasShown = played && played.move.side === unconfirmed.at(0)?.side;
    unconfirmed.splice(0, after.winner ? Infinity : wasShown ? 1 : 0);
    this.state = unconfirmed.reduce(
      (state, move) => (state.winner ? state : accepted(playMove(state, move))),
      after,
    );
    if (!wasShown) for (const listener of this.listeners) listener(played);
  }
}

function countMoves({ moves }: DuelMatch): Record<Side, number> {
  return forBothSides((side) => moves.filter((move) => move.startsWith(side)).length);
}
