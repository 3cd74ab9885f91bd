import { duel } from '../../../duel';
import type { DuelMove } from '../../../duel/state';
import { InputError, Refusal } from '../../../engine/errors';
import { newId } from '../../../store/ids';
import type { Player } from '../../player/player';
import type { DuelSession } from '../session';
import { BaseLink, RECONNECT_MS } from './base-link';
import type { Channel, GuestMessage, HostMessage } from './messages';

export type HostChannel = Channel<HostMessage, GuestMessage>;
type Message<Kind> = Extract<HostMessage, { kind: Kind }>;

const REFUSALS = {
  taken: 'That duel has its two players already.',
  live: 'That duel is live, and plain play goes by turns: ask the host to add --turns.',
};

/**
 * The guest's side of a duel. It plays `b`. Its own moves show at once, and enter the match when the
 * host has put them in order. Until then they are kept, to be sent again after a cut.
 */
export class GuestLink extends BaseLink<HostMessage, GuestMessage> {
  private readonly token = newId();

  /** `redial` is called after each cut, and should bring about a call of `connect`. */
  constructor(
    player: Player,
    private readonly needsTurns: boolean,
    private readonly redial: () => void,
  ) {
    super(player, 'b', { kind: 'reconnecting', deadline: Date.now() + RECONNECT_MS });
  }

  /** Greets the host over a new connection. */
  connect(channel: HostChannel): void {
    if (this.status.kind === 'closed') return channel.end();
    const { token, needsTurns, round, session, player } = this;
    const movesKnown = session?.match.moves.length ?? 0;
    this.attach(channel);
    channel.send({ kind: 'hello', token, name: player.name, needsTurns, round, movesKnown });
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.channel?.send({ kind: 'pause', isPaused });
    this.notify();
  }

  offerRematch(): void {
    if (!this.session?.match.state.winner) return;
    this.wantsRematch.b = true;
    this.channel?.send({ kind: 'rematch', round: this.round });
    this.notify();
  }

  protected playOwn(session: DuelSession, move: DuelMove): Refusal | undefined {
    const refusal = session.predict(move);
    if (!refusal) this.sendUnconfirmed(session, session.unconfirmed.length - 1);
    return refusal;
  }

  protected receive(message: HostMessage): void {
    // Moves that were on their way as this player left still count, so that both keep one replay.
    if (message.kind === 'move') this.playConfirmed(message);
    else if (this.status.kind === 'closed') return;
    else if (message.kind === 'refusal') this.finish(REFUSALS[message.cause], true);
    else if (message.kind === 'round') this.joinRound(message);
    else if (message.kind === 'state') {
      this.isPaused = message.isPaused;
      this.wantsRematch.a = message.wantsRematch;
    }
  }

  protected override onCut(): void {
    super.onCut();
    if (this.status.kind !== 'closed') this.redial();
  }

  private joinRound({ round, seed, options, name }: Message<'round'>): void {
    const { session } = this;
    if (session && round === this.round) {
      this.sendUnconfirmed(session, 0);
      if (this.isPaused) this.setPaused(true);
      if (this.wantsRematch.b) this.offerRematch();
      return this.markConnected();
    }
    if (round !== this.round + 1 || (session && !this.wantsRematch.b)) {
      return this.reject('a round that was not agreed');
    }
    try {
      this.beginRound(seed, options, name);
      this.markConnected();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.reject('a size that a duel cannot have');
    }
  }

  private playConfirmed({ index, side, col }: Message<'move'>): void {
    const { session } = this;
    const isExpected =
      index === session?.match.moves.length &&
      (side === 'a' || col === session.unconfirmed.at(0)?.col);
    if (!isExpected || session.match.play(duel.notation.format({ side, col })) instanceof Refusal) {
      this.reject('a move that the rules do not allow');
    }
  }

  private sendUnconfirmed(session: DuelSession, from: number): void {
    const { unconfirmed } = session;
    const confirmed = session.movesMadeBy('b');
    for (let index = from; index < unconfirmed.length; index++) {
      const { col } = unconfirmed[index];
      this.channel?.send({ kind: 'release', round: this.round, number: confirmed + index, col });
    }
  }
}
