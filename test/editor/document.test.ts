import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { InputError } from '../../src/engine/errors';
import { codeOf, puzzleOfCode } from '../../src/games/balloons/puzzle/code';
import { BLANK, mirrored, painted, queued, resized } from '../../src/games/balloons/puzzle/edits';
import { readPuzzle } from '../../src/games/balloons/puzzle/file';
import { PuzzleDocument } from '../../src/play/editor/document';
import { pastedPuzzle } from '../../src/play/editor/sharing';
import { MyPuzzles } from '../../src/store/my-puzzles';
import { contextIn, rights } from '../support/context';
import { playerIn } from '../support/players';
import { tempFolder } from '../support/process';
import { forAll } from '../support/property';

const context = contextIn(undefined, { rights });
const storeIn = (home = tempFolder()) => new MyPuzzles(playerIn(home).folder);
const paint = (document, col, piece = 1) =>
  document.change(painted(document.puzzle, [{ row: 0, col }], piece));
const PAIR = '--next 2\n2 2 .\n. . .\n. . .\n. . .';
const OTHER = '# Mine\n--next 1 --chains\n1 1\n. .\n. .\n. .';

test('after any edits, undos and redos, a new editor opens the same puzzle', () => {
  const edits = [
    (document, n) => paint(document, n % 3, n % 12),
    (document, n) => document.change(queued(document.puzzle, n % 3, n % 5)),
    (document, n) => document.change(resized(document.puzzle, { row: n % 2, col: (n % 3) - 1 })),
    (document) => document.change(mirrored(document.puzzle)),
    (document) => document.undo(),
    (document) => document.redo(),
  ];
  const script = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(59)), { maxLength: 12 });
  forAll(
    [script],
    (steps) => {
      const store = storeIn();
      const document = new PuzzleDocument(context, store);
      for (const [edit, number] of steps) edit(document, number);
      paint(document, 0, 9);
      expect(new PuzzleDocument(context, store).code).toBe(document.code);
      expect(store.list()).toHaveLength(1);
    },
    25,
  );
});

test('saving names it and drops the draft, and a later change leaves the saved one alone', () => {
  const store = storeIn();
  const document = new PuzzleDocument(context, store);
  paint(document, 0);
  expect([document.storage, document.save('Kite'), document.storage]).toEqual([
    'draft',
    undefined,
    'saved',
  ]);
  const { code } = document;
  expect(store.list()).toMatchObject([{ name: 'Kite', code }]);
  paint(document, 1);
  expect([document.storage, store.named('Kite').code]).toEqual(['draft', code]);
});

test('it does not say that it is saved when the folder cannot be written', () => {
  const home = tempFolder();
  writeFileSync(join(home, 'puzzles'), '');
  const document = new PuzzleDocument(context, storeIn(home));
  paint(document, 0);
  expect([document.save('Kite'), document.storage]).toEqual([
    expect.stringContaining('cannot be written'),
    'not kept',
  ]);
});

test("a file keeps its other puzzles, and another program's change is not replaced unasked", () => {
  const path = join(tempFolder(), 'two.txt');
  writeFileSync(path, `${OTHER}\n\n${PAIR}\n`);
  const file = { path, pick: 2, code: codeOf(readPuzzle(PAIR)) };
  const document = new PuzzleDocument(context, storeIn(), { file });
  paint(document, 2, 3);
  expect(document.save('Kite')).toBeUndefined();
  expect(readFileSync(path, 'utf8')).toBe(`${OTHER}\n\n${PAIR.replace('2 2 .', '2 2 3')}\n`);

  const changed = `${OTHER}\n\n${PAIR.replace('2 2 .', '5 5 5')}\n`;
  writeFileSync(path, changed);
  expect(document.save('Kite')).toContain('something else has changed its puzzle');
  expect(readFileSync(path, 'utf8')).toBe(changed);
  expect(document.save('Kite')).toBeUndefined();
  expect(codeOf(readPuzzle(readFileSync(path, 'utf8'), 2))).toBe(document.code);
});

test.each([
  ['a new sky', (document) => document.begin(BLANK)],
  ['a pasted puzzle', (document) => document.begin(readPuzzle(OTHER))],
  ['a new sky after a wipe', (document) => document.change(BLANK) && document.begin(BLANK)],
])('%s lets go of the file, and undo takes it up again', (_, begin) => {
  const [path, store] = [join(tempFolder(), 'bridge.txt'), storeIn()];
  writeFileSync(path, PAIR);
  const file = { path, code: codeOf(readPuzzle(PAIR)) };
  const document = new PuzzleDocument(context, store, { file });
  begin(document);
  paint(document, 0, 5);
  expect(new PuzzleDocument(context, store).file).toBeUndefined();
  expect(document.save('Kite')).toBeUndefined();
  expect(readFileSync(path, 'utf8')).toBe(PAIR);
  document.undo();
  document.undo();
  expect(document.file).toEqual(file);
});

test.each([
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file in %s is saved so', (_, encode) => {
  const path = join(tempFolder(), 'bridge.txt');
  writeFileSync(path, encode(`# Brücke\n${PAIR}`));
  const document = new PuzzleDocument(context, storeIn(), {
    file: { path, code: codeOf(readPuzzle(PAIR)) },
  });
  paint(document, 2, 3);
  expect(document.save('Kite')).toBeUndefined();
  expect(readFileSync(path)).toEqual(encode(`# Brücke\n${PAIR.replace('2 2 .', '2 2 3')}`));
});

test('a pasted code opens from a message or broken lines, and a cut one is refused', () => {
  const code = codeOf(readPuzzle(PAIR));
  const texts = [
    code.toLowerCase(),
    `${code.slice(0, 5)}\n${code.slice(5)}`,
    `Try \`balloon-bash --puzzle ${code}\`, it is fun`,
  ];
  for (const text of texts) expect(pastedPuzzle(text)).toEqual({ puzzle: puzzleOfCode(code) });
  expect(pastedPuzzle(code.slice(0, -1))).toBeInstanceOf(InputError);
});

test('the stored puzzles of version 3 open', () => {
  const home = tempFolder();
  cpSync(join(__dirname, '../fixtures/v3/editor'), home, { recursive: true });
  const store = storeIn(home);
  expect(puzzleOfCode(store.named('Kite').code).next).toEqual([1]);
  expect(new PuzzleDocument(context, store).puzzle.next).toEqual([1, 2]);
});

test('undo after a new sky leads back to the same puzzle, with its name and its one draft', () => {
  const store = storeIn();
  const document = new PuzzleDocument(context, store);
  const leaveAndReturn = () => {
    document.begin(BLANK);
    expect(document.name).toBeUndefined();
    document.undo();
    return [document.name, document.storage, store.list().length];
  };
  paint(document, 0);
  expect([leaveAndReturn(), leaveAndReturn()]).toEqual(Array(2).fill([undefined, 'draft', 1]));
  document.save('Kite');
  expect(leaveAndReturn()).toEqual(['Kite', 'saved', 1]);
});
