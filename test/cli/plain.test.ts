import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { balloons, GAMES } from '../../src/games';
import { boardFile, lostAgain, playedOut, typed, WIN, WIN_ARGS, winIn } from '../support/games';
import { historyLine } from '../support/players';
import { run, runJson, start, tempFolder } from '../support/process';

test('a game is told in words', () => {
  const board = boardFile('..1./.11./..12/..../..../....');
  const { stdout, status } = run(`--board ${board} --next 1,2 --seed a`, {
    input: typed('9', '3', 'u', 'r', 'g'),
  });
  expect(status).toBe(0);
  expect(stdout.split('\n')).toEqual([
    'Balloon Bash: float balloons up and pop three or more.',
    'The board has 6 rows and 4 columns.',
    'Row 1: 2 empty, red, empty.',
    'Row 2: empty, red, red, empty.',
    'Row 3: 2 empty, red, green.',
    'Rows 4 to 6: empty.',
    'Score: 0. Next: red. Balloons: 5.',
    'Type a move: a column, such as 3. ? gives help.',
    'The columns go from 1 to 4.',
    'Red balloon, column 3, stopped in row 4. Popped 5 for 250 points.',
    'Score: 250. Next: green. Balloons: 1.',
    'Move undone.',
    'Score: 0. Next: red. Balloons: 5.',
    'Red balloon, column 3, stopped in row 4. Popped 5 for 250 points.',
    'Score: 250. Next: green. Balloons: 1.',
    ...['0 0 0 0', '0 0 0 0', '0 0 0 2', '0 0 0 0', '0 0 0 0', '0 0 0 0'],
    'Total: 250 points. Seed: a',
    'Saved. Go on with: balloon-bash resume',
    '',
  ]);
});

test.each([
  ['', typed('3', 'abc', '5', ''), '5 rows and 10 columns', 2],
  ['--rows 6', '2', '6 rows and 2 columns', 0],
  ['', '', '12 rows and 10 columns', 0],
])('with %j, the answers %j give %s', (args, input, size, complaints) => {
  const { stdout, stderr } = run(args, { input });
  expect(stdout).toContain(size);
  expect(stderr.split('from 4 to 100.').length - 1).toBe(complaints);
});

test.each(GAMES.map((game) => [game.id, game]))('%s plays to an ending', (id, game) => {
  const { moves, state } = playedOut(game, {}, 'plain');
  const size = game.setup.options.rows?.isAsked ? ['', ''] : [];
  const { stdout } = run(`${id} --seed plain`, { input: typed(size, '?', 'b', moves) });
  expect(stdout).toContain(game.view.rules[0]);
  expect(stdout).toContain(game.view.ending(state).join('\n'));
  expect(stdout).toContain(`Total: ${state.score} points. Seed: plain`);
  expect(stdout).toMatch(/^[\n -~]+$/);
});

test('a win reads as a win, and asks for a name; a command is never taken for one', () => {
  const home = tempFolder();
  const { stdout } = winIn(home, [], 'undo', WIN.moves.at(-1));
  expect(stdout).toMatch(/You won!\n[^]*A new high score!\nType your name[^]*Move undone/);
  expect(stdout).not.toMatch(/game over/i);
  expect(runJson('scores balloons', { home }).scores).toMatchObject([{ name: 'Anonymous' }]);
});

test('t gives a tip with its reason', () => {
  expect(run('--rows 6 --cols 4', { input: 't' }).stdout).toMatch(/^Tip: [1-4] \(.+\)\.$/m);
});

test('the menu starts a game, its daily, and its save', () => {
  const { stdout } = run('menu', { input: typed('9', '3 r', 'balloons d', '1', 'm', '1 r') });
  expect(stdout).toContain('There is no unfinished game of Bubble Breaker.');
  expect(stdout.match(/^Balloon Bash: float/gm)).toHaveLength(2);
  expect(stdout).toMatch(/Seed: daily-.*\nSaved/);
});

test('Ctrl-C while waiting for a line exits with 130', async () => {
  const { child, output, exited, waitFor } = start('lines', tempFolder());
  await waitFor(/Type a move/);
  child.kill('SIGINT');
  expect(await exited).toBe(130);
  expect(output.stdout).toContain('Total: 0 points.');
});

