import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import type { DataFolder } from '../store/folder';
import type { Leaders } from '../store/server-database';
import type { Clock } from './clock';
import type { dial, listen } from './duel/net/tls';
import type { JobQueue } from './jobs/job-queue';
import type { Online } from './online/online';
import type { SolveOptions } from './solve/search-threads';
import type { TerminalDevice } from './terminal-device';

/** All that a command knows of the world. One process can run many commands, each with its own. */
export interface Context {
  readonly terminal: TerminalDevice;
  readonly jobs: JobQueue;
  readonly clock: Clock;
  readonly rights: Rights;
  /** Set for a player who has come to a server. */
  readonly online?: Online;
  /** The most bytes of a file or a line on standard input, where that is less than at home. */
  readonly mostInputBytes?: number;
  /** What this player types before a command, such as "balloon-bash". */
  readonly commandName: string;
  /** Marks a draft in the editor as being in use for as long as that process lives. */
  readonly processId: number;
  /** Whether a process, such as the one that wrote a draft, still lives. */
  isRunning(processId: number): boolean;
  /** Opens the player's store. */
  openFolder(onWarning: (message: string) => void, isReadOnly: boolean): DataFolder;
  /** Hears of an error that was not the player's fault, once the player has been told. */
  logFailure(error: unknown): void;
}

/** The only ways to reach beyond the terminal and the store. What is left out cannot be done. */
export interface Rights {
  readonly files?: Files;
  readonly network?: Network;
  readonly jobControl?: JobControl;
  /** Runs `solve`, which takes threads of its own. */
  readonly solver?: (match: Match, options: SolveOptions) => Promise<unknown>;
  /** Loads the server whose data is in this player's data folder. */
  readonly hosting?: () => Promise<Hosting>;
}

/** How a server is run. */
export interface ServeOptions {
  readonly listen: string;
  readonly port: number;
  readonly maxPlayers: number;
  readonly maxPerAddress: number;
  /** A file in the form of `authorized_keys`. */
  readonly allow?: string;
  /** HOST or HOST:PORT as players reach it, where that is not the address that they arrive at. */
  readonly publicAddress?: string;
}

/** What the owner of a server can do. Each throws an `InputError` that says why it cannot. */
export interface Hosting {
  /** Serves until an end signal. */
  serve(options: ServeOptions): Promise<void>;
  leaders(): Promise<Leaders>;
  /** Deletes a player, with all that they have stored. */
  remove(name: string): Promise<void>;
}

/** The files that a player names. */
export interface Files {
  exists(path: string): boolean;
  /** Whether there is a regular file, and not a folder, a pipe or a device. */
  isRegular(path: string): boolean;
  /** The full path. If the file exists, links are followed. */
  resolve(path: string): string;
  read(path: string): Buffer;
  stream(path: string): AsyncIterable<Buffer>;
  /** Replaces a file, or makes it, in one step. */
  replace(path: string, bytes: Buffer): void;
}

/** The sockets of a duel. Both functions throw an `InputError` that says why they cannot. */
export interface Network {
  readonly listen: typeof listen;
  readonly dial: typeof dial;
}

/** A shell's Ctrl-Z and `fg`. */
export interface JobControl {
  /** Stops the program, and returns when it is continued. */
  suspend(): void;
  /** Calls back when the program is asked to stop, and when it goes on. Returns a way to end that. */
  listen(onSuspendAsked: () => void, onContinued: () => void): () => void;
}

const REFUSALS = {
  files: 'files cannot be opened here',
  network: 'a duel cannot be hosted or joined here',
  solver: '"solve" cannot be run here',
  hosting: '"serve" cannot be run here',
};

/** A right, or an `InputError` if the context lacks it. */
export function requireRight<R extends keyof typeof REFUSALS>(
  { rights }: Pick<Context, 'rights'>,
  name: R,
): NonNullable<Rights[R]> {
  const right = rights[name];
  if (!right) throw new InputError(REFUSALS[name]);
  return right;
}

/** The server that a player is on, or an `InputError` that says how to get to one. */
export function requireOnline({ online }: Pick<Context, 'online'>): Online {
  if (online) return online;
  throw new InputError(
    'that needs a server: run it through ssh, to a machine that runs "balloon-bash serve"',
  );
}

/** Whether there is a file of that name. To a context that cannot open files, there never is. */
export function fileExists({ rights }: Context, name: string): boolean {
  return rights.files?.exists(name) ?? false;
}
