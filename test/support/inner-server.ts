import { LIMITS } from '../../src/server/limits';
import { GameServer } from '../../src/server/server';
import { ServerFolder } from '../../src/server/server-folder';
import { contextIn } from './context';
import { tempFolder } from './process';
import { ServerAt } from './server';
import { Transcript } from './transcript';

const OPTIONS = { listen: '127.0.0.1', port: 0, maxPlayers: 100, maxPerAddress: 100 };
const running = [];
afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));

/** A server in this process, whose limits a test can shorten. It closes when the test ends. */
export async function innerServer(options = {}, limits = {}) {
  const [context, log, folder] = [contextIn(), new Transcript(), new ServerFolder(tempFolder())];
  context.terminal.stderr.write = log.add;
  const db = await folder.openDatabase();
  const server = new GameServer(context, { ...OPTIONS, ...options }, folder, db, {
    ...LIMITS,
    ...limits,
  });
  running.push(server);
  return Object.assign(new ServerAt((await server.listen()).port), { log, db, data: folder });
}
