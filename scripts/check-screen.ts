// Plays a move on the screen of an installed copy. The arguments are the command that starts it.
import assert from 'node:assert';
import { Pty } from '../test/support/terminal';

async function main(): Promise<void> {
  const pty = new Pty('--rows 12 --cols 10 --seed a', { command: process.argv.slice(2) });
  await pty.waitFor(/\b30\b/);
  pty.send('enter');
  await pty.waitFor(/\b31\b/);
  assert.equal(await pty.quit(), 0);
  assert.match(pty.text, /Saved/);
}

void main();
