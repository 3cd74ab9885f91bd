import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { InputError } from '../../src/engine/errors';
import { reportOf } from '../../src/engine/match/record';
import { parseReplay, rebuild } from '../../src/play/session/rebuild';
import { casesOf } from '../support/property';

const RUNS = casesOf(500);
const REPLAY = { version: 1, game: 'balloons', seed: 'a', options: {}, moves: [] };
const open = async (text) => rebuild(parseReplay(text));

test.each([
  [{ version: '1' }, '"version" must be a whole number above 0, not "1"'],
  [{ version: undefined }, '"version" is missing'],
  [{ seed: 5 }, '"seed" must be text, not 5'],
  [{ options: [] }, '"options" must be an object, not a list'],
  [
    { options: { rows: 4.5 } },
    '"options.rows" must be a whole number, a word, true or false, not 4.5',
  ],
  [{ options: { rows: '4' } }, '--rows takes a whole number from 4 to 100, not "4"'],
  [{ options: { board: 3 } }, '"options.board" must be a list of rows'],
  [
    { options: { board: [[1, 'x']] } },
    '"options.board[0][1]" must be a number, *, + or #, not "x"',
  ],
  [{ moves: ['1', 2] }, '"moves[1]" must be text, not 2'],
  [{ moves: null }, '"moves" must be a list, not null'],
  [{ revision: 7 }, 'revision 7 of the rules'],
])('a replay with %j is refused: %s', async (change, cause) => {
  await expect(open(JSON.stringify({ ...REPLAY, ...change }))).rejects.toThrow(cause);
});

test('a damaged replay gives a game that replays in its turn, or one clean line', async () => {
  const golden = join(__dirname, '../fixtures/v1/golden');
  const saves = ['v1', 'v2'].map((version) => join(golden, '../..', version, 'data/saves'));
  const texts = [golden, ...saves].flatMap((folder) =>
    readdirSync(folder).map((name) => {
      const record = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      return JSON.stringify({ ...record, moves: record.moves.slice(0, 3) });
    }),
  );
  const names = ['board', 'next', 'mode', 'level', 'rows', 'constructor', '__proto__', 'length'];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }),
    fc.array(fc.array(fc.constantFrom(0, 1, -1, 99, '*', '#', true), { maxLength: 2 })),
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom('storm', 'puzzle', 'classic', 'lines'),
  );
  const damage = fc.oneof(
    fc.tuple(fc.nat(200), fc.nat(6), fc.string({ maxLength: 3 })).map(
      ([at, count, bytes]) =>
        (text) =>
          text.slice(0, at) + bytes + text.slice(at + count),
    ),
    fc.tuple(fc.constantFrom(...Object.keys(REPLAY), 'id', 'kept', 'redo', 'revision'), value).map(
      ([name, junk]) =>
        (text) =>
          text.replace(/}$/, () => `,"${name}":${JSON.stringify(junk)}}`),
    ),
    fc.tuple(fc.constantFrom(...names), value).map(
      ([name, junk]) =>
        (text) =>
          text.replace(/}/, () => `,"${name}":${JSON.stringify(junk)}}`),
    ),
  );

  const outcomes = new Set();
  const property = fc.asyncProperty(fc.constantFrom(...texts), damage, async (text, change) => {
    const result = await open(change(text)).catch((error) => error);
    outcomes.add(result instanceof Error);
    if (result instanceof Error) {
      expect(result).toBeInstanceOf(InputError);
      expect(result.message).toMatch(/^\P{Cc}{1,200}$/u);
    } else {
      const report = JSON.stringify(reportOf(result));
      expect(JSON.stringify(reportOf(await open(report)))).toBe(report);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS });
  expect(outcomes.size).toBe(2);
}, 600_000);

test('a long rebuild reports its progress, and can be stopped', async () => {
  let now = 0;
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => (now += 30));
  const record = { ...REPLAY, options: { rows: 100, cols: 8 }, moves: '1 2 3 4 5 6 7 8' };
  const stop = new AbortController();
  const steps = [];
  const onProgress = (done) => steps.push(done) === 2 && stop.abort();
  await expect(rebuild(record, { onProgress, signal: stop.signal })).rejects.toThrow('abort');
  clock.mockRestore();
  expect(steps).toEqual([0.125, 0.25]);
});
