import { start, tempFolder } from './process';

const running = [];
if (typeof afterEach === 'function') {
  afterEach(() => running.splice(0).forEach(({ child }) => child.kill('SIGKILL')));
}

export const HOST_FLAGS = 'duel --host --listen 127.0.0.1 --port 0';
export const INVITATION = /balloon-bash duel --join 127\.0\.0\.1:(\d+)\/([a-z\d-]{19})/;

/** A player in plain play, with a data folder of their own. */
export function player(args) {
  const home = tempFolder();
  const process = start(args, home);
  running.push(process);
  return { ...process, home, type: (line) => process.child.stdin.write(`${line}\n`) };
}

/** A host in plain play that is waiting on the loopback address. */
export async function host(flags = '') {
  const process = player(`${HOST_FLAGS} --seed a --name Ann ${flags}`);
  await process.waitFor(INVITATION);
  const [, port, code] = INVITATION.exec(process.output.stdout);
  return { ...process, port: Number(port), code };
}

export function guest({ port, code }, name = 'Bea') {
  return player(['duel', '--join', `127.0.0.1:${port}/${code}`, '--name', name]);
}
