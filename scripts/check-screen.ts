// Opens every screen in colour on a pseudo-terminal, and fails on any byte that the game did not
// mean to send. The arguments are the command that starts the game.
import assert from 'node:assert';
import { SCREENS, usedHome, walk } from '../test/support/screens';
import { strayOutput } from '../test/support/stray-output';
import { Pty } from '../test/support/terminal';

/** Much of a visit is waiting. */
const AT_ONCE = 3;

async function visit({ args, way }: (typeof SCREENS)[number]): Promise<void> {
  const command = process.argv.slice(2);
  const pty = new Pty(args, { command, home: usedHome(), env: { COLORTERM: 'truecolor' } });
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

for (let count = 0; count < AT_ONCE; count++) void visitTheRest();