test('the menu offers to continue, the daily and each mode, and lists the unfinished games', () => {
  const input = typed(
    'storm',
    '1',
    'm',
    '3 shifter d',
    'm',
    'daily',
    '2',
    'm',
    'list',
    'continue 2',
  );
  const { stdout } = run('menu', { input });
  expect(stdout).toMatch(
    /^Continue Balloon Bash \(.*storm\): .*\nClassic: .*\nVoyage: .*\nToday: .* are waiting/m,
  );
  expect(stdout).toMatch(/^Shifter: /m);
  expect(stdout).toMatch(/continue 1 for Balloon Bash \(daily .*\n.*continue 2 for .*storm/);
  expect(stdout.match(/^Storm: (?!.*Type)/gm)).toHaveLength(2);
});

test('the puzzles are listed, teach once, and lead on to the next', () => {
  const home = tempFolder();
  const first = run('--mode puzzle', { home, input: typed('11', '', '3', 'Ann', 'next') }).stdout;
  expect(first).toMatch(/Puzzle 11 is not open yet[^]*Type n for the next puzzle[^]*Puzzle 2: /);
  const second = run('--mode puzzle', { home, input: '1' }).stdout;
  expect(second).toMatch(/^Chapter 1, .*: puzzles 1 to 10\. Gold: 1\.\n.* after 6 more puzzles/);
  const { text } = balloons.view.lesson(
    new Match(balloons, { mode: 'puzzle', level: 1 }, '').state,
  );
  expect([first.includes(text), second.includes(text)]).toEqual([true, false]);
});

test('par is told when it comes, with the stars, and its game can be watched', async () => {
  const { child, waitFor, exited } = start(`${WIN_ARGS} --name Ada`, tempFolder());
  child.stdin.write(typed(WIN.moves));
  await waitFor(/par.* You earn [123] of 3 stars\. (The best win against par|Your best so far)/);
  child.stdin.end('w');
  await waitFor(/replay\.[^]*Move 1: [^]*You won!/);
  expect(await exited).toBe(0);
});

test('the name is asked once, and can be changed on a later result', () => {
  const home = tempFolder();
  winIn(home, [], 'Ada');
  const { stdout } = winIn(home, [], 'a', 'Bo', 'a', 'B');
  expect(stdout).toMatch(/entered for Ada\. Type a to change[^]*The score is entered for Bo\./);
  expect(runJson('scores balloons', { home }).scores.map(({ name }) => name)).toEqual(['Ada', 'B']);
});

test('a known name changes only on request', () => {
  const home = tempFolder();
  winIn(home, [], 'exit');
  winIn(home, [], 'Ada');
  for (const word of ['exit', 'thanks']) winIn(home, [], word);
  run('candy', { home, input: typed('hello') });
  winIn(home, ['--name', 'Guest']);
  winIn(home);
  const names = runJson('scores balloons', { home }).scores.map(({ name }) => name);
  expect(names).toEqual(['Anonymous', 'Ada', 'Ada', 'Ada', 'Guest', 'Ada']);
});

test('a name is limited in bytes too, but one that is stored already still reads', () => {
  const [home, name] = [tempFolder(), `x${'\u0301'.repeat(199)}`];
  expect(winIn(home, [], name, 'Ada').stdout).toMatch(/and 200 bytes\. .*\n.* entered for Ada/);
  expect(winIn(home, ['--name', name]).status).toBe(2);
  writeFileSync(join(home, 'history.jsonl'), JSON.stringify(historyLine({ name })));
  expect(runJson('scores balloons', { home }).scores).toMatchObject([{ name }]);
});

test('keys are rebound in the settings, and bad ones cost no other setting', () => {
  const home = tempFolder();
  const playWith = (keys, ...lines) => {
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, name: 'Ada', keys }));
    return run('candy', { home, input: typed(lines) });
  };
  expect(playWith({ undo: 'z' }, 'z', '?').stdout).toMatch(/nothing to undo[^]* z undo, r redo/);
  const { stdout, stderr } = playWith({ redo: 'r', undo: 'r' }, 'u');
  expect(stderr).toMatch(/^balloon-bash: .*settings.json: line 1: "r" is the key of both.*\n$/);
  expect(stdout).toMatch(/Playing as Ada[^]*nothing to undo/);
});

test('a line of a million spaces, or of moves with a retry, is read as moves', () => {
  expect(run('lines', { input: `1${' '.repeat(1e6)}x` }).status).toBe(0);
  const { moves } = lostAgain(2);
  expect(run('candy --level 3 --seed long', { input: moves.join(' ') }).stdout).toContain('again');
});

test.each([
  'join 127.0.0.1:1/abc',
  'join balloon-bash duel --join 127.0.0.1:1/abc',
  'join 127.0.0.1:1/a b c',
])('"%s" in the menu names the fault in the code, and the menu goes on', (line) => {
  const { status, stdout } = run('menu --plain', { input: typed('duel', line, 'q') });
  expect(stdout).toMatch(/Sorry, the code is wrong: it has 3 characters.*\nType a number to play/);
  expect(status).toBe(0);
});
