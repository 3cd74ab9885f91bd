import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../engine/errors';
import { clamp } from '../engine/range';
import { dropControls, plural } from '../engine/text/words';
import { describeListenError, plainAddress } from '../play/addresses';
import type { Context, ServeOptions } from '../play/context';
import { WorkerQueue } from '../play/jobs/worker-queue';
import { Lobby } from '../play/online/lobby';
import { Roster } from '../play/online/roster';
import { Standings } from '../play/online/standings';
import { isGuest } from '../play/online/visitor';
import { Supervisor } from '../play/supervisor';
import { causeOf } from '../store/files';
import type { ServerDatabase } from '../store/server-database';
import { AllowList } from './allow-list';
import { Connection, type ConnectionSetup } from './connection';
import { CpuBudget } from './cpu-budget';
import { DailyJobs } from './daily-jobs';
import { describeError } from './describe-error';
import { FrameRate } from './frame-rate';
import { fingerprintOf, hostKeyAt, idOf } from './keys';
import { LIMITS } from './limits';
import type { ServerFolder } from './server-folder';
import { sshCommand } from './ssh-command';
import { REMOVED, UNLISTED } from './visit';
import { Visits } from './visits';
import { WorkerPool } from './worker-pool';

const THREADS = clamp(availableParallelism() - 1, 2, 4);
/** How often it looks for players who are no longer let in. */
const LOOK_MS = 1000;
/** How long the last bytes have to reach the clients, once every command has ended. */
const LAST_BYTES_MS = 300;

/** The game as an ssh server. */
export class GameServer {
  readonly log: (line: string) => void;
  private readonly setup: ConnectionSetup;
  private readonly connections = new Set<Connection>();
  private readonly listener = createServer((socket) => this.accept(socket));
  /** Ends the timers of the lobby and the pool. */
  private readonly supervisor = new Supervisor((error) =>
    this.log(`error: ${describeError(error)}`),
  );

  /** `context` is that of whoever hosts. Throws an `InputError` if the host key cannot be used. */
  constructor(
    context: Context,
    private readonly options: ServeOptions,
    folder: ServerFolder,
    private readonly db: ServerDatabase,
    limits = LIMITS,
  ) {
    const { terminal, processId } = context;
    const log = (this.log = (line) =>
      terminal.stderr.write(`${new Date().toISOString().slice(0, 19)}Z ${dropControls(line)}\n`));
    const clock = this.supervisor.superviseClock(context.clock);
    const standings = new Standings(db, clock, (error) =>
      log(`cannot store a result, and will try again: ${causeOf(error)}`),
    );
    const pool = new WorkerPool(
      Array.from({ length: THREADS }, () => new WorkerQueue()),
      clock,
      new CpuBudget(),
    );
    const dailyJobs = new DailyJobs();
    const services = {
      lobby: new Lobby(clock, new Roster(db, clock), standings),
      jobsOf: (player: string) => dailyJobs.wrap(pool.queueOf(player)),
      frameRate: new FrameRate(),
      ...{ folder, limits, processId, log },
    };
    const allowList = options.allow === undefined ? undefined : new AllowList(options.allow, log);
    const visits = new Visits(services, options);
    this.setup = { hostKey: hostKeyAt(folder.hostKey), allowList, services, visits };
    folder.removeGuests((id) => id === processId || !context.isRunning(id));
  }

  get fingerprint(): string {
    return fingerprintOf(idOf(this.setup.hostKey));
  }

  /** Resolves to the address and port that it has taken. Throws an `InputError` that says why it cannot. */
  async listen(): Promise<AddressInfo> {
    const { listener, options, setup } = this;
    const { listen: host, port } = options;
    await once(listener.listen({ host, port }), 'listening').catch((error: unknown) => {
      throw new InputError(describeListenError(error as NodeJS.ErrnoException, host, port));
    });
    listener.on('error', (error) => this.log(`cannot take a connection: ${error.message}`));
    this.dismissUnwanted(setup.allowList?.read());
    return listener.address() as AddressInfo;
  }

  /** Tells everyone, saves their games, and gives them their terminals back. No client is waited for long. */
  async close(): Promise<void> {
    const { services, visits } = this.setup;
    this.listener.close();
    services.lobby.close('The server is shutting down.');
    const ended = visits.close('the server is shutting down');
    await Promise.race([
      ended,
      sleep(services.limits.shutdownMs + LAST_BYTES_MS, undefined, { ref: false }),
    ]);
    const links = Array.from(this.connections, ({ link }) => link);
    const closed = Promise.all(
      links.map((link) => new Promise((resolve) => link.once('close', resolve))),
    );
    await Promise.race([closed, sleep(LAST_BYTES_MS, undefined, { ref: false })]);
    for (const link of links) link.destroy();
    const lost = services.lobby.standings.close();
    if (lost > 0) {
      this.log(`${plural(lost, 'change')} to the ratings and boards could not be stored`);
    }
    this.supervisor.close();
    this.db.close();
  }

  private accept(socket: Socket): void {
    const { connections, options, setup } = this;
    const { spareConnections } = setup.services.limits;
    const address = plainAddress(socket.remoteAddress);
    const sameAddress = [...connections].filter((other) => other.address === address).length;
    // One address gets only part of the spare ones, and so cannot keep everyone out.
    if (
      connections.size >= options.maxPlayers + 4 * spareConnections ||
      sameAddress >= options.maxPerAddress + spareConnections
    ) {
      this.log(`refused ${address}: too many connections`);
      socket.destroy();
      return;
    }
    const reached = { host: plainAddress(socket.localAddress), port: socket.localPort ?? 0 };
    const connection = new Connection(
      socket,
      address,
      sshCommand(reached, options.publicAddress, '-t'),
      setup,
    );
    connections.add(connection);
    connection.link.on('close', () => connections.delete(connection));
  }

  /** Sends away who has been removed, and who is unlisted twice running, since a file may be half saved. */
  private dismissUnwanted(listedBefore: ReadonlySet<string> | undefined): void {
    const { allowList, services, visits } = this.setup;
    services.lobby.clock.after(LOOK_MS, () => {
      const listed = allowList?.read();
      this.dismissUnwanted(listed);
      visits.dismiss(UNLISTED, ({ id }) => listed?.has(id) === false && !listedBefore?.has(id));
      if (!this.db.isChangedElsewhere()) return;
      visits.dismiss(REMOVED, (profile) => !isGuest(profile) && !this.db.player(profile.id));
    });
  }
}
