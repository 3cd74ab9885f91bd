import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { InputError } from '../engine/errors';
import { quote } from '../engine/text/words';

const NAME = 'balloon-bash';

/** `BALLOON_BASH_HOME`, or else the platform's usual place for a program's data. */
export function dataPath(env: NodeJS.ProcessEnv, platform = process.platform): string {
  if (env.BALLOON_BASH_HOME) return resolve(expandHome(env.BALLOON_BASH_HOME));
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', NAME);
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), NAME, 'Data');
  }
  // The XDG specification says to ignore a relative path, which env-paths does not.
  const given = env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(given) ? given : join(homedir(), '.local', 'share'), NAME);
}

/** No shell expands a `~` that is in quotes, or in a service's settings. */
function expandHome(path: string): string {
  if (!path.startsWith('~')) return path;
  if (/^~(?:$|[/\\])/.test(path)) return join(homedir(), path.slice(2));
  throw new InputError(`BALLOON_BASH_HOME is ${quote(path)}; begin it with ~/ or give a full path`);
}
