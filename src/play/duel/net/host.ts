import { accepted, Refusal } from '../../../engine/errors';
import { Match } from '../../../engine/match/match';
import { duel } from '../../../games/duel';
import type { DuelOptions } from '../../../games/duel/state';
import type { PlayContext } from '../../play-context';
import type { TableEvent } from '../../table/events';
import { Table } from '../../table/table';
import type { HostRequest, OpenInvitation } from '../link';
import { BaseLink, countMovesBy, ILLEGAL_MOVE } from './base-link';
import type { Channel, GuestMessage, HostMessage } from './messages';

type GuestChannel = Channel<GuestMessage, HostMessage>;
type Message<Kind> = Extract<GuestMessage, { kind: Kind }>;

/** The most moves that a guest may send ahead, while the table is not open or their balloon not ready. */
const MOST_WAITING = 100;

/** The host's side of a duel. It sits in seat `b` for the guest, and tells the guest what it sees. */
export class HostLink extends BaseLink<GuestMessage, HostMessage> implements OpenInvitation {
  private guestToken: string | undefined;
  /** The guest's moves that came in a halt or too soon, as a slow line makes them. Each waits until it is due. */
  private waiting: string[] = [];
  private sentState = '';

  constructor(
    context: PlayContext,
    private readonly deal: Pick<HostRequest, 'seed' | 'options' | 'firstTo'>,
    readonly lines: readonly string[],
  ) {
    super(context, 'a');
  }

  withdraw(): void {
    if (!this.session) this.close();
  }

  /** Takes a connection that knows the code. It has no effect on the game before it is seated. */
  accept(channel: GuestChannel, onSeated: () => void): void {
    channel.onMessage = (message) => {
      channel.onMessage = () => undefined;
      if (message.kind !== 'hello' || this.closed.aborted) return channel.end();
      const cause = this.causeToRefuse(message);
      if (cause) {
        channel.send({ kind: 'refusal', cause });
        return channel.end();
      }
      onSeated();
      this.seatGuest(channel, message);
    };
  }

  protected receive(message: GuestMessage): void {
    const table = this.session?.table;
    if (!table || this.closed.aborted) return;
    // A message of the round before was on its way when the rematch began.
    if ('round' in message && message.kind !== 'hello' && message.round !== this.round) return;
    if (message.kind === 'hello') this.reject('a second greeting');
    else if (message.kind === 'ready') table.setReady('b');
    else if (message.kind === 'pause') table.setPaused(message.isPaused);
    else if (message.kind === 'rematch') table.askRematch(['b']);
    else if (message.kind === 'release') this.takeRelease(table, message);
  }

  private causeToRefuse({ token, needsTurns }: Message<'hello'>): 'taken' | 'live' | undefined {
    if (token !== (this.guestToken ?? token)) return 'taken';
    return needsTurns && !this.deal.options.turns ? 'live' : undefined;
  }

  /** Gives the guest its seat, or gives it back, and sends what it has missed. */
  private seatGuest(channel: GuestChannel, hello: Message<'hello'>): void {
    const table = this.session?.table ?? this.layTable(hello.name);
    this.guestToken = hello.token;
    this.attach(channel);
    this.sendRound(table, this.round || 1);
    this.sendMoves(table, hello.round === this.round ? hello.movesKnown : 0);
    this.sentState = '';
    this.sendState(table);
    if (this.session) return table.welcomeBack();
    this.sitAt(table);
    table.watch((event) => this.report(table, event));
  }

  private layTable(guestName: string): Table {
    const match = new Match(duel, this.deal.options, this.deal.seed);
    return new Table(match, this.context.clock, {
      players: this.playersWith(guestName),
      firstTo: this.deal.firstTo,
      asksReady: true,
    });
  }

  private report(table: Table, { kind }: TableEvent): void {
    if (kind === 'move') this.sendMoves(table, table.match.moves.length - 1);
    if (kind === 'round') {
      this.waiting = [];
      this.sendRound(table, this.round);
    }
    this.sendState(table);
    if (kind === 'change') this.playWaiting(table);
  }

  private takeRelease(table: Table, { number, col }: Message<'release'>): void {
    const known = countMovesBy('b', table.match) + this.waiting.length;
    // A move that was on its way when the round ended is too late, and no fault.
    if (table.winner || number < known) return;
    if (number > known || this.waiting.length >= MOST_WAITING) return this.reject(ILLEGAL_MOVE);
    this.waiting.push(duel.notation.format({ side: 'b', col }));
    this.playWaiting(table);
  }

  private playWaiting(table: Table): void {
    while (
      this.waiting.length > 0 &&
      table.isOpen &&
      !table.result &&
      table.untilReady('b') === 0
    ) {
      const [move] = this.waiting.splice(0, 1);
      if (table.play('b', move) instanceof Refusal) return this.reject(ILLEGAL_MOVE);
    }
  }

  private sendRound({ match, firstTo }: Table, round: number): void {
    const [seed, options] = [match.seed, match.options as DuelOptions];
    this.channel?.send({
      kind: 'round',
      round,
      name: this.context.player.name,
      seed,
      options,
      firstTo,
    });
  }

  private sendMoves({ match, times }: Table, from: number): void {
    match.moves.slice(from).forEach((text, offset) => {
      const move = accepted(duel.notation.parse(text));
      this.channel?.send({
        kind: 'move',
        index: from + offset,
        ...move,
        at: times?.[from + offset],
      });
    });
  }

  /** Sends the pause, and the host's readiness and wish for a rematch, if the guest does not know them yet. */
  private sendState({ unready, isPaused, wantsRematch }: Table): void {
    const state = {
      kind: 'state',
      isReady: !unready.has('a'),
      isPaused,
      wantsRematch: wantsRematch.has('a'),
    } as const;
    if (JSON.stringify(state) !== this.sentState) this.channel?.send(state);
    this.sentState = JSON.stringify(state);
  }
}
