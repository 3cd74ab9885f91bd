import { GAMES } from '../../src';
import { boardFile, playedOut, typed, WIN, winIn } from '../support/games';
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
  expect(stdout).toMatch(/You won!\n.*\nA new high score!\nType your name.*\nMove undone/);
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
