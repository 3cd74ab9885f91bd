import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, utils } from 'ssh2';
import { argsOf, BIN, envWith, tempFolder } from './process';
import { Pty } from './terminal';
import { Transcript } from './transcript';

const running = new Set<{ kill(): void }>();
const stopAll = () => running.forEach((one) => one.kill());
if (typeof afterAll === 'function') afterAll(stopAll);
else process.on('exit', stopAll);

export const newKey = () => utils.generateKeyPairSync('ed25519');

/** A server on the loopback address, with a key for each name that connects. */
export class ServerAt {
  readonly keys = new Map();
  private readonly folder = tempFolder();

  constructor(public port = 0) {}

  keyOf(name) {
    if (!this.keys.has(name)) this.keys.set(name, newKey());
    return this.keys.get(name);
  }

  /** Logs in with ssh2's client. `guest` has no key. An agent's error only ends that way of logging in. */
  connect(name, config = {}) {
    const client = new Client();
    const login =
      name === 'guest' ? { tryKeyboard: true } : { privateKey: this.keyOf(name).private };
    return new Promise<Client>((resolve, reject) => {
      client
        .on('ready', () => resolve(client.setNoDelay(true)))
        .on('error', (error) => error.level === 'agent' || reject(error))
        .on('close', () => reject(new Error('closed')))
        .connect({ host: '127.0.0.1', port: this.port, username: name, ...login, ...config });
    });
  }

  /** Begins a command over a connection of its own. Both outputs go into `all` too. */
  async start(name, command, options = {}) {
    const client = await this.connect(name);
    const channel = await new Promise((resolve, reject) =>
      client.exec(command, options, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
    const [stdout, stderr, all] = [new Transcript(), new Transcript(), new Transcript()];
    channel.setEncoding('utf8').on('data', stdout.add).on('data', all.add);
    channel.stderr.setEncoding('utf8').on('data', stderr.add).on('data', all.add);
    const exited = once(channel, 'close').then(([status]) => (client.end(), status));
    const say = (line) => channel.write(`${line}\n`);
    return { client, channel, stdout, stderr, all, exited, say };
  }

  /** Runs a command to its end, without a terminal. */
  async run(name, command, input = '') {
    const { channel, stdout, stderr, exited } = await this.start(name, command);
    channel.end(input);
    return { status: await exited, stdout: stdout.text, stderr: stderr.text };
  }

  async json(name, command) {
    return JSON.parse((await this.run(name, `${command} --json`)).stdout);
  }

  /** OpenSSH's command for a player, with a configuration, a key and known hosts of its own. */
  ssh(name) {
    const [config, key] = [join(this.folder, `config-${name}`), join(this.folder, `key-${name}`)];
    writeFileSync(key, this.keyOf(name).private, { mode: 0o600 });
    const settings = [
      ...['HostName 127.0.0.1', `Port ${this.port}`, `User ${name}`, 'LogLevel ERROR'],
      ...[`IdentityFile ${key}`, 'IdentitiesOnly yes', 'IdentityAgent none', 'SendEnv COLORTERM'],
      `PubkeyAuthentication ${name === 'guest' ? 'no' : 'yes'}`,
      `UserKnownHostsFile ${join(this.folder, 'known-hosts')}`,
      ...['GlobalKnownHostsFile /dev/null', 'StrictHostKeyChecking accept-new'],
    ];
    writeFileSync(config, settings.join('\n'));
    return ['ssh', '-F', config, 'server'];
  }

  /** OpenSSH's client on a pseudo-terminal. */
  terminal(name, args = '', options = {}) {
    return new Pty(args, { ...options, command: [...this.ssh(name), '-t'] });
  }
}

/** `balloon-bash serve`, in a process of its own. */
export class ServerProcess extends ServerAt {
  child;
  log = new Transcript();
  /** Its exit status. */
  exited: Promise<number>;

  constructor(
    readonly home = tempFolder(),
    private readonly command = [process.execPath, BIN],
  ) {
    super();
  }

  /** Starts it, also after it has ended, and waits until it listens. */
  async serve(flags = '') {
    const [program, ...args] = [...this.command, 'serve', '--port', '0', ...argsOf(flags)];
    const child = (this.child = spawn(program, args, { env: envWith({}, this.home) }));
    const killer = { kill: () => child.kill('SIGKILL') };
    running.add(killer);
    this.exited = once(child, 'close').then(([status]) => (running.delete(killer), status));
    this.log = new Transcript();
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', this.log.add);
    }
    this.port = Number((await this.log.waitFor(/ssh -p (\d+) [^]*host key is .*\n/))[1]);
    return this;
  }

  stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }
}
