import { plural, quote } from '../engine/text/words';
import type { ServeOptions } from '../play/context';
import { isGuest, type Profile } from '../play/online/visitor';
import { SIGNAL_STATUS } from '../play/terminal-device';
import { describeError } from './describe-error';
import { fingerprintOf } from './keys';
import type { Identity } from './login';
import type { Services } from './services';
import { type Request, Visit } from './visit';

/** The commands that are running. It lets in as many as there is room for, and logs each. */
export class Visits {
  /** Each with the address that it has come from, and its end. */
  private readonly running = new Map<Visit, { address: string; ended: Promise<void> }>();
  /** An editor's draft names the visit that has it open, so an id must not return after a restart. */
  private lastId = Date.now();
  private closedBecause: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly options: Pick<ServeOptions, 'maxPlayers' | 'maxPerAddress'>,
  ) {}

  /** Runs a request, or tells the client why not. `onEnded` is called in either case. */
  begin(
    identity: Identity,
    address: string,
    request: Request,
    onEnded: () => void,
  ): Visit | undefined {
    const { log } = this.services;
    const profile = this.refusalOf(identity, address) ?? this.profileOf(identity);
    if (typeof profile === 'string') {
      log(`refused ${address}: ${profile}`);
      request.channel.stderr.write(`balloon-bash: ${profile}${request.size ? '\r' : ''}\n`);
      request.channel.exit(1);
      request.channel.end();
      onEnded();
      return undefined;
    }
    const visit = new Visit(++this.lastId, profile, request, this.services);
    const key = isGuest(profile) ? '' : ` with ${fingerprintOf(profile.id)}`;
    const command = request.command === '' ? '' : `: ${quote(request.command)}`;
    log(`arrived ${quote(profile.name)} from ${address}${key}${command}`);
    const isRunning = (id: number): boolean =>
      [...this.running.keys()].some((one) => one.id === id);
    const ended = visit
      .run(isRunning)
      .then((status) => visit.reason ?? `status ${status}`, describeError)
      .then((how) => {
        visit.cut();
        this.running.delete(visit);
        log(`left ${quote(visit.profile.name)}: ${how}`);
        onEnded();
      });
    this.running.set(visit, { address, ended });
    return visit;
  }

  /** Ends the visits that `isUnwanted` picks, and tells each why. */
  dismiss(reason: string, isUnwanted: (profile: Profile) => boolean): void {
    for (const visit of this.running.keys()) {
      if (isUnwanted(visit.profile)) visit.dismiss(reason, SIGNAL_STATUS.SIGTERM);
    }
  }

  /** Ends every visit, and lets nobody in. Resolves when they have ended. */
  async close(reason: string): Promise<void> {
    this.closedBecause = reason;
    this.dismiss(reason, () => true);
    await Promise.all(Array.from(this.running.values(), ({ ended }) => ended));
  }

  private refusalOf({ id }: Identity, address: string): string | undefined {
    const { maxPlayers, maxPerAddress } = this.options;
    // Whoever was cut off from a duel still has their place.
    const kept = Number(id !== undefined && this.services.lobby.duelAwaiting(id) !== undefined);
    const all = [...this.running.values()];
    if (this.closedBecause) return this.closedBecause;
    if (all.length - kept >= maxPlayers) {
      return `the server is full, with ${plural(maxPlayers, 'player')}; try again later`;
    }
    if (all.filter((one) => one.address === address).length - kept < maxPerAddress) {
      return undefined;
    }
    return `the server takes only ${plural(maxPerAddress, 'player')} from one address; try again later`;
  }

  private profileOf({ id, userName }: Identity): Profile | string {
    const { lobby, log } = this.services;
    try {
      return id === undefined ? lobby.roster.newGuest() : lobby.roster.profileOf(id, userName);
    } catch (error) {
      log(`error in the database: ${describeError(error)}`);
      return 'the server cannot store a new player just now; try again later';
    }
  }
}
