import Database from 'libsql';
import { runCommand } from '../../src/cli/run-command';
import { Lobby } from '../../src/play/online/lobby';
import { Online } from '../../src/play/online/online';
import { Roster } from '../../src/play/online/roster';
import { Standings } from '../../src/play/online/standings';
import { ServerDatabase } from '../../src/store/server-database';
import { FakeClock } from './clock';
import { contextIn, MemoryTerminal } from './context';
import { argsOf, tempFolder } from './process';
import { Transcript } from './transcript';

const UNGUARDED = { guard: (run) => run() };

/** All that a server's players share, with no ssh. A player's id is "key-" and the name that they came with. */
export class Club {
  readonly db = new ServerDatabase(new Database(':memory:'));
  /** What could not be stored. */
  readonly failures = [];
  readonly lobby;
  private readonly homes = new Map();

  constructor(readonly clock = new FakeClock()) {
    const standings = new Standings(this.db, clock, (error) => this.failures.push(error));
    this.lobby = new Lobby(clock, new Roster(this.db, clock), standings);
  }

  /** Lets someone in who runs no command yet. `guest` has no key. */
  enter(name) {
    const { lobby } = this;
    const profile =
      name === 'guest' ? lobby.roster.newGuest() : lobby.roster.profileOf(`key-${name}`, name);
    const line = { silentMs: 0, hangUps: [], hangUp: (reason) => line.hangUps.push(reason) };
    const visitor = { profile, line, watchers: new Set() };
    lobby.enter(visitor);
    return { online: new Online(lobby, visitor), line, cut: () => lobby.leave(visitor) };
  }

  /** Someone who is seen in the lobby, and keeps the `news` that they hear. */
  join(name, { isPlain = false } = {}) {
    const [member, news] = [this.enter(name), []];
    const hear = ({ kind, text }) => news.push(text ?? kind);
    member.online.beginPlay({ isPlain, hear }, UNGUARDED);
    return { ...member, news };
  }

  /** Two who have asked for a duel, and have sat down. */
  duel(names = ['ada', 'bob'], turns = true) {
    const members = names.map((name) => this.join(name));
    for (const { online } of members) online.ask({ turns });
    const [a, b] = members.map((member) => ({ ...member, seating: member.online.takeSeat() }));
    return { a, b, table: a.seating.table };
  }

  homeOf(name) {
    if (!this.homes.has(name)) this.homes.set(name, tempFolder());
    return this.homes.get(name);
  }

  /** Begins a command in plain play. Both of its outputs go into `told`. */
  start(name, args, { isTTY = true } = {}) {
    const { online, cut } = this.enter(name);
    const [terminal, told] = [new MemoryTerminal(isTTY), new Transcript()];
    terminal.env.TERM = 'dumb';
    terminal.stdout.write = terminal.stderr.write = told.add;
    const context = contextIn(this.homeOf(name), { terminal, online, clock: this.clock });
    const exited = runCommand(context, argsOf(args)).finally(cut);
    const say = (...lines) => terminal.stdin.write(`${lines.join('\n')}\n`);
    return { terminal, told, exited, say, cut: () => (cut(), terminal.signal(129)) };
  }

  /** Runs a command on pipes, to its end. */
  async run(name, args, input = '') {
    const { terminal, told, exited } = this.start(name, args, { isTTY: false });
    terminal.stdin.end(input);
    return { status: await exited, text: told.text };
  }
}

/** Plays the round on a table that goes by turns to its end, with one seat filling a single column. */
export function playOut(table, loser) {
  while (!table.result) {
    const seat = table.state.toMove;
    table.play(
      seat,
      `${seat}${seat === loser ? 1 : emptiestColumn(table.state.skies[seat].board)}`,
    );
  }
}

function emptiestColumn(board) {
  const heights = board[0].map((_, col) => board.filter((row) => row[col] !== 0).length);
  return 1 + heights.indexOf(Math.min(...heights));
}
