import { duel } from '../../../duel';
import type { DuelMove } from '../../../duel/state';
import { accepted, Refusal } from '../../../engine/errors';
import type { Player } from '../../player/player';
import { randomSeed } from '../../session/seeds';
import type { HostRequest } from '../link';
import type { DuelSession } from '../session';
import { BaseLink } from './base-link';
import type { Channel, GuestMessage, HostMessage } from './messages';

type GuestChannel = Channel<GuestMessage, HostMessage>;
type Hello = Extract<GuestMessage, { kind: 'hello' }>;

/** The host's side of a duel. It plays `a`, and the order in which it gets the moves is the game. */
export class HostLink extends BaseLink<GuestMessage, HostMessage> {
  private guestToken: string | undefined;

  constructor(
    player: Player,
    private readonly deal: Pick<HostRequest, 'seed' | 'options'>,
    invitations: readonly string[],
  ) {
    super(player, 'a', { kind: 'waiting', invitations });
  }

  /** Takes a connection that knows the code. It has no effect on the game before it is seated. */
  accept(channel: GuestChannel, onSeated: () => void): void {
    channel.onMessage = (message) => {
      channel.onMessage = () => undefined;
      if (message.kind !== 'hello' || this.status.kind === 'closed') return channel.end();
      const cause = this.causeToRefuse(message);
      if (cause) {
        channel.send({ kind: 'refusal', cause });
        return channel.end();
      }
      onSeated();
      this.seat(channel, message);
    };
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.sendState();
    this.notify();
  }

  offerRematch(): void {
    this.noteRematch('a');
    this.notify();
  }

  protected playOwn({ match }: DuelSession, move: DuelMove): Refusal | undefined {
    const turn = match.play(duel.notation.format(move));
    if (turn instanceof Refusal) return turn;
    this.sendMoves(match.moves.length - 1);
    return undefined;
  }

  protected receive(message: GuestMessage): void {
    if (this.status.kind === 'closed') return;
    if (message.kind === 'hello') this.reject('a second greeting');
    else if (message.kind === 'pause') this.setPaused(message.isPaused);
    else if (message.kind === 'rematch' && message.round === this.round) this.noteRematch('b');
    else if (message.kind === 'release' && message.round === this.round) this.playGuests(message);
  }

  private causeToRefuse({ token, needsTurns }: Hello): 'taken' | 'live' | undefined {
    if (token !== (this.guestToken ?? token)) return 'taken';
    return needsTurns && !this.deal.options.turns ? 'live' : undefined;
  }

  /** Gives the guest its seat, or gives it back, and sends what it has missed. */
  private seat(channel: GuestChannel, hello: Hello): void {
    this.guestToken = hello.token;
    this.attach(channel);
    if (!this.session) this.beginRound(this.deal.seed, this.deal.options, hello.name);
    this.sendRound();
    this.sendMoves(hello.round === this.round ? hello.movesKnown : 0);
    this.sendState();
    this.markConnected();
  }

  private playGuests({ number, col }: { number: number; col: number }): void {
    const { session } = this;
    // A move that was on its way when the round ended is too late, and no fault.
    if (!session || session.match.state.winner) return;
    const played = session.movesMadeBy('b');
    if (number < played) return;
    if (number > played || this.playOwn(session, { side: 'b', col })) {
      this.reject('a move that the rules do not allow');
    }
  }

  private noteRematch(side: 'a' | 'b'): void {
    if (!this.session?.match.state.winner || this.status.kind === 'closed') return;
    this.wantsRematch[side] = true;
    if (this.wantsRematch.a && this.wantsRematch.b) {
      this.beginRound(randomSeed(), this.deal.options);
      this.sendRound();
    }
    this.sendState();
  }

  private sendRound(): void {
    if (!this.session) return;
    const { seed, options } = this.session.match;
    this.channel?.send({ kind: 'round', round: this.round, name: this.player.name, seed, options });
  }

  private sendMoves(from: number): void {
    this.session?.match.moves.slice(from).forEach((text, offset) => {
      const move = accepted(duel.notation.parse(text));
      this.channel?.send({ kind: 'move', index: from + offset, ...move });
    });
  }

  private sendState(): void {
    const { isPaused, wantsRematch } = this;
    this.channel?.send({ kind: 'state', isPaused, wantsRematch: wantsRematch.a });
  }
}
