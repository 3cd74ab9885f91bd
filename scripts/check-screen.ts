// Opens every screen in colour on a pseudo-terminal, and fails on any byte that the game did not
// mean to send. The arguments are the command that starts the game. A server's screens are reached
// with OpenSSH, on a server that the same command starts.
import assert from 'node:assert';
import { GAME, SCREENS, usedHome, walk } from '../test/support/screens';
import { ServerProcess } from '../test/support/server';
import { strayOutput } from '../test/support/stray-output';
import { Pty } from '../test/support/terminal';

/** Much of a visit is waiting. */
const AT_ONCE = 3;

const command = process.argv.slice(2);
const env = { COLORTERM: 'truecolor' };
const server = new ServerProcess(undefined, command);

async function visit(entry: (typeof SCREENS)[number]): Promise<void> {
  const { args, way } = entry;
  const pty =
    'player' in entry
      ? server.terminal(entry.player, args, { env })
      : new Pty(args, { command, home: usedHome(), env });
  try {
    await walk(way, pty);
  } finally {
    pty.send('ctrl-c');
  }
  assert.equal(await pty.exited, 130);
  assert.ok(pty.raw.includes('48;2;'), 'it is not in colour');
  const stray = strayOutput(pty.raw);
  assert.ok(stray === '', `stray output: ${JSON.stringify(stray.slice(0, 300))}`);
}

const waiting = [...SCREENS];

async function visitTheRest(): Promise<void> {
  for (let entry; (entry = waiting.shift());) {
    const name = `${entry.screen} (${String(entry.args)})`;
    await visit(entry).catch((error: unknown) => {
      console.error(`check-screen: ${name}: ${String(error)}`);
      process.exitCode = 1;
    });
  }
}

async function visitAll(): Promise<void> {
  await server.serve();
  await (await server.start('bob', GAME)).all.waitFor(/Type a move/);
  await Promise.all(Array.from({ length: AT_ONCE }, visitTheRest));
  assert.equal(await server.stop(), 0);
  assert.doesNotMatch(server.log.text, /error|Warning/);
}

void visitAll();
