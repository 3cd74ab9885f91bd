import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import {
  type Algorithms,
  type Connection as Client,
  type ParsedKey,
  Server,
  type ServerChannel,
  type Session,
} from 'ssh2';
import type { Env } from '../play/terminal-device';
import type { AllowList } from './allow-list';
import { Link } from './link';
import { type Identity, Login } from './login';
import type { Services } from './services';
import type { ClientEnd } from './ssh-terminal';
import type { Visit } from './visit';
import type { Visits } from './visits';

/** The variables of a client that are read: those of its terminal and its language. */
const READ_VARIABLES = /^(?:COLORTERM|COLORFGBG|NO_COLOR|FORCE_COLOR|LANG|LC_ALL|LC_CTYPE)$/;
const LONGEST_VARIABLE = 100;
/** Most clients send only TERM. Any COLORTERM at all stands for 256 colours. */
const ASSUMED: Env = { LANG: 'C.UTF-8', COLORTERM: '256' };
/** ssh2 cuts output into packets of the client's size, and for a size of 0 it would never stop. */
const SMALLEST_PACKET = 4096;

/** A classic exchange of keys would hold the main thread for long, and so would compression. */
const ALGORITHMS: Algorithms = {
  kex: {
    remove: [
      'diffie-hellman-group-exchange-sha256',
      'diffie-hellman-group14-sha256',
      'diffie-hellman-group15-sha512',
      'diffie-hellman-group16-sha512',
      'diffie-hellman-group17-sha512',
      'diffie-hellman-group18-sha512',
    ],
    append: [],
    prepend: [],
  },
  compress: ['none'],
};

/** ssh2 gives a way to reply only if the client wants a reply. */
type Reply = (() => void) | undefined;

/** What a connection needs of the server. */
export interface ConnectionSetup {
  readonly hostKey: ParsedKey;
  readonly allowList: AllowList | undefined;
  readonly services: Services;
  readonly visits: Visits;
}

/** One client's socket, from its login to its last command. Whatever ssh2 is given no listener for, it refuses. */
export class Connection {
  readonly link: Link;
  private readonly login: Login;
  /** The sessions that the client has opened and not closed, and the visits among them. */
  private sessions = 0;
  private visits = 0;
  private deadline: NodeJS.Timeout | undefined;

  /** `commandName` is what this client types before a command. */
  constructor(
    socket: Socket,
    readonly address: string,
    private readonly commandName: string,
    private readonly setup: ConnectionSetup,
  ) {
    const { hostKey, allowList, services } = setup;
    const { keepAliveMs, deadMs, loginTries } = services.limits;
    this.link = new Link(socket);
    this.login = new Login(allowList, loginTries);
    this.awaitCommand();
    this.link.on('close', () => {
      clearTimeout(this.deadline);
      if (!this.login.identity) this.logRefusal(this.login.problem);
    });
    const config = {
      hostKeys: [{ key: hostKey }],
      ident: 'balloon-bash',
      algorithms: ALGORITHMS,
      keepaliveInterval: keepAliveMs,
      keepaliveCountMax: deadMs / keepAliveMs - 1,
    };
    // A server for each socket, since ssh2 does not say which socket a client has come by.
    const server = new Server(config, (client) => this.greet(client));
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- any duplex stream will do
    server.injectSocket(this.link as Duplex as Socket);
  }

  private greet(client: Client): void {
    const { login, link } = this;
    client
      .on('error', () => link.destroy())
      .on('authentication', (request) => login.answer(request) || client.end())
      .on('session', (accept, reject) => {
        if (login.identity && this.sessions < this.setup.services.limits.sessions) {
          this.open(accept(), login.identity);
        } else reject();
      });
  }

  private open(session: Session, identity: Identity): void {
    const end: { env: Env; size?: ClientEnd['size'] } = { env: { ...ASSUMED } };
    let visit: Visit | undefined;
    const run = (channel: ServerChannel | undefined, command: string): void => {
      // ssh2 gives no channel for a session's second command.
      if (channel) visit = this.run(identity, channel, end, command);
    };
    const cut = (): void => visit?.cut();
    this.sessions++;
    this.link.on('close', cut);
    session
      .on('env', (accept: Reply, reject: Reply, { key, val }) => {
        const isRead = !visit && READ_VARIABLES.test(key) && val.length <= LONGEST_VARIABLE;
        if (isRead && val !== '') end.env[key] = val;
        (isRead ? accept : reject)?.();
      })
      .on('pty', (accept: Reply, _, { term, cols, rows }) => {
        if (visit) return;
        end.env.TERM = term.slice(0, LONGEST_VARIABLE);
        end.size = { width: cols, height: rows };
        accept?.();
      })
      .on('window-change', (_accept, _reject, { cols, rows }) => {
        if (end.size) end.size = { width: cols, height: rows };
        if (end.size) visit?.terminal.resize(end.size);
      })
      .on('shell', (accept) => run(accept(), ''))
      .on('exec', (accept, _, { command }) => run(accept(), command))
      .on('close', () => {
        this.link.off('close', cut);
        // ssh2 keeps a session that never ran a command, so its place is not given back.
        if (visit) this.sessions--;
        cut();
      });
  }

  private run(
    identity: Identity,
    channel: ServerChannel,
    end: ClientEnd,
    command: string,
  ): Visit | undefined {
    const { link, commandName, address, setup } = this;
    const { packetSize } = channel.outgoing as { packetSize: number };
    const isListed = setup.allowList?.read().has(identity.id ?? '') ?? true;
    if (packetSize < SMALLEST_PACKET || !isListed) {
      this.logRefusal(isListed ? 'its packets are too small' : 'its key is no longer listed');
      link.destroy();
      return undefined;
    }
    for (const stream of [channel, channel.stderr]) stream.on('error', () => link.destroy());
    this.visits++;
    clearTimeout(this.deadline);
    return setup.visits.begin(
      identity,
      address,
      { ...end, command, channel, link, commandName },
      () => {
        if (--this.visits === 0) this.awaitCommand();
      },
    );
  }

  private awaitCommand(): void {
    if (this.link.destroyed) return;
    this.deadline = setTimeout(() => {
      this.login.problem = 'it did not log in in time';
      this.link.destroy();
    }, this.setup.services.limits.loginMs);
  }

  private logRefusal(problem: string): void {
    this.setup.services.log(`refused ${this.address}: ${problem}`);
  }
}
