import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { History } from '../../src/play/scores/history';
import { DataFolder } from '../../src/store/folder';
import { migrateFolder } from '../../src/store/old-layout';
import { listSaves } from '../../src/store/saves';
import { historyLine } from '../support/players';
import { tempFolder } from '../support/process';

/** Called before each file operation. */
let mockBefore: ((name: string, args: unknown[]) => void) | undefined;
jest.mock('node:fs', () => {
  const real = jest.requireActual('node:fs');
  const watched = Object.keys(real)
    .filter((name) => name.endsWith('Sync') && name !== 'closeSync')
    .map((name) => [name, (...args) => (mockBefore?.(name, args), real[name](...args))]);
  return { ...real, ...Object.fromEntries(watched) };
});
const fs = jest.requireActual('node:fs');
afterEach(() => (mockBefore = undefined));

const FIXTURES = join(__dirname, '../fixtures');
const [SIDE, LATER] = [historyLine(), historyLine()].map((line) => JSON.stringify(line));

/** A history without its last line break, a side file, and duels with a save. */
function oldFolder() {
  const home = tempFolder();
  for (const part of ['v1/data', 'v3/duel']) {
    cpSync(join(FIXTURES, part), home, { recursive: true });
  }
  writeFileSync(join(home, 'history.jsonl'), historyIn(home).trimEnd());
  writeFileSync(join(home, 'history-v2.jsonl'), SIDE);
  return home;
}

const historyIn = (home) => readFileSync(join(home, 'history.jsonl'), 'utf8');

/** Every file and folder, with what it holds. */
const contentsOf = (home) =>
  readdirSync(home, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => [name, name.includes('.') && readFileSync(join(home, name), 'utf8')]);

/** What a command sees that may not write. */
function seenIn(home) {
  const folder = new DataFolder(home, () => undefined, true);
  const lines = new Set(new History(folder).all().map((line) => JSON.stringify(line)));
  return { lines, saves: listSaves(folder).map(({ save }) => save) };
}

/** Migrates an old folder with something happening at each file operation in turn. */
function atEveryStep(happen, check) {
  for (let step = 0; ; step++) {
    const home = oldFolder();
    let left = step;
    mockBefore = (name, args) => left-- === 0 && happen(home, name, args);
    try {
      migrateFolder(home);
    } catch (error) {
      expect(error.message).toBe('killed');
    }
    mockBefore = undefined;
    if (left >= 0) return expect(step).toBeGreaterThan(30);
    check(home);
  }
}

/** From now on, no operation reaches the disk. A write is cut off in the middle. */
function kill(_, name, [fd, bytes, offset, length, position]) {
  if (name === 'writeSync') fs.writeSync(fd, bytes, offset, length - 9, position);
  mockBefore = () => {
    throw new Error('killed');
  };
  mockBefore(name, []);
}

let seen, migrated;
beforeAll(() => {
  const home = oldFolder();
  seen = seenIn(home);
  migrateFolder(home);
  migrated = contentsOf(home);
});

test('opening a folder moves old lines and saves, byte for byte', () => {
  const home = oldFolder();
  const duels = readFileSync(join(home, 'duels/history.jsonl'), 'utf8');
  const expected = `${historyIn(home)}\n${SIDE}\n${duels}`;
  new DataFolder(home, () => undefined);
  expect(historyIn(home)).toBe(expected);
  expect(readdirSync(home)).toEqual([
    'candy-scores.txt',
    'history.jsonl',
    'saves',
    'settings.json',
  ]);
  expect(seenIn(home)).toEqual(seen);
  expect(seen.saves.map(({ game }) => game).sort()).toEqual(['balloons', 'candy', 'duel']);
});

test('a kill at any point hides nothing, and the next start loses and doubles nothing', () => {
  atEveryStep(kill, (home) => {
    expect(seenIn(home)).toEqual(seen);
    migrateFolder(home);
    expect(contentsOf(home)).toEqual(migrated);
  });
});

test('a second process may migrate and end a game at any point of the first', () => {
  atEveryStep(
    (home) => {
      migrateFolder(home);
      appendFileSync(join(home, 'history.jsonl'), `${LATER}\n`);
    },
    (home) => {
      expect(historyIn(home).endsWith(`\n${LATER}\n`)).toBe(true);
      writeFileSync(join(home, 'history.jsonl'), historyIn(home).replace(`${LATER}\n`, ''));
      expect(contentsOf(home)).toEqual(migrated);
    },
  );
});

test('a line that an earlier release adds after a kill is not written over', () => {
  atEveryStep(kill, (home) => {
    appendFileSync(join(home, 'history.jsonl'), `\n${LATER}\n`);
    const before = seenIn(home);
    migrateFolder(home);
    expect(seenIn(home)).toEqual(before);
    expect(readdirSync(home)).not.toContain('duels');
  });
});

test('a folder that cannot be written shows everything, without a warning', () => {
  const home = oldFolder();
  const before = contentsOf(home);
  mockBefore = (name) => {
    if (/^(?:append|rename|rm|mkdir|write)/.test(name)) throw new Error('read-only');
  };
  const folder = new DataFolder(home, () => undefined);
  expect(new History(folder).all()).toHaveLength(seen.lines.size);
  expect([listSaves(folder).length, folder.warnings.size]).toEqual([3, 0]);
  expect(contentsOf(home)).toEqual(before);
});

test('two saves of one name are both kept', () => {
  const home = tempFolder();
  for (const saves of ['saves', 'duels/saves']) {
    mkdirSync(join(home, saves), { recursive: true });
    writeFileSync(join(home, saves, 'mine.json'), saves);
  }
  migrateFolder(home);
  const texts = contentsOf(join(home, 'saves')).map(([, text]) => text);
  expect(texts.sort()).toEqual(['duels/saves', 'saves']);
});
