import { Match } from '../../src/engine/match/match';
import { balloons, breaker } from '../../src/games';
import { puzzleAt } from '../../src/games/balloons/puzzle/course';
import { puzzleShareText, sharedPuzzle } from '../../src/play/editor/sharing';
import { shareText } from '../../src/play/results/share';
import { boardFile, playedOut, typed, WIN, WIN_ARGS, winIn } from '../support/games';
import { played, playerIn } from '../support/players';
import { run, runJson, shell, tempFolder } from '../support/process';

const SMALL = { rows: 6, cols: 3, colors: 2 };
const commandOf = (match) => shareText(played(playerIn(), match)).split('\n').at(-1);

test('a shared game names its deal, its result and the colour of each pop', () => {
  const session = played(playerIn(), { options: SMALL, seed: '1', moves: [...'212332132'] });
  expect(
    shareText({ match: session.match, meta: { ...session.meta, par: 5 } }).split('\n'),
  ).toEqual([
    'Balloon Bash, seed 1 (6x3, 2 colours) · a terminal game',
    '★★☆ Won in 9 moves (par 5), 460 points',
    '⬜🟥⬜🟩⬜🟩⬜⬜🟩',
    'balloon-bash --rows 6 --cols 3 --colors 2 --seed 1',
  ]);
});

test('a sister game and a home-made puzzle say where they are played, too', () => {
  const [first] = shareText(played(playerIn(), playedOut(breaker, {}, 'a')), true).split('\n');
  expect(first).toBe('Bubble Breaker, seed a - in Balloon Bash, a terminal game');
  const shared = { puzzle: puzzleAt(1), name: 'Mine' };
  const text = puzzleShareText(shared, false);
  expect(text).toMatch(/^Balloon Bash, .*: Mine · a terminal game\nballoon-bash --puzzle \w+$/);
  expect(sharedPuzzle(text).name).toBe('Mine');
});

test('a long game is summed up', () => {
  const match = playedOut(breaker, { rows: 25, cols: 25 }, 'a');
  const sums = shareText(played(playerIn(), match), true).split('\n')[2];
  expect(sums).toMatch(/^R \d+ {2}G \d+ /);
  expect(sums.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)).toBe(
    match.moves.length,
  );
});

test.each([
  [balloons, { mode: 'storm', items: true }, "it's $HOME"],
  [
    balloons,
    {
      board: [
        [1, 2],
        [0, 0],
        [0, 0],
        [0, 0],
      ],
      next: [2, 1],
    },
    '-x',
  ],
  [breaker, { mode: 'shifter', rows: 5 }, "a\x1b\u202e\u200b\\'b"],
])('the command deals the same game: %#', (game, options, seed) => {
  const command = commandOf({ game, options, seed, moves: [] });
  expect(command).toMatch(/^[ -~]+$/);
  const dealt = JSON.parse(shell(`${command} --json`).stdout);
  expect(dealt).toMatchObject({ seed, options: new Match(game, options, seed).options });
});

test('a game that was left before its par was ready gets it from share, or from scores', () => {
  const { par } = runJson(`${WIN_ARGS} --par`);
  const [shared, scored] = [tempFolder(), tempFolder()];
  for (const home of [shared, scored]) winIn(home);
  expect(run('share', { home: shared }).stdout).toContain(`(par ${par})`);
  const [entry] = runJson('scores balloons', { home: scored }).scores;
  expect(entry).toMatchObject({ moves: WIN.moves.length, par, stars: expect.any(Number) });
  expect(run('scores balloons', { home: scored }).stdout).toMatch(/against par\n.*Stars[^]*Score/);
  expect(run(`share ${entry.id}`, { home: scored })).toMatchObject({
    stdout: run('share', { home: shared }).stdout,
  });
  for (const home of [shared, scored]) expect(playerIn(home).history.all().at(-1).par).toBe(par);
});

test.each(['--cols 31', '--mode storm', 'lines'])('%s has no par', (args) => {
  expect(runJson(`${args} --par`).par).toBeNull();
});

test('a seed with unseen characters is shown as a shell takes it, and escaped in JSON', () => {
  const args = ['--board', boardFile('1/0/0/0'), '--seed', 'a\x9b\u202e'];
  expect(run(args, { input: typed('q') }).stdout).toContain(
    String.raw`Seed: $'a\xc2\x9b\xe2\x80\xae'`,
  );
  expect(run([...args, '--json']).stdout).toContain(String.raw`"seed":"a\u009b\u202e"`);
});
