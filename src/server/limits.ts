const KIB = 1024;

/** What no flag changes. docs/hosting.md lists those that a host or a player may meet. */
export const LIMITS = {
  /** How long a connection may go without running a command, its login included. */
  loginMs: 20_000,
  /** How long a command may go without input. */
  idleMs: 3_600_000,
  /** A quiet client is asked this often whether it lives, and given up after `deadMs` of silence. */
  keepAliveMs: 5000,
  deadMs: 60_000,
  /** How long the players have to take their terminals back at a shutdown. */
  shutdownMs: 2000,
  /** The keys that one connection may offer. */
  loginTries: 32,
  /** The commands that one connection may run at a time. */
  sessions: 10,
  /** The connections that are taken beyond the players, so that they can be told that the server is full. */
  spareConnections: 50,
  commandBytes: 8 * KIB,
  /** A file or a line on standard input. */
  inputBytes: 64 * KIB,
  /** What a client has sent and its command has yet to read, or the other way round. */
  backlogBytes: 1024 * KIB,
  window: { width: 240, height: 80 },
  folderBytes: 10 * KIB * KIB,
};

export type Limits = typeof LIMITS;
