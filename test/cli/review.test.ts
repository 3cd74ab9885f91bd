import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportOf } from '../../src/engine/match/record';
import { balloons } from '../../src/games';
import { reviewMatch } from '../../src/games/judges';
import { typed, WIN, WIN_ARGS, winIn } from '../support/games';
import { matchOn } from '../support/positions';
import { run, tempFolder } from '../support/process';

/** Unfinished: the red that would have won went to the far side. */
const MISSED = matchOn(balloons, '11..../....../....../......').playAll(['6']);

const contentsOf = (home) =>
  readdirSync(home, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(home, file)).isFile())
    .map((file) => [file, readFileSync(join(home, file), 'utf8')]);

test('a file or a pipe is reviewed in sentences, or as JSON', () => {
  const [file, input] = [join(tempFolder(), 'game.json'), JSON.stringify(reportOf(MISSED))];
  writeFileSync(file, input);
  expect(run(['review', file])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: typed(
      '1 mistake cost about 2 moves. Your costliest habit: passing up pops.',
      `Move 1 was a blunder that cost about ${reviewMatch(MISSED).loss} moves. You played 6. Better was 1. Column 1 pops the last 3 for 30. Yours popped nothing.`,
    ),
  });
  expect(JSON.parse(run(['review', '-', '--json'], { input }).stdout)).toEqual(reviewMatch(MISSED));
});

test('the last game, one by its id and an unfinished one are reviewed, and nothing is written', () => {
  const home = tempFolder();
  winIn(home);
  run(WIN_ARGS.split(' '), { home, input: typed(WIN.moves[0]) });
  const before = contentsOf(home);
  const ids = new Set(before.flatMap(([, text]) => /"id": ?"(\w+)"/.exec(text)?.[1] ?? []));
  const movesOf = (...id) => JSON.parse(run(['review', ...id, '--json'], { home }).stdout).moves;
  expect(movesOf()).toEqual(reviewMatch(WIN).moves);
  expect([...ids].map((id) => movesOf(id).length).sort()).toEqual([1, WIN.moves.length]);
  expect(contentsOf(home)).toEqual(before);
});

test.each([
  [[], '', /no game has been finished/],
  [['nope'], '', /no game or file "nope"/],
  [['-'], 'hello', /standard input: not a usable replay/],
  [['-'], JSON.stringify({ ...reportOf(MISSED), moves: ['9'] }), /move 1, "9", is illegal/],
])('review %j of %j is refused in one line', (args, input, message) => {
  const { status, stdout, stderr } = run(['review', ...args], { input });
  expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(message);
});

test('in plain play, v reviews a result and nothing before it', () => {
  const home = tempFolder();
  const { stdout } = run([...WIN_ARGS.split(' '), '--name', 'Ada'], {
    home,
    input: typed('v', WIN.moves, 'v'),
  });
  expect(stdout).toContain('There is no result to review yet.');
  expect(stdout).toContain(run(['review'], { home }).stdout);
});
