import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { breaker } from '../../src/games';
import { parseJsonc, withFields } from '../../src/store/jsonc';
import { playerIn } from '../support/players';
import { tempFolder } from '../support/process';
import { forAll } from '../support/property';

let home;
beforeEach(() => void (home = tempFolder()));
const file = () => join(home, 'settings.json');
const read = () => fs.readFileSync(file(), 'utf8');

function playerWith(text) {
  fs.writeFileSync(file(), text);
  return playerIn(home);
}

const KEYS = '"keys": { "undo": ["z", "backspace"] }';

test.each([
  ["the manual's example", `{ ${KEYS} }`],
  ['trailing commas', '{ "keys": { "undo": ["z", "backspace",], }, }'],
  ['comments', `// mine\n{\n  /* keys */ ${KEYS} // undo\n}`],
  ['a byte-order mark and CRLF', `\uFEFF{\r\n${KEYS}\r\n}\r\n`],
  ['UTF-16', Buffer.from(`\uFEFF{ ${KEYS} }`, 'utf16le')],
])('a file with %s is used, and can be changed', (_, text) => {
  playerWith(text).remember({ theme: 'light' });
  const { keymap, theme, warnings } = playerIn(home);
  expect([keymap.keysOf('undo'), theme, warnings]).toEqual([['z', 'backspace'], 'light', []]);
});

test.each(['', '\n', '// nothing yet', '{}'])('%j is an empty file', (text) => {
  playerWith(text).remember({ theme: 'light' });
  expect(playerIn(home)).toMatchObject({ theme: 'light', warnings: [] });
  expect(read()).toContain(text.replace('}', ''));
});

test.each([
  ['{\n"theme": "light"\n"speed": "fast"\n}', 'line 3: comma expected at "speed"'],
  ['{\n"theme": light }', 'line 2: "light" is not JSON; text goes in straight double quotes'],
  ['{"version":1,"na', 'line 1: unexpected end of string'],
  ['{\n"theme": "light",\n', 'line 3: property name expected at the end'],
  ['["light"]', 'it must start with "{"'],
  ['{\n"theme": "light",\n"theme": "dark" }', 'line 3: "theme" is given twice'],
  [Buffer.from('{\n"name": "Zoë" }', 'latin1'), 'line 2: it is not saved as UTF-8'],
  [`{"keys":${'{"a":'.repeat(1990)}1${'}'.repeat(1991)}`, 'line 1: it is nested too deeply'],
  ['{ "version": 2 }', 'from a newer balloon-bash'],
  [`{"keys":{"undo":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`, 'more than 2,000 brackets'],
])('bad file %# gets one line, and is neither moved nor changed', (text, cause) => {
  const player = playerWith(text);
  player.remember({ theme: 'classic' });
  expect([player.theme, player.warnings]).toEqual(['classic', [expect.stringContaining(cause)]]);
  expect(fs.readdirSync(home)).toEqual(['settings.json']);
  expect(fs.readFileSync(file()).equals(Buffer.from(text))).toBe(true);
});

test('every problem is told at once with its line, stays in the file, and costs only itself', () => {
  const lines = ['{', '"them": 1,', '"speed": 3,', '"name": "Ada",', '"keys": {', '"undo": "zz",'];
  const player = playerWith([...lines, '"tip": "i" } }'].join('\n'));
  expect(player.warnings.map((text) => text.replace(`${file()}: `, ''))).toEqual([
    'line 2: there is no setting "them"; it is ignored',
    'line 3: "speed" must be one of slow, normal, fast, instant, not 3; it is ignored',
    expect.stringMatching(/^line 6: "zz" is no key for undo/),
  ]);
  expect([player.name, player.keymap.keysOf('tip')]).toEqual(['Ada', ['i']]);
  player.remember({ theme: 'light' });
  expect(read()).toContain('"them": 1');
});

test('a change keeps the comments, the layout and the options of a later release', () => {
  const text = (theme, rows, first = '') => `// My settings
{${first}
\t"theme": "${theme}", // easier by day
\t"setups": {
\t\t"breaker": {
\t\t\t"rows": ${rows}, // fits my window
\t\t\t"gravity": "up"
\t\t},
\t\t"chess": { "side": "white" },
\t},
\t${KEYS} // as in my editor
}
`;
  const player = playerWith(text('light', 8));
  player.remember({ theme: 'dark', name: 'Ada' });
  player.rememberSetup(breaker, { rows: 9 });
  expect(read()).toBe(text('dark', 9, '\n\t"name": "Ada",'));
});

test('any change reads back as it was made, and keeps every comment', () => {
  const names = fc.constantFrom('a', 'b', 'c');
  const inner = fc.dictionary(names, fc.oneof(fc.nat(2), fc.array(fc.nat(2), { maxLength: 2 })));
  const fields = fc.dictionary(names, fc.oneof(fc.string(), inner, fc.dictionary(names, inner)));
  const comments = (text) => text.match(/\/\/ note \d+/g);
  forAll(
    [fields, fields, fc.boolean()],
    (old, change, hasCommas) => {
      let count = 0;
      const text = JSON.stringify(old, null, 2)
        .replace(/(?<![,[{])\n/g, hasCommas ? ',\n' : '\n')
        // Only outer lines get one, since a value of another kind is replaced whole.
        .replace(/(?<=^(?:\{| {2}[^ ].*[^[{]))$/gm, () => ` // note ${count++}`);
      const changed = withFields(parseJsonc(text), change);
      expect(parseJsonc(changed).data).toEqual({ ...old, ...change });
      expect(comments(changed)).toEqual(comments(text));
    },
    300,
  );
});

test.each([
  ['a file', true],
  ['a file that is not there yet', false],
])('a link to %s is written through', (_, exists) => {
  const target = join(tempFolder(), 'mine.json');
  if (exists) fs.writeFileSync(target, '{}', { mode: 0o600 });
  fs.symlinkSync(target, file());
  playerIn(home).remember({ theme: 'light' });
  expect(fs.readlinkSync(file())).toBe(target);
  expect(JSON.parse(fs.readFileSync(target, 'utf8')).theme).toBe('light');
  if (exists) expect(fs.statSync(target).mode & 0o777).toBe(0o600);
});

test('a link that leads to itself is one warning', () => {
  fs.symlinkSync(file(), file());
  const player = playerIn(home);
  player.remember({ theme: 'light' });
  expect([player.warnings.length, fs.readlinkSync(file())]).toEqual([1, file()]);
});
