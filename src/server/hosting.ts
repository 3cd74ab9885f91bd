import { rmSync } from 'node:fs';
import { print } from '../cli/output';
import { InputError } from '../engine/errors';
import { quote } from '../engine/text/words';
import { isLoopback, reachableHosts } from '../play/addresses';
import type { Context, Hosting, ServeOptions } from '../play/context';
import { today } from '../play/session/seeds';
import type { ServerDatabase } from '../store/server-database';
import { describeError } from './describe-error';
import { GameServer } from './server';
import { ServerFolder } from './server-folder';
import { sshCommand } from './ssh-command';

/** Calls back with each error that nothing has caught, in place of ending the process. Returns a way to stop. */
type CatchStrayErrors = (onError: (error: unknown) => void) => () => void;

/** The server of a data folder, for the context of whoever owns it. */
export function hostingOf(
  context: Context,
  dataFolder: string,
  catchStrayErrors: CatchStrayErrors,
): Hosting {
  const folder = new ServerFolder(dataFolder);

  async function withDatabase<T>(use: (db: ServerDatabase) => T): Promise<T> {
    if (!folder.hasDatabase) {
      throw new InputError(
        `no server has run with ${dataFolder}; start one with "balloon-bash serve", or run this through ssh`,
      );
    }
    const db = await folder.openDatabase();
    try {
      return use(db);
    } finally {
      db.close();
    }
  }

  return {
    async serve(options) {
      const server = new GameServer(context, options, folder, await folder.openDatabase());
      const { address, port } = await server.listen();
      const stopCatching = catchStrayErrors((error) =>
        server.log(`error: ${describeError(error)}`),
      );
      // It goes on listening, so that a second signal does not cut the closing short.
      const signalled = new Promise((resolve) => context.terminal.onEndSignal(resolve));
      print(context, ...welcome(address, port, options), `Its host key is ${server.fingerprint}`);
      await signalled;
      await server.close();
      stopCatching();
    },
    leaders: () => withDatabase((db) => db.leaders(today())),
    remove: (name) =>
      withDatabase((db) => {
        const player = db.playerNamed(name);
        if (!player) throw new InputError(`this server has no player ${quote(name)}`);
        rmSync(folder.ofPlayer(player.id), { recursive: true, force: true });
        db.removePlayer(player.id);
      }),
  };
}

function welcome(address: string, port: number, { publicAddress }: ServeOptions): string[] {
  const isEvery = ['0.0.0.0', '::'].includes(address);
  const hosts = isEvery && !publicAddress ? reachableHosts(address) : [address];
  return [
    'Balloon Bash is being served. Players join with:',
    ...hosts.map((host) => `  ${sshCommand({ host, port }, publicAddress)}`),
    ...(isLoopback(address)
      ? ['Only this machine can reach it. To let others in, add --listen 0.0.0.0']
      : []),
  ];
}
