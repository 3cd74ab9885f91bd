import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../../src/games';
import { BIN, run, runJson, shell, start, tempFolder } from '../support/process';

const IDS = GAMES.map(({ id }) => id);

test.each([...IDS, 'balloons --items --colors 9', 'candy --level 2'])(
  '%s: --print-board feeds --board',
  (args) => {
    const { stdout, stderr } = run(`${args} --print-board`);
    expect(stderr).toMatch(/^Seed: \w+\n$/);
    expect(run(`${args.split(' ')[0]} --board - --print-board`, { input: stdout }).stdout).toBe(
      stdout,
    );
  },
);

test.each(['--print-board', '--trace --moves 1,2,3'])(
  '%s into a pipe that closes is quiet',
  (flags) => {
    const { stdout, stderr } = shell(
      `balloon-bash --rows 100 --cols 100 --seed a ${flags} | head -1; echo "\${PIPESTATUS[0]}"`,
    );
    expect({ stdout, stderr }).toEqual({
      stdout: expect.stringMatching(/^[\d ]{199}\n0\n$/),
      stderr: '',
    });
  },
);

test('--trace prints the start and every frame', () => {
  const { stdout } = run('--board - --next 1 --moves 1 --trace', { input: '12\n1.\n..\n..' });
  expect(stdout.split('\n\n').map((board) => board.trim().replaceAll('\n', '/'))).toEqual([
    '1 2/1 0/0 0/0 0',
    '1 2/1 0/0 0/1 0',
    '1 2/1 0/1 0/0 0',
    '-1 2/-1 0/-1 0/0 0',
    '0 2/0 0/0 0/0 0',
  ]);
});

test('--json has the documented shape', () => {
  expect(runJson('--board - --next 1,2 --moves 1 --seed k', { input: '1*\n1+\n.2\n..' })).toEqual({
    ...{
      version: 1,
      game: 'balloons',
      seed: 'k',
      moves: ['1'],
      status: 'playing',
      score: 130,
      next: 2,
    },
    options: {
      ...{ rows: 4, cols: 2, colors: 4, diagonal: false, items: false, next: [1, 2] },
      board: [
        [1, '*'],
        [1, '+'],
        [0, 2],
        [0, 0],
      ],
    },
    board: [
      [0, 0],
      [0, 0],
      [0, 2],
      [0, 0],
    ],
  });
  expect(runJson('candy')).toMatchObject({ level: 1, levelScore: 0, target: 240, movesLeft: 15 });
  const { upcoming, board } = runJson('lines');
  expect(upcoming.map(({ row, col }) => board[row - 1][col - 1])).toEqual([0, 0, 0]);
});

test('printing asks nothing, loads no blessed, and writes no file', () => {
  const home = tempFolder();
  const spy = `process.on('exit', () => console.error(Object.keys(require.cache).join(' '))); require('${BIN}')`;
  writeFileSync(join(home, 'spy.js'), spy);
  for (const flag of ['--print-board', '--trace', '--json']) {
    const { stderr } = shell(`'${process.execPath}' '${home}/spy.js' --moves 1 ${flag}`, { home });
    expect(stderr).toContain('cli.js');
    expect(stderr).not.toMatch(/blessed|Rows/);
  }
  expect(readdirSync(home)).toEqual(['spy.js']);
});

const ENCODINGS = {
  'UTF-8 with a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 from PowerShell': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODINGS))('boards and replays are read in %s', (_, encode) => {
  const game = runJson('--moves 1,2,3 --items');
  const resaved = (text) => ({ input: encode(text.replaceAll('\n', '\r\n')) });
  expect(
    runJson('replay -', resaved(JSON.stringify({ ...game, score: 9999, board: [] }, null, 2))),
  ).toEqual(game);
  expect(runJson('--board -', resaved(game.board.join('\n'))).board).toEqual(game.board);
});

test.each(Object.entries(ENCODINGS))('plain play reads its moves in %s', (_, encode) => {
  const play = (input) => run('--rows 6 --cols 5 --seed a', { input });
  const { stdout, stderr } = play('2\n3\n');
  expect(play(encode('2\r\n3\r\n'))).toMatchObject({ stdout, stderr });
});

test('UTF-16 without a byte-order mark is refused as such', () => {
  const { status, stderr } = run('--board - --json', { input: Buffer.from('12\n21', 'utf16le') });
  expect([status, stderr]).toEqual([2, expect.stringContaining('UTF-16 with a byte-order mark')]);
});

test('--daily is the same for everyone', () => {
  const game = runJson('breaker --daily');
  expect(game.seed).toMatch(/^daily-\d{4}-\d\d-\d\d$/);
  expect(runJson(`breaker --seed ${game.seed}`)).toEqual(game);
});

test.each(IDS)('%s: --hint adds a legal move', (id) => {
  const { hint } = runJson(`${id} --seed a --hint`);
  expect(runJson(`${id} --seed a --moves ${hint}`).moves).toEqual([hint]);
});

test.each(['balloons --rows 6 --cols 4', 'breaker --time 0.1 --threads 2', 'drop'])(
  'solve %s prints a replay of one ending',
  (args) => {
    const home = tempFolder();
    const solved = runJson(`solve ${args} --seed a`, { home });
    expect(solved.status).not.toBe('playing');
    expect(runJson('replay -', { input: JSON.stringify(solved) })).toEqual(solved);
    expect(readdirSync(home)).toEqual([]);
  },
);

test('solve gives up on a position that can be neither won nor lost', () => {
  const { status, moves } = runJson('solve balloons --board -', {
    input: '..1...\n......\n......\n...1..',
  });
  expect([status, moves.length < 500]).toEqual(['playing', true]);
});

test('Ctrl-C makes solve print the best so far', async () => {
  const { child, output, exited, waitFor } = start(
    'solve breaker --time 600 --threads 1',
    tempFolder(),
  );
  await waitFor(/Seed: \w+\n/);
  child.kill('SIGINT');
  expect(await exited).toBe(130);
  expect(output.stderr).toMatch(/^Seed: \w+\n$/);
  const [moves, result] = output.stdout.split('\n');
  const { score, status } = runJson([
    'breaker',
    '--seed',
    output.stderr.slice(6, -1),
    '--moves',
    moves,
  ]);
  expect(result).toContain(`Score: ${score} (${status}`);
  expect(status).not.toBe('playing');
});
