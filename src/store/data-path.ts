import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

const NAME = 'balloon-bash';

/** `BALLOON_BASH_HOME`, or else the platform's usual place for a program's data. */
export function dataPath(env = process.env, platform = process.platform): string {
  if (env.BALLOON_BASH_HOME) return resolve(env.BALLOON_BASH_HOME);
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', NAME);
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), NAME, 'Data');
  }
  // The XDG specification says to ignore a relative path, which env-paths does not.
  const given = env.XDG_DATA_HOME ?? '';
  return join(isAbsolute(given) ? given : join(homedir(), '.local', 'share'), NAME);
}
