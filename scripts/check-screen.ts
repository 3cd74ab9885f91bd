// Plays a move on the screen of an installed copy. The arguments are the command that starts it.
import assert from 'node:assert';
import { Pty } from '../test/support/terminal';

async function main(): Promise<void> {
  const pty = new Pty('--rows 12 --cols 10 --seed a', { command: process.argv.slice(2) });
  await pty.waitFor(/Balloons +30/);
  pty.send('enter');
  await pty.waitFor(/Balloons +31/);
  assert.equal(await pty.quit(), 0);
}

void main();
