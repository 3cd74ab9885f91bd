import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

test('a long game shows how far it has loaded, and Ctrl-C ends the wait', async () => {
  const file = join(tempFolder(), 'long.json');
  const moves = Array.from({ length: 10_000 }, (_, at) => `${1 + ((37 * at) % 100)}`);
  const options = { rows: 100, cols: 100, colors: 2 };
  writeFileSync(file, JSON.stringify({ version: 1, game: 'balloons', seed: 'a', options, moves }));
  const pty = new Pty(`resume ${file}`);
  await pty.waitFor(/Loading the game: \d+%/);
  pty.kill('SIGINT');
  expect(await pty.exited).toBe(130);
});
