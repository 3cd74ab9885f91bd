import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { savedDuel } from '../../support/duel-screen';
import { tempFolder } from '../../support/process';
import { Pty } from '../../support/terminal';

async function startWithWasd(args) {
  const home = tempFolder();
  const keys = { up: 'w', left: 'a', down: 's', right: 'd' };
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, keys }));
  const pty = new Pty(`duel --turns --seed a --speed instant ${args}`, { home });
  await pty.waitFor('a d aim');
  return pty;
}

test('with WASD as own keys, two players still have the letters and the arrows', async () => {
  const pty = await startWithWasd('--two');
  pty.send(...'aaaaaD', 'w');
  await pty.waitFor('← → aim');
  pty.send(...Array(6).fill('right'), 'a', 'enter');
  await pty.waitFor('a d aim');
  pty.send('?', 'a');
  await pty.waitFor(/Alone[^]*a d +aim[^]*On the right[^]*←.*aim[^]*On the left[^]*a d +aim/);
  await pty.quit();
  expect(savedDuel(pty.home).moves).toEqual(['a2', 'b6']);
});
