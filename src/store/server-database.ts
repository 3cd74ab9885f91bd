import type Database from 'libsql';
import { InputError } from '../engine/errors';
import { foldName } from '../engine/text/names';

/** The statements that lead from each version of the schema to the next. The first makes version 1. */
const MIGRATIONS = [
  `CREATE TABLE players (
     id TEXT PRIMARY KEY,
     name TEXT NOT NULL,
     folded_name TEXT NOT NULL UNIQUE,
     is_named INTEGER NOT NULL DEFAULT 0,
     is_watchable INTEGER NOT NULL DEFAULT 1,
     rating REAL NOT NULL DEFAULT 1500,
     deviation REAL NOT NULL DEFAULT 350,
     volatility REAL NOT NULL DEFAULT 0.06,
     games INTEGER NOT NULL DEFAULT 0
   );
   CREATE TABLE rounds (
     id TEXT PRIMARY KEY,
     date TEXT NOT NULL,
     a TEXT REFERENCES players ON DELETE SET NULL,
     b TEXT REFERENCES players ON DELETE SET NULL,
     score_of_a REAL NOT NULL
   );
   CREATE TABLE dailies (
     day TEXT NOT NULL,
     kind TEXT NOT NULL,
     player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
     match TEXT,
     finished TEXT,
     score INTEGER,
     sky INTEGER,
     tries INTEGER,
     PRIMARY KEY (day, kind, player)
   );`,
];

/** The most rows of a board. */
const MOST_LEADERS = 100;

/** A rating, as Glicko-2 keeps it. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** A player with a key. The id is the key's SHA-256 hash, in hex. */
export interface StoredPlayer extends Rating {
  readonly id: string;
  readonly name: string;
  /** Whether they have had the chance to change the name that they came with. */
  readonly isNamed: boolean;
  readonly isWatchable: boolean;
  /** The rated rounds that they have played. */
  readonly games: number;
}

/** A round between two players. Its score is 1 if `a` won, 0 if `b` won, and else a half. */
export interface RatedRound {
  readonly id: string;
  readonly a: string;
  readonly b: string;
  readonly score: number;
}

/** A player's match of a day's voyage or puzzle. */
export interface DailyTry {
  readonly day: string;
  readonly kind: 'voyage' | 'puzzle';
  readonly player: string;
  readonly match: string;
}

/** The ratings and a day's boards, each from the best down. */
export interface Leaders {
  readonly ratings: readonly { name: string; rating: number; games: number }[];
  readonly voyage: readonly { name: string; score: number; sky: number }[];
  readonly puzzle: readonly { name: string; tries: number }[];
}

type Value = string | number;
type PlayerRow = Omit<StoredPlayer, 'isNamed' | 'isWatchable'> &
  Record<'isNamed' | 'isWatchable', number>;

/** What a server's players share. Each write is whole or not at all, and throws if it fails. */
export class ServerDatabase {
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();

  private seenVersion = 0;

