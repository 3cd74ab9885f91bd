import fc from 'fast-check';
import { codeOf, namedCodeOf, puzzleOfCode, readCode } from '../../src/games/balloons/puzzle/code';
import { mirrored } from '../../src/games/balloons/puzzle/edits';
import { PuzzleDocument } from '../../src/play/editor/document';
import { commandOf, sharedPuzzle } from '../../src/play/editor/sharing';
import { puzzleMatch } from '../../src/play/puzzles/dealing';
import { beginMatch, newSessionLike } from '../../src/play/session/new-game';
import { MyPuzzles } from '../../src/store/my-puzzles';
import { contextIn, rights } from '../support/context';
import { playerIn } from '../support/players';
import { run, runJson, tempFolder } from '../support/process';
import { forAll } from '../support/property';
import { puzzles } from '../support/puzzles';
import { Pty } from '../support/terminal';

const context = contextIn(undefined, { rights });
const CODE = 'AULVOT3HLJ3HWZYB2RB0PK';
const NAMED = 'BNJCC3N2V0I4NBT6G6NXXOTQ8MB2DRMYWOV4';
const puzzle = puzzleOfCode(CODE);

test('a named code opens for ever, and is the same puzzle as the bare one', () => {
  expect(readCode(NAMED)).toEqual({ puzzle, name: 'Red Kite' });
  expect(runJson(`--puzzle ${NAMED} --seed a`)).toEqual(runJson(`--puzzle ${CODE} --seed a`));
});

test('the name is told in plain play,  and shared after a resume', () => {
  const home = tempFolder();
  const [first, ...rest] = runJson(`solve balloons --puzzle ${CODE}`).moves;
  const called = 'The puzzle is called "Red Kite".';
  expect(run(`--puzzle ${NAMED} --name Ada`, { home, input: `${first}\n` }).stdout).toContain(
    called,
  );
  expect(run('resume', { home, input: `${rest.join('\n')}\n` }).stdout).toContain(called);
  expect(run('share', { home }).stdout).toMatch(
    new RegExp(`puzzle: Red Kite · a terminal game\n[^]*--puzzle ${NAMED}\n$`),
  );
});

test('another try keeps the name', () => {
  const session = beginMatch(playerIn(), puzzleMatch(puzzle), { puzzleName: 'Red Kite' });
  expect(newSessionLike(session).meta.puzzleName).toBe('Red Kite');
});

test('the screen shows the name of a code, and of one of My puzzles', async () => {
  await new Pty(`--puzzle ${NAMED}`).waitFor('Red Kite');

  const home = tempFolder();
  const { folder } = playerIn(home);
  new PuzzleDocument(context, new MyPuzzles(folder), { code: CODE }).save('Blue Kite');
  await folder.flush();
  const pty = new Pty('--mode puzzle', { home });
  await pty.waitFor('quit');
  pty.send('y');
  await pty.waitFor('Blue Kite');
  pty.send('enter');
  await pty.waitFor('Next');
  expect(pty.text).toContain('Blue Kite');
});

test('every puzzle and name come back from their code', () => {
  forAll([puzzles(20), fc.string({ unit: 'grapheme', maxLength: 8 })], (any, name) => {
    expect(readCode(namedCodeOf({ puzzle: any, name }))).toEqual({ puzzle: any, name });
  });
});

test.each([
  ['Drachen 🪁', 'Drachen 🪁'],
  ['\x1b[2J\u202eKite\n', '[2JKite'],
  ['x'.repeat(255), 'x'.repeat(20)],
  ['x'.repeat(256), undefined],
  ['\u200b ', undefined],
])('the name %j arrives as %j', (sent, name) => {
  expect(sharedPuzzle(`Try ${commandOf({ puzzle, name: sent })}!`)).toEqual({ puzzle, name });
});

test("a friend's name is offered, but never that of one's own puzzle", () => {
  const store = new MyPuzzles(playerIn().folder);
  const opened = new PuzzleDocument(context, store, { code: CODE, name: 'Red Kite' });
  expect(opened.ownName).toBe('Red Kite');
  opened.save('Red Kite');
  expect(commandOf(opened)).toBe(`balloon-bash --puzzle ${NAMED}`);

  opened.begin(mirrored(puzzle), 'Red Kite');
  expect(opened.ownName).toBe('Red Kite 2');
  const other = new PuzzleDocument(context, store, {
    code: codeOf(mirrored(puzzle)),
    name: 'Red Kite',
  });
  expect(other.ownName).toBe('Red Kite 2');
});
