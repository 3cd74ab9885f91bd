import { appendFileSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { balloons, breaker, candy } from '../../src/games';
import { listSaves } from '../../src/store/saves';
import { playedOut, typed, WIN, WIN_ARGS, winIn } from '../support/games';
import { historyLine, playerIn } from '../support/players';
import { run, runJson, shell, start, tempFolder } from '../support/process';

const SIZE = '--rows 12 --cols 10';
let home;
beforeEach(() => void (home = tempFolder()));

const read = (file) => readFileSync(join(home, file), 'utf8');
const saves = () => readdirSync(join(home, 'saves')).map((name) => `saves/${name}`);
const scores = (game = 'balloons') => runJson(`scores ${game}`, { home });
const playIn = (args, ...lines) => run(args, { home, input: typed(...lines) });
const lineCount = (text) => text.split('\n').length - 1;

describe('saves', () => {
  test('resume brings back the newest game, or the newest of one kind, with undo and redo', () => {
    playIn(`${SIZE} --seed a`, '1', '2', '3', 'u');
    playIn(
      'breaker --seed b',
      breaker.notation.format(breaker.moves(new Match(breaker, {}, 'b').state)[0]),
    );
    // A game without a move takes no save's place.
    playIn('lines', 't');
    expect(runJson('resume', { home }).game).toBe('breaker');
    expect(runJson('resume balloons', { home })).toEqual(runJson('--seed a --moves 1,2'));
    playIn('resume balloons', 'r');
    expect(runJson('resume', { home }).moves).toEqual(['1', '2', '3']);
    playIn('resume', 'u', 'u', 'u');
    expect(runJson('resume', { home }).moves).toEqual([]);
  });

  test('any unfinished game is listed, and resumes by its id', () => {
    for (const seed of ['old', 'new']) playIn(`${SIZE} --seed ${seed}`, '1');
    const [, line] = run('resume --list', { home }).stdout.split('\n');
    expect(line).toMatch(/^\w{10} {2}Balloon Bash \(12x10, 4 colours\): \d+ points in 1 move, on/);
    expect(playIn(`resume ${line.slice(0, 10)}`).stdout).toContain('Seed: old');
    expect(playIn('resume nothing')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('resume --list'),
    });
  });

  test('no number of new games pushes out a save, and the list reaches each', () => {
    playIn(`${SIZE} --mode storm --seed first`, '1');
    playIn(SIZE, Array(12).fill(['1', 'n']).flat());
    expect(saves()).toHaveLength(13);
    const { stdout } = playIn('menu', 'list', 'list 11', 'continue 13');
    expect(stdout).toMatch(/continue 10 .*\nType list 11 for 3 older games[^]*continue 13 .*storm/);
    expect(stdout).toContain('Seed: first');
  });

  test('a discarded game counts as played, and comes back by its id as the same entry', () => {
    playIn(WIN_ARGS, WIN.moves[0], 't');
    const [, id] = /Discarded.* resume (\w+)/.exec(playIn('menu', 'discard 1').stdout);
    expect([saves(), scores().stats.played]).toEqual([[], 1]);
    expect(playIn(`resume ${id}`).stdout).toContain('Saved.');
    playIn('resume', WIN.moves.slice(1));
    expect(scores()).toMatchObject({ scores: [{ id, usedTip: true }], stats: { played: 1 } });
    expect(playIn(`resume ${id}`).status).toBe(2);
  });

  test.each([
    [1, { key: undefined }],
    [2, {}],
  ])('a game that was retired to a history of version %i resumes by its id', (version, more) => {
    const { options, seed, moves, score } = runJson('--seed a --moves 1,2');
    const game = { options, seed, moves: moves.join(' '), score, status: 'playing' };
    const line = historyLine({ ...game, id: 'old', version, ...more });
    writeFileSync(join(home, 'history.jsonl'), typed(JSON.stringify(line)));
    playIn('resume old', '3');
    expect(runJson('resume old', { home }).moves).toEqual(['1', '2', '3']);
  });

  test('discarding a daily does not wipe out the help that was had with it', () => {
    playIn('--daily', '1', 'u', 'm', 'discard 1', 'daily', '2');
    expect(saves().map((file) => JSON.parse(read(file)))).toMatchObject([
      { moves: '2', usedUndo: true },
    ]);
  });

  test('a draft that a killed process left is swept up, but not one that may be in use', () => {
    playIn(SIZE, '1');
    for (const draft of ['old', 'fresh']) writeFileSync(join(home, `saves/${draft}.tmp`), '');
    utimesSync(join(home, 'saves/old.tmp'), 0, 0);
    playIn(SIZE, '1');
    expect(saves().filter((file) => file.endsWith('.tmp'))).toEqual(['saves/fresh.tmp']);
  });

  test('two terminals that resume one game each keep their own line of play', async () => {
    playIn(`${SIZE} --seed a`, '1');
    const terminals = [start('resume', home), start('resume', home)];
    await Promise.all(terminals.map(({ waitFor }) => waitFor(/Type a move/)));
    for (const [index, { child, exited }] of terminals.entries()) {
      child.stdin.end(`${index + 5}\n`);
      await exited;
    }
    expect(
      saves()
        .map((file) => JSON.parse(read(file)).moves)
        .sort(),
    ).toEqual(['1 5', '1 6']);
  });
});

