import type { Match } from '../../../engine/match/match';
import { forBothSeats, otherSeat, type Seat, YOU } from '../../../engine/match/versus';
import { cleanName, fitsNameLimit } from '../../../engine/text/names';
import type { PlayContext } from '../../play-context';
import { freshMeta } from '../../session/meta';
import { Session } from '../../session/session';
import type { Players } from '../../table/players';
import type { Table } from '../../table/table';
import type { Bye, Channel } from './messages';

/** What host and guest have in common: it joins a table to one connection at a time. */
export abstract class BaseLink<In extends { kind: string }, Out> {
  /** From when both players are there. */
  session: Session | undefined;
  /** Called once, when both players are there. */
  onAccepted: (session: Session) => void = () => undefined;
  /** Counts from 1, and is 0 before the first. */
  protected round = 0;
  protected channel: Channel<In | Bye, Out | Bye> | undefined;
  private readonly closing = new AbortController();
  private channelClosed = Promise.resolve();

  constructor(
    protected readonly context: PlayContext,
    private readonly seat: Seat,
  ) {}

  protected abstract receive(message: In): void;

  /** Aborted once the link is closed, with a sentence as the reason. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** Tells the other side that this player has left. Closing twice does no harm. */
  close(): void {
    if (this.closed.aborted) return;
    this.channel?.send({ kind: 'bye' });
    this.finish('You have left.', this.seat);
  }

  /** Makes a new connection the only one. */
  protected attach(channel: Channel<In | Bye, Out | Bye>): void {
    this.channel?.end();
    this.channel = channel;
    channel.onMessage = (message) => {
      if (this.channel !== channel) return;
      if (!isBye(message)) this.receive(message);
      else if (message.isFault) {
        this.finish('The other side could not follow this one, and closed the connection.');
      } else this.finish('The host has left.', otherSeat(this.seat));
    };
    this.channelClosed = new Promise((resolve) => {
      channel.onClose = (fault, cutMs) => {
        resolve();
        if (this.channel !== channel) return;
        this.channel = undefined;
        if (fault) this.reject(fault);
        else this.onCut(cutMs);
      };
    });
  }

  /** This player, and the one whom the other side has named. */
  protected playersWith(otherName: string): Players {
    const name = cleanName(otherName);
    const other = (fitsNameLimit(name) && name !== YOU && name) || 'Friend';
    return forBothSeats((seat) => ({
      name: seat === this.seat ? this.context.player.name || YOU : other,
    }));
  }

  /** Sits the player down at the table of the first round, and starts it. */
  protected sitAt(table: Table): void {
    const session = new Session(this.context, table, {
      meta: freshMeta(table.match),
      seats: [this.seat],
      drained: () => this.channelClosed,
    });
    this.session = session;
    this.round = 1;
    table.watch(({ kind }) => {
      if (kind === 'round') this.round++;
      if (table.status.kind === 'closed') this.close();
    });
    table.start();
    this.onAccepted(session);
  }

  /** The connection is gone, and may yet come back. */
  protected onCut(cutMs?: number): void {
    this.session?.table.awaitReturn(cutMs);
  }

  /** Ends the duel over something that the other side has sent. Nothing more of it is read. */
  protected reject(fault: string): void {
    this.channel?.send({ kind: 'bye', isFault: true });
    this.finish(`The other side sent ${fault}, so the connection is closed.`);
    this.channel = undefined;
  }

  /** Ends the duel: because a player has left, or else as a failure. */
  protected finish(reason: string, leaver?: Seat): void {
    this.channel?.end();
    this.closing.abort(reason);
    if (leaver) this.session?.table.leave(leaver);
    else this.session?.table.fail(reason);
  }
}

function isBye(message: { kind: string }): message is Bye {
  return message.kind === 'bye';
}

/** How many moves of a match are one seat's. */
export function countMovesBy(seat: Seat, { moves }: Match): number {
  return moves.filter((move) => move.startsWith(seat)).length;
}

/** What either side may be cut off for. */
export const ILLEGAL_MOVE = 'a move that the rules do not allow';
