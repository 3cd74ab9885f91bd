import { rmSync, writeFileSync } from 'node:fs';
import { resumeFirst } from '../../src/play/session/unfinished';
import { findSaves, listSaves } from '../../src/store/saves';
import { playerIn } from '../support/players';
import { folderWithSaves } from '../support/saves';
import { Pty } from '../support/terminal';

const idsIn = (folder) => findSaves(folder).map(({ id }) => id);
const NEWEST_FIRST = Array.from({ length: 100 }, (_, index) => `game${99 - index}`);

test('once the saves are indexed, only the newest are read', () => {
  const { folder } = playerIn(folderWithSaves(100));
  findSaves(folder);
  const read = jest.spyOn(folder, 'read');
  expect(idsIn(folder)).toEqual(NEWEST_FIRST);
  expect(read.mock.calls.filter(([file]) => file.startsWith('saves/'))).toHaveLength(20);
});

test('an old save that is played on comes first, and one that is removed is gone', async () => {
  const player = playerIn(folderWithSaves(100));
  const { session } = await resumeFirst(player, listSaves(player.folder, { id: 'game3' }));
  session.table.play('a', '2');
  rmSync(player.folder.pathOf('saves/balloons-game0.json'));
  const others = NEWEST_FIRST.filter((id) => !['game0', 'game3'].includes(id));
  expect(idsIn(player.folder)).toEqual(['game3', ...others]);
});

test.each(['{"vers', '{"version":1,"saves":[null,{"file":"saves/balloons-game1.json"}]}'])(
  'a damaged index costs no save: %s',
  (text) => {
    const { folder } = playerIn(folderWithSaves(100));
    writeFileSync(folder.pathOf('save-index.json'), text);
    expect(idsIn(folder)).toEqual(NEWEST_FIRST);
  },
);

test('the screen reaches the oldest save, and discards it', async () => {
  const pty = new Pty('menu', { home: folderWithSaves(100) });
  await pty.click('r saved');
  await pty.waitFor('04-10');
  pty.send(...Array(99).fill('down'));
  await pty.waitFor('01-01');
  pty.send('x');
  await pty.waitFor('balloon-bash resume game0');
  await pty.quit();
  expect(idsIn(playerIn(pty.home).folder)).toEqual(NEWEST_FIRST.slice(0, -1));
});
