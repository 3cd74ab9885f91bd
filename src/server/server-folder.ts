import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors';
import { causeOf, makeFolder } from '../store/files';
import { ServerDatabase } from '../store/server-database';

/** Where a server keeps its data. No part of a path comes from a player's words. */
export class ServerFolder {
  readonly path: string;
  readonly hostKey: string;
  private readonly database: string;

  constructor(dataFolder: string) {
    this.path = join(dataFolder, 'server');
    this.hostKey = join(this.path, 'host-key');
    this.database = join(this.path, 'server.db');
  }

  get hasDatabase(): boolean {
    return existsSync(this.database);
  }

  /** The data folder of a player with a key. */
  ofPlayer(id: string): string {
    return join(this.path, 'players', id);
  }

  /** The data folder of a guest, which lasts for one visit to one process. */
  ofGuest(processId: number, id: string): string {
    return join(this.path, 'guests', `${processId}-${id}`);
  }

  /** Deletes the folders of the guests of every process that `hasEnded`. */
  removeGuests(hasEnded: (processId: number) => boolean): void {
    const guests = join(this.path, 'guests');
    for (const name of existsSync(guests) ? readdirSync(guests) : []) {
      if (hasEnded(parseInt(name))) rmSync(join(guests, name), { recursive: true, force: true });
    }
  }

  /** Opens the database, or makes it. Throws an `InputError` that says why it cannot. */
  async openDatabase(): Promise<ServerDatabase> {
    const { default: Database } = await import('libsql').catch(() => {
      throw new InputError(
        'a server needs the optional package libsql, which is missing or does not run on this machine; install the game again without --omit=optional',
      );
    });
    try {
      makeFolder(this.path);
      return new ServerDatabase(new Database(this.database));
    } catch (error) {
      throw new InputError(`cannot use ${this.database}: ${causeOf(error)}`);
    }
  }
}
