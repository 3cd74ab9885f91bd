import { accepted, InputError } from '../../../engine/errors';
import { Match } from '../../../engine/match/match';
import { duel } from '../../../games/duel';
import { newId } from '../../../store/ids';
import type { PlayContext } from '../../play-context';
import { BaseLink, countMovesBy, ILLEGAL_MOVE } from './base-link';
import { GuestTable } from './guest-table';
import type { Channel, GuestMessage, HostMessage } from './messages';

export type HostChannel = Channel<HostMessage, GuestMessage>;
type Message<Kind> = Extract<HostMessage, { kind: Kind }>;

const REFUSALS = {
  taken: 'That duel has its two players already.',
  live: 'That duel is live, and plain play goes by turns: ask the host to add --turns.',
};

/** The guest's side of a duel. It plays `b`, at a table that follows the host's. */
export class GuestLink extends BaseLink<HostMessage, GuestMessage> {
  private readonly token = newId();
  private table: GuestTable | undefined;

  /** `redial` is called after each cut, and should bring about a call of `connect`. */
  constructor(
    context: PlayContext,
    private readonly needsTurns: boolean,
    private readonly redial: () => void,
  ) {
    super(context, 'b');
  }

  /** Greets the host over a new connection. */
  connect(channel: HostChannel): void {
    if (this.closed.aborted) return channel.end();
    const { token, needsTurns, round, table, context } = this;
    const movesKnown = table?.match.moves.length ?? 0;
    this.attach(channel);
    channel.send({
      kind: 'hello',
      token,
      name: context.player.name,
      needsTurns,
      round,
      movesKnown,
    });
  }

  protected receive(message: HostMessage): void {
    // Moves that were on their way as this player left still count, so that both keep one replay.
    if (message.kind === 'move') this.confirm(message);
    else if (this.closed.aborted) return;
    else if (message.kind === 'refusal') this.finish(REFUSALS[message.cause]);
    else if (message.kind === 'round') this.joinRound(message);
    else if (message.kind === 'state') this.table?.follow(message);
  }

  protected override onCut(cutMs?: number): void {
    super.onCut(cutMs);
    if (!this.closed.aborted) this.redial();
  }

  private joinRound(message: Message<'round'>): void {
    const { table } = this;
    const wantsRematch = table?.wantsRematch.has('b');
    if (table && message.round === this.round) {
      if (!table.unready.has('b')) this.channel?.send({ kind: 'ready' });
      table.unconfirmed.forEach((_, index) => this.sendRelease(index));
      if (table.isPaused) this.channel?.send({ kind: 'pause', isPaused: true });
      if (wantsRematch) table.askRematch();
    } else if (message.round !== this.round + 1 || wantsRematch === false) {
      return this.reject('a round that was not agreed');
    } else if (table) table.followRematch(message.seed);
    else this.layTable(message);
    table?.welcomeBack();
  }

  private layTable({ seed, options, name, firstTo }: Message<'round'>): void {
    try {
      const setup = { players: this.playersWith(name), firstTo, asksReady: true };
      this.table = new GuestTable(new Match(duel, options, seed), this.context.clock, setup, {
        release: (index) => this.sendRelease(index),
        ready: () => this.channel?.send({ kind: 'ready' }),
        pause: (isPaused) => this.channel?.send({ kind: 'pause', isPaused }),
        rematch: () => this.channel?.send({ kind: 'rematch', round: this.round }),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.reject('a size that a duel cannot have');
    }
    this.sitAt(this.table);
  }

  private confirm({ index, side, col, at }: Message<'move'>): void {
    const { table } = this;
    const isNext = index === table?.match.moves.length;
    if (!isNext || !table.confirm(side, duel.notation.format({ side, col }), at)) {
      this.reject(ILLEGAL_MOVE);
    }
  }

  private sendRelease(index: number): void {
    const { table, round } = this;
    if (!table) return;
    const { col } = accepted(duel.notation.parse(table.unconfirmed[index]));
    const number = countMovesBy('b', table.match) + index;
    this.channel?.send({ kind: 'release', round, number, col });
  }
}
