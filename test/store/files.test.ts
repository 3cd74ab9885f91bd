import * as fs from 'node:fs';
import os, { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { dataPath } from '../../src/process/data-path';
import { WIN } from '../support/games';
import { played, playerIn } from '../support/players';
import { tempFolder } from '../support/process';

jest.mock('node:fs', () => ({ __esModule: true, ...jest.requireActual('node:fs') }));
afterEach(() => void jest.restoreAllMocks().useRealTimers());

const failure = (code) => () => {
  throw Object.assign(new Error(`${code}: held`), { code });
};

test.each([
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/balloon-bash'],
  ['linux', { XDG_DATA_HOME: 'data' }, join(homedir(), '.local/share/balloon-bash')],
  ['linux', { XDG_DATA_HOME: '/data', BALLOON_BASH_HOME: '/own' }, '/own'],
  ['linux', { BALLOON_BASH_HOME: '~/bb' }, join(homedir(), 'bb')],
  ['linux', { BALLOON_BASH_HOME: '~' }, homedir()],
  ['win32', { BALLOON_BASH_HOME: '~\\bb' }, join(homedir(), 'bb')],
  ['darwin', {}, join(homedir(), 'Library/Application Support/balloon-bash')],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/balloon-bash/Data'],
] as const)('on %s with %j the data folder is %s', (platform, env, path) => {
  expect(dataPath(env, platform)).toBe(path);
});

test("another user's ~ is refused", () => {
  expect(() => dataPath({ BALLOON_BASH_HOME: '~bob/bb' })).toThrow('give a full path');
});

test('new folders are for their owner only', () => {
  const home = join(tempFolder(), 'data');
  playerIn(home).folder.write('saves/a', '');
  const modes = [home, join(home, 'saves')].map((path) => fs.statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700]);
});

test.each([
  ['win32', true],
  ['linux', false],
])('on %s, a rename that is refused twice succeeds: %s', (value, succeeds) => {
  const { folder } = playerIn();
  jest
    .spyOn(fs, 'renameSync')
    .mockImplementationOnce(failure('EPERM'))
    .mockImplementationOnce(failure('EBUSY'));
  const system = jest.spyOn(os, 'platform').mockReturnValue(value as NodeJS.Platform);
  const isWritten = folder.write('a', 'text');
  system.mockRestore();
  expect([isWritten, folder.list('.')]).toEqual([succeeds, succeeds ? ['a'] : []]);
});

test('on Windows, a write never meets a file that the flush holds open', async () => {
  const { folder } = playerIn();
  const open = new Map();
  const { openSync, closeSync, renameSync } = fs;
  const { open: openLater } = fs.promises;
  jest.spyOn(fs, 'openSync').mockImplementation((path, flags) => {
    const fd = openSync(path, flags);
    open.set(fd, path);
    return fd;
  });
  jest.spyOn(fs, 'closeSync').mockImplementation((fd) => void (open.delete(fd), closeSync(fd)));
  const handles = [];
  jest.spyOn(fs.promises, 'open').mockImplementation(async (path, flags) => {
    const handle = await openLater(path, flags);
    handles.push({ path, handle });
    return handle;
  });
  const rename = jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const isHeld = handles.some(({ path, handle }) => path === to && handle.fd >= 0);
    if (isHeld || [...open.values()].includes(to)) failure('EPERM')();
    renameSync(from, to);
  });
  const fsync = jest.spyOn(fs, 'fsyncSync');
  const system = jest.spyOn(os, 'platform').mockReturnValue('win32');
  for (let move = 0; move < 60; move++) {
    folder.write('save', `${move}`);
    void folder.flush();
    await setTimeout(1);
  }
  await folder.flush();
  system.mockRestore();
  expect(rename.mock.results.map(({ type }) => type)).toEqual(Array(60).fill('return'));
  expect(fsync).toHaveBeenCalled();
});

test('a move is on disk when it returns, and is flushed only afterwards', async () => {
  const [fsync, write] = [jest.spyOn(fs, 'fsyncSync'), jest.spyOn(fs, 'writeFileSync')];
  const open = jest.spyOn(fs.promises, 'open');
  const player = playerIn();
  played(player);
  expect(player.history.all()).toHaveLength(1);
  expect([fsync.mock.calls, open.mock.calls]).toEqual([[], []]);
  expect(write.mock.calls.filter(([, , options]) => options)).toEqual([]);
  await player.folder.flush();
  expect(open).toHaveBeenCalledWith(player.folder.pathOf('history.jsonl'), 'r+');
  // A rename, a new file and a removal are all changes to a folder.
  for (const folder of ['.', 'saves']) {
    expect(open).toHaveBeenCalledWith(player.folder.pathOf(folder), 'r');
  }
});

test('a failed save is tried again by itself, also for a game that has been left', () => {
  jest.useFakeTimers();
  const player = playerIn();
  const open = jest.spyOn(fs, 'openSync').mockImplementation(failure('ENOSPC'));
  const write = jest.spyOn(fs, 'writeFileSync').mockImplementation(failure('ENOSPC'));
  played(player);
  const session = played(player, { ...WIN, moves: WIN.moves.slice(0, 2) });
  const onChange = jest.fn();
  session.startBackgroundWork(onChange);
  expect([session.isSaved, session.hasUnsavedChanges, player.warnings.length]).toEqual([
    false,
    true,
    1,
  ]);
  expect(player.exitSummary.lines().filter((line) => line.startsWith('{'))).toHaveLength(2);

  for (const spy of [open, write]) spy.mockRestore();
  jest.advanceTimersByTime(2000);
  expect([session.isSaved, onChange.mock.calls.length]).toEqual([true, 1]);
  expect(player.history.all()).toMatchObject([{ status: 'won' }]);
  expect(player.exitSummary.lines().slice(1)).toEqual(['Saved. Go on with: balloon-bash resume']);
});
