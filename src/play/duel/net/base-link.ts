import { duel } from '../../../duel';
import { type DuelMove, type DuelOptions, otherSide, type Side } from '../../../duel/state';
import { YOU } from '../../../duel/words';
import { Refusal } from '../../../engine/errors';
import { Match } from '../../../engine/match/match';
import { cleanName, fitsNameLimit } from '../../../store/names';
import type { Player } from '../../player/player';
import type { LinkStatus } from '../link';
import type { Seats } from '../seats';
import { type DuelLink, DuelSession } from '../session';
import type { Channel } from './messages';

/** How long a cut connection may take to come back. */
export const RECONNECT_MS = 30_000;

/** What host and guest have in common: the round, the status, and one connection at a time. */
export abstract class BaseLink<In extends { kind: string }, Out> implements DuelLink {
  session: DuelSession | undefined;
  isPaused = false;
  wantsRematch = { a: false, b: false };
  /** Counts from 1, and is 0 before the first. */
  protected round = 0;
  protected channel: Channel<In, Out | { kind: 'bye' }> | undefined;
  private readonly listeners = new Set<() => void>();
  private channelClosed = Promise.resolve();
  private giveUpTimer: NodeJS.Timeout | undefined;

  constructor(
    protected readonly player: Player,
    private readonly side: Side,
    public status: LinkStatus,
  ) {}

  abstract setPaused(isPaused: boolean): void;
  abstract offerRematch(): void;
  protected abstract playOwn(session: DuelSession, move: DuelMove): Refusal | undefined;
  protected abstract receive(message: In): void;

  release(move: DuelMove): Refusal | undefined {
    if (!this.session || this.status.kind !== 'connected') {
      return new Refusal('There is no connection to the other player.');
    }
    if (this.isPaused) return new Refusal('The game is paused.');
    if (move.side !== this.side) return new Refusal('That is not your sky.');
    const refusal = this.playOwn(this.session, move);
    this.notify();
    return refusal;
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.channel?.send({ kind: 'bye' });
    this.finish('You have left.', false);
  }

  drained(): Promise<void> {
    return this.channelClosed;
  }

  /** Makes a new connection the only one. */
  protected attach(channel: Channel<In, Out | { kind: 'bye' }>): void {
    this.channel?.end();
    this.channel = channel;
    channel.onMessage = (message) => {
      if (this.channel !== channel) return;
      if (message.kind === 'bye') this.finish(`${this.otherName} has left.`, false);
      else this.receive(message);
      if (message.kind !== 'ping') this.notify();
    };
    this.channelClosed = new Promise((resolve) => {
      channel.onClose = (fault) => {
        resolve();
        if (this.channel !== channel) return;
        this.channel = undefined;
        if (fault) this.reject(fault);
        else this.onCut();
      };
    });
  }

  protected markConnected(): void {
    clearTimeout(this.giveUpTimer);
    this.setStatus({ kind: 'connected' });
  }

  /** Deals a round. Throws an `InputError` for options that a duel does not take. */
  protected beginRound(seed: string, options: Partial<DuelOptions>, otherName = ''): DuelSession {
    const name = cleanName(otherName);
    const own = { kind: 'person', name: this.player.name || YOU } as const;
    const other = {
      kind: 'remote',
      name: (fitsNameLimit(name) && name !== YOU && name) || 'Friend',
    } as const;
    const seats: Seats = this.side === 'a' ? { a: own, b: other } : { a: other, b: own };
    this.session =
      this.session?.rematch(seed) ??
      new DuelSession(this.player, new Match(duel, options, seed), { seats, link: this });
    this.round++;
    this.isPaused = false;
    this.wantsRematch = { a: false, b: false };
    return this.session;
  }

  /** Waits for the connection to come back, for a while. */
  protected onCut(): void {
    if (this.status.kind !== 'connected') return;
    const reason = `The connection was lost, and did not come back in ${RECONNECT_MS / 1000} s.`;
    this.giveUpTimer = setTimeout(() => this.finish(reason, true), RECONNECT_MS);
    this.setStatus({ kind: 'reconnecting', deadline: Date.now() + RECONNECT_MS });
  }

  /** Ends the duel over something that the other side has sent. Nothing more of it is read. */
  protected reject(fault: string): void {
    this.channel?.send({ kind: 'bye' });
    this.finish(`The other side sent ${fault}, so the connection is closed.`, true);
    this.channel = undefined;
  }

  protected finish(reason: string, isFailure: boolean): void {
    clearTimeout(this.giveUpTimer);
    this.channel?.end();
    this.setStatus({ kind: 'closed', reason, isFailure });
  }

  protected notify(): void {
    for (const listener of this.listeners) listener();
  }

  private get otherName(): string {
    return this.session?.names[otherSide(this.side)] ?? 'The host';
  }

  private setStatus(status: LinkStatus): void {
    if (this.status.kind === 'closed') return;
    this.status = status;
    this.notify();
  }
}