  /** Brings the schema up to date. Throws an `InputError` for that of a later release. */
  constructor(private readonly db: Database.Database) {
    db.exec('PRAGMA busy_timeout = 1000');
    const [{ user_version: version }] = this.all<{ user_version: number }>('PRAGMA user_version');
    if (version > MIGRATIONS.length) {
      throw new InputError(
        `it is from a newer balloon-bash (schema ${version}); upgrade to use it`,
      );
    }
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
    if (version === MIGRATIONS.length) return;
    db.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
      db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    }).immediate();
  }

  player(id: string): StoredPlayer | undefined {
    return this.playerWhere('id', id);
  }

  /** The player of a name, or of one that would be mistaken for it. */
  playerNamed(name: string): StoredPlayer | undefined {
    return this.playerWhere('folded_name', foldName(name));
  }

  addPlayer(id: string, name: string): void {
    this.run(
      'INSERT INTO players (id, name, folded_name) VALUES (?, ?, ?)',
      id,
      name,
      foldName(name),
    );
  }

  rename(id: string, name: string): void {
    const sql = 'UPDATE players SET name = ?, folded_name = ?, is_named = 1 WHERE id = ?';
    this.run(sql, name, foldName(name), id);
  }

  setWatchable(id: string, isWatchable: boolean): void {
    this.run('UPDATE players SET is_watchable = ? WHERE id = ?', Number(isWatchable), id);
  }

  /** Forgets a player and their dailies. The ratings that others won from them stay. */
  removePlayer(id: string): void {
    this.run('DELETE FROM players WHERE id = ?', id);
  }

  /** Stores a round together with the ratings that `rate` makes of it, unless it is stored already. */
  addRound(round: RatedRound, rate: (a: Rating, b: Rating, score: number) => Rating[]): void {
    this.db
      .transaction(() => {
        const [a, b] = [this.player(round.a), this.player(round.b)];
        const add = 'INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?)';
        if (!a || !b || this.run(add, round.id, now(), a.id, b.id, round.score) === 0) return;
        const update = `UPDATE players SET rating = ?, deviation = ?, volatility = ?, games = games + 1
          WHERE id = ?`;
        rate(a, b, round.score).forEach(({ rating, deviation, volatility }, index) =>
          this.run(update, rating, deviation, volatility, [a, b][index].id),
        );
      })
      .immediate();
  }

  /** Makes a match the player's first try. If another is under way, neither will count. */
  beginTry({ day, kind, player, match }: DailyTry): void {
    const sql = `INSERT INTO dailies (day, kind, player, match) SELECT ?, ?, id, ? FROM players WHERE id = ?
      ON CONFLICT DO UPDATE SET match = NULL WHERE match != excluded.match AND finished IS NULL`;
    this.run(sql, day, kind, match, player);
  }

  /** Puts a result on its board, if its match is the player's first try. */
  finishTry(
    { day, kind, player, match }: DailyTry,
    { score, sky, tries }: Record<'score' | 'sky' | 'tries', number>,
  ): void {
    const sql = `INSERT INTO dailies SELECT ?, ?, id, ?, ?, ?, ?, ? FROM players WHERE id = ?
      ON CONFLICT DO UPDATE SET (finished, score, sky, tries) =
        (excluded.finished, excluded.score, excluded.sky, excluded.tries)
      WHERE match = excluded.match AND finished IS NULL`;
    this.run(sql, day, kind, match, now(), score, sky, tries, player);
  }

  leaders(day: string): Leaders {
    const board = (columns: string, order: string): string =>
      `SELECT name, ${columns} FROM dailies JOIN players ON player = id
       WHERE day = ? AND kind = ? AND finished IS NOT NULL
       ORDER BY ${order}, finished LIMIT ${MOST_LEADERS}`;
    return {
      ratings: this.all(
        `SELECT name, round(rating) AS rating, games FROM players WHERE games > 0
         ORDER BY players.rating DESC, folded_name LIMIT ${MOST_LEADERS}`,
      ),
      voyage: this.all(board('score, sky', 'score DESC'), day, 'voyage'),
      puzzle: this.all(board('tries', 'tries'), day, 'puzzle'),
    };
  }

  /** Whether another process has written since this was last asked. */
  isChangedElsewhere(): boolean {
    const before = this.seenVersion;
    [{ data_version: this.seenVersion }] = this.all<{ data_version: number }>(
      'PRAGMA data_version',
    );
    return this.seenVersion !== before;
  }

  close(): void {
    this.db.close();
  }

  private playerWhere(column: 'id' | 'folded_name', value: string): StoredPlayer | undefined {
    const row = this.all<PlayerRow>(
      `SELECT id, name, is_named AS isNamed, is_watchable AS isWatchable,
         rating, deviation, volatility, games FROM players WHERE ${column} = ?`,
      value,
    ).at(0);
    return row && { ...row, isNamed: row.isNamed === 1, isWatchable: row.isWatchable === 1 };
  }

  private all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(values) as Row[];
  }

  /** Returns how many rows it has changed. */
  private run(sql: string, ...values: Value[]): number {
    return this.prepared(sql).run(values).changes;
  }

  private prepared(sql: string): Database.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.db.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

function now(): string {
  return new Date().toISOString();
}