describe('scores', () => {
  test('two players who finish one save both enter the table', async () => {
    playIn('--rows 6 --cols 3 --colors 2 --seed 1', '2 1 2 3 3 2 1 3');
    const [ann, bob] = ['Ann', 'Bob'].map((name) => start(`resume --name ${name}`, home));
    await Promise.all([ann, bob].map(({ waitFor }) => waitFor(/Type a move/)));
    ann.child.stdin.end('2');
    await ann.exited;
    bob.child.stdin.end('1 1 1 1 1 1 1 1 3');
    await bob.exited;
    expect(scores().scores.map(({ name }) => name)).toEqual(['Bob', 'Ann']);
  });

  test('a game is one entry, marked for undo, and can be watched', () => {
    winIn(home, [], 'Ada', 'u', 'r', 'u', WIN.moves.at(-1));
    const { score } = WIN.state;
    const table = scores();
    expect(table.scores).toMatchObject([{ name: 'Ada', score, usedUndo: true, usedTip: false }]);
    expect(table.stats).toMatchObject({
      played: 1,
      won: 1,
      best: score,
      biggestPop: WIN.biggestPop,
    });
    expect(saves()).toEqual([]);
    expect(runJson('replay', { home })).toMatchObject({ moves: WIN.moves, score });
    expect(run(`replay ${table.scores[0].id}`, { home }).stdout).toContain('You won!');
  });

  test('the name is remembered, and a tip marks the game across a resume', () => {
    winIn(home, [], 'Ada');
    playIn(WIN_ARGS, WIN.moves[0], 't');
    playIn('resume', WIN.moves.slice(1));
    expect(scores().scores).toMatchObject([
      { name: 'Ada', usedTip: false },
      { name: 'Ada', usedTip: true },
    ]);
  });

  test('games from --moves, --next or --board do not enter', () => {
    const { board } = new Match(balloons, WIN.options, WIN.seed).state;
    writeFileSync(join(home, 'board.txt'), board.join('\n'));
    playIn(`${WIN_ARGS} --moves ${WIN.moves[0]}`, WIN.moves.slice(1));
    playIn(`${WIN_ARGS} --next 1,1,1,1,1,1`, Array(40).fill(['1', '2', '3']).flat());
    playIn(`--board ${home}/board.txt --seed a`, Array(40).fill(['1', '2', '3']).flat());
    expect(new Set(read('history.jsonl').match(/"id":"\w+"/g)).size).toBe(3);
    expect(scores()).toMatchObject({ scores: [], stats: { played: 0 } });
  });

  test('a daily gives a line to paste, and starts a streak', () => {
    const { stdout } = playIn('--daily --rows 4 --cols 1', Array(200).fill('1'), 'n');
    expect(stdout.slice(stdout.lastIndexOf('Total:'))).toMatch(
      /^Balloon Bash daily \d{4}-\d\d-\d\d \(4x1, 4 colours\): \d+ points in \d+ moves?/m,
    );
    expect(scores().stats.dailyStreak).toBe(1);
  });

  test('each ended level of Candy Swap reaches candy-scores.txt, and the game is one entry', () => {
    const match = playedOut(candy, {}, 'sweet');
    const first = match.state;
    playIn('candy --seed sweet', 'Ada', match.moves, 'u', 'r');
    playIn('candy --seed sweet --name Bo', match.moves);
    const block = (name) => `${name}\nLevel 1: ${first.score}\nHighest Score: ${first.score}\n`;
    expect(read('candy-scores.txt')).toBe(`${block('Ada')}\n${block('Bo')}`);
    expect(scores('candy').scores.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  });

  test('names stay plain text, and break no column or file', () => {
    const names = [
      'Zoë van Ng',
      '山田 太郎',
      '{red-fg}x{/}',
      'a\x1b[31m\nb\u202e',
      'e\u0301'.repeat(20),
    ];
    for (const name of names) winIn(home, ['--name', name]);
    expect(scores().scores.map(({ name }) => name)).toEqual([
      ...names.slice(0, 3),
      'a[31mb',
      'é'.repeat(20),
    ]);
    const rows = run('scores balloons', { home }).stdout.trimEnd().split('\n').slice(-5);
    expect(new Set(rows.map((row) => row.replace(/\p{Script=Han}/gu, '..').length)).size).toBe(1);
  });

  test('twenty games that end at the same moment all reach the table', async () => {
    const games = Array.from({ length: 20 }, (_, index) =>
      start(`${WIN_ARGS} --name P${index}`, home),
    );
    for (const { child } of games) child.stdin.write(typed(WIN.moves.slice(0, -1), '?'));
    await Promise.all(games.map(({ waitFor }) => waitFor(/q quit/)));
    for (const { child } of games) child.stdin.end(WIN.moves.at(-1));
    await Promise.all(games.map(({ exited }) => exited));
    expect(games.map(({ output }) => output.stderr).join('')).toBe('');
    expect(new Set(scores().scores.map(({ name }) => name)).size).toBe(20);
  });
});

describe('damage', () => {
  test('a garbled line and a half-written last line cost only themselves', () => {
    winIn(home, ['--name', 'Ada']);
    const good = read('history.jsonl');
    appendFileSync(join(home, 'history.jsonl'), `\0\xff garbage\n${good.slice(0, 50)}`);
    const damaged = read('history.jsonl');
    winIn(home, ['--name', 'Bo']);
    const { stdout, stderr } = run('scores balloons --json', { home });
    expect(JSON.parse(stdout).scores.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(stderr).toMatch(/^balloon-bash: .*2 damaged records, from line 2.*\n$/);
    expect(read('history.jsonl').startsWith(damaged)).toBe(true);
  });

  test.each([
    ['is cut short', (text) => text.slice(0, 60)],
    ['has an illegal move', (text) => text.replace('"moves":"2"', '"moves":"77"')],
    ['does not reach its score', (text) => text.replace(/"score":\d+/, '"score":12345')],
  ])('a save that %s is set aside, and the one before it resumes', (_, damage) => {
    playIn(`${SIZE} --seed old`, '1');
    playIn(`${SIZE} --seed new`, '2');
    const file = saves().find((save) => read(save).includes('"new"'));
    const damaged = damage(read(file));
    writeFileSync(join(home, file), damaged);
    const { stdout, stderr } = playIn('resume');
    expect(stdout).toContain('Seed: old');
    expect(stderr).toMatch(/^balloon-bash: .*damaged.*\n$/);
    expect(read(saves().find((save) => save.endsWith('.damaged')))).toBe(damaged);
    expect(playIn('resume').stderr).toBe('');
  });

  test('a save from other rules is left untouched', () => {
    playIn(SIZE, '1');
    const [file] = saves();
    const other = read(file).replace('"revision":1', '"revision":2');
    writeFileSync(join(home, file), other);
    expect(playIn('resume').stderr).toContain('untouched: it was played by revision 2');
    expect(read(file)).toBe(other);
  });

  test('a game that could not be saved says so, and goes on from the replay that it offers', () => {
    playIn(`${SIZE} --seed a`, '1 2');
    const { stdout } = shell('ulimit -f 0; balloon-bash resume', { home, input: '3 4 5' });
    expect(stdout).toContain('could not be saved');
    expect(stdout).not.toContain('Saved.');
    writeFileSync(join(home, 'kept.json'), stdout.trimEnd().split('\n').at(-1));
    playIn(`resume ${home}/kept.json`, '6');
    expect(runJson('resume', { home }).moves).toEqual([...'123456']);
  });

  test.each([
    ['duel --rival 5 --turns --seed a', ['1', '2']],
    ['--daily --name Ada', ['1', 't', '2', 'u']],
  ])('what is printed of "%s" holds all that its save would', (args, lines) => {
    writeFileSync(join(home, 'saves'), '');
    const printed = playIn(args, lines).stdout.trimEnd().split('\n').at(-1);
    const [file, other] = [join(home, 'kept.json'), tempFolder()];
    writeFileSync(file, printed);
    expect(run(`resume ${file}`, { home: other, input: '' }).stdout).toContain('Saved.');
    const [{ save }] = listSaves(playerIn(other).folder);
    expect(save).toEqual({ ...JSON.parse(printed), date: save.date });
    expect(save).toMatchObject(
      args.startsWith('duel')
        ? { duel: { seats: { b: { level: 5 } } } }
        : { name: 'Ada', usedTip: true, redo: '2', daily: expect.any(String), ranked: true },
    );
  });

  test('files from a newer version are left untouched, and play goes on beside them', () => {
    winIn(home, [], 'Ada');
    playIn(SIZE, '1');
    const files = ['history.jsonl', 'settings.json', saves()[0]];
    for (const file of files) {
      writeFileSync(join(home, file), read(file).replace(/"version": ?\d/g, '"version":99'));
    }
    const before = files.map(read);
    expect(winIn(home, [], 'Bo').stderr.match(/untouched: it is from a newer/g)).toHaveLength(2);
    expect(playIn('resume').stderr).toContain('newer');
    const [history, ...others] = files.map(read);
    expect([history.slice(0, before[0].length), ...others]).toEqual(before);
    expect(scores().scores).toMatchObject([{ name: 'Bo' }]);
  });

  test('with a data folder that cannot be written, the game plays and warns once', () => {
    writeFileSync(join(home, 'file'), '');
    const { status, stdout, stderr } = winIn(join(home, 'file/data'));
    expect([status, lineCount(stderr)]).toEqual([0, 1]);
    expect(stderr).toContain('cannot write');
    expect(stdout).toContain('You won!');
  });

  test.each([0, 1])(
    'with room for %i KiB, the game plays, warns once, and old files stay whole',
    (kib) => {
      for (const name of ['Ada', 'Bo', 'Cy']) winIn(home, [], name);
      playIn(WIN_ARGS, WIN.moves[0]);
      const history = read('history.jsonl');
      const { stdout, stderr } = shell(`ulimit -f ${kib}; balloon-bash resume`, {
        home,
        input: typed(WIN.moves.slice(1)),
      });
      expect([stdout.includes('You won!'), lineCount(stderr)]).toEqual([true, 1]);
      expect(read('history.jsonl')).toBe(history);
      // Once there is room again, the game is still there, and its score can be had.
      expect(playIn('resume', WIN.moves.slice(1)).stderr).toBe('');
      expect(scores().scores).toHaveLength(4);
    },
  );
});
