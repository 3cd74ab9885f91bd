import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { boardFile, WIN, WIN_ARGS } from '../support/games';
import { Hands } from '../support/hands';
import { run, runJson, tempFolder } from '../support/process';
import { scoreOn } from '../support/score';
import { mouse, Pty } from '../support/terminal';

const BOARD = '1.2.3..../1.2....../........./'.padEnd(110, '........./') + '........4';

async function open(
  args = `--board ${boardFile(BOARD)} --next 1,2,3,3,3,3 --seed a`,
  options = {},
) {
  const pty = new Pty(args, options);
  await pty.waitFor('q quit');
  return pty;
}

const pointOf = (pty, row, col) => pty.pointOf({ row: row - 1, col: col - 1 }, BOARD.split('/'));

async function movesAfterQuit(pty) {
  expect(await pty.quit()).toBe(0);
  const { status, stdout } = run('resume --json', { home: pty.home });
  return status === 0 ? JSON.parse(stdout).moves : [];
}

test('it asks for the size, and then opens the screen', async () => {
  const pty = new Pty('--seed a');
  await pty.waitFor(/Rows.*12.*4 to 100[^]*Enter for 12×10[^]*m menu/);
  pty.send('2', 'enter');
  await pty.waitFor('whole number from 4 to 100');
  pty.send('13', 'enter');
  await pty.waitFor('Enter for 13×10');
  pty.send('enter');
  await pty.waitFor('Classic · 13×10');
  expect(await pty.quit()).toBe(0);
  expect(pty.text).toContain('Total: 0 points. Seed: a');
});

test.each(['byKeys', 'byMouse'])(
  'a whole game is won %s, named, and followed by a new one',
  async (how) => {
    const pty = await open(WIN_ARGS);
    const hands = new Hands(pty, balloons, WIN.options, WIN.seed);
    for (const move of WIN.moves) hands[how](move);
    await pty.waitFor('Your name:');
    expect(pty.text).toMatch(/You won![^]*(A new high score|against par|best so far)/);
    // The score is safe before the question is answered.
    expect(runJson('scores balloons', { home: pty.home }).scores).toMatchObject([
      { score: WIN.state.score },
    ]);
    if (how === 'byKeys') pty.send('\x1b[200~Quinn\x1b[201~', 'enter', 'n');
    else for (const button of ['save name', 'new game']) await pty.click(button);
    await pty.waitForField('Balloons', 9);
    await pty.click('q quit');
    expect(await pty.exited).toBe(0);
    expect(runJson('scores balloons', { home: pty.home }).scores[0].name).toBe(
      how === 'byKeys' ? 'Quinn' : 'Anonymous',
    );
  },
);

test('q during the last animation quits, and prints the total and the seed', async () => {
  const pty = await open(`${WIN_ARGS} --speed slow`);
  const hands = new Hands(pty, balloons, WIN.options, WIN.seed);
  for (const move of WIN.moves) hands.byKeys(move);
  expect(await pty.quit()).toBe(0);
  expect(pty.text).toContain(`You won! Total: ${WIN.state.score} points. Seed: ${WIN.seed}`);
});

test('the aim shows the landing and the pop, under keys and hover alike', async () => {
  const pty = await open();
  pty.send('home');
  await pty.waitFor(/Stops in row 3 and pops 3[^]*30 points/);
  expect(pty.text).toContain('+30');
  pty.send(mouse.hover(pointOf(pty, 6, 5)));
  await pty.waitFor('Stops in row 2.');
  expect(pty.cellAt(pointOf(pty, 2, 5)).getChars()).toBe('♥');
});

test('the balloon floats, the region pops, and the score counts up to its points', async () => {
  const pty = await open(`--board ${boardFile(BOARD)} --next 1,2`, {
    env: { COLORTERM: 'truecolor' },
  });
  pty.send('home', 'enter');
  await pty.waitFor(() => scoreOn(pty) === 30 && pty.text.includes('Stops in row 1'));
  expect(pty.raw).toContain('38;2;');
  expect(pty.cellAt(pointOf(pty, 1, 3)).getChars()).toBe('♣');
  expect(pty.field('Balloons')).toBe('4');
});

test('a click outside the bottom row, on a taken cell, or with another button releases nothing', async () => {
  const pty = await open();
  pty.send(mouse.click(pointOf(pty, 11, 2)), mouse.click({ x: 0, y: 0 }));
  await pty.waitFor(/\+30[^]*Click in the bottom row/);
  pty.send(
    ...[1, 2, 128].map((button) => mouse.click(pointOf(pty, 12, 2), button)),
    mouse.click(pointOf(pty, 12, 9)),
  );
  await pty.waitFor(/The bottom cell of column[^]*is taken/);
  expect(await movesAfterQuit(pty)).toEqual([]);
});

test('a click in one read, one split over two, and one with a drag each release one balloon', async () => {
  const pty = await open();
  const split = mouse.click(pointOf(pty, 12, 4));
  pty.send(mouse.click(pointOf(pty, 12, 2)));
  await pty.waitForField('Move', 1);
  pty.send(split.slice(0, 6));
  pty.send(split.slice(6));
  pty.send(
    mouse.press(pointOf(pty, 12, 6)),
    mouse.drag(pointOf(pty, 12, 7)),
    mouse.release(pointOf(pty, 12, 7)),
  );
  expect(await movesAfterQuit(pty)).toEqual(['2', '4', '6']);
});

test('a click beyond column 223 releases one balloon', async () => {
  const pty = await open('--rows 6 --cols 100', { cols: 340 });
  const at = pty.pointOf({ row: 5, col: 94 }, Array(6).fill(Array(100)));
  expect(at.x).toBeGreaterThan(223);
  pty.send(mouse.click(at));
  expect(await movesAfterQuit(pty)).toEqual(['95']);
});

test('keys typed during the float all count, undo among them', async () => {
  const pty = await open('--rows 12 --cols 10 --speed slow');
  pty.send('enter');
  await pty.waitForField('Balloons', 31);
  pty.send('left', ' ', 'h', 'enter', 'u', 'right', 'l', 'right', 'enter');
  expect(await movesAfterQuit(pty)).toEqual(['5', '4', '6']);
});

test('a resize at any moment, down to 1 by 1 and back, loses nothing', async () => {
  const [pty, still] = await Promise.all([1, 2].map(() => open('--rows 12 --cols 10 --seed a')));
  for (const each of [pty, still]) each.send('enter');
  await pty.waitForField('Move', 1);
  pty.resize(20, 5);
  await pty.waitFor('too');
  pty.resize(1, 1);
  await pty.waitFor(/^T$/);
  pty.resize(160, 50);
  await pty.waitFor(() => pty.lines.slice(24).join().includes('quit'));
  pty.resize(80, 24);
  await still.waitFor(/Win in[^]*Stops in row 5/);
  await pty.waitFor(() => pty.text === still.text);
  expect(await movesAfterQuit(pty)).toEqual(['5']);
});

test('a big board scrolls, shows that there is more, and keeps its bottom row in view', async () => {
  const pty = await open('--rows 100 --cols 100 --speed instant');
  expect(pty.text).toMatch(/← \d+.*\d+ →[^]*↓ \d+/);
  pty.send('home');
  await pty.waitFor(() => !/← \d/.test(pty.text));
  await pty.click('80 →');
  await pty.waitFor('← 10');
  pty.send(mouse.click({ x: 1, y: 23 }));
  expect(await movesAfterQuit(pty)).toEqual(['11']);
});

test('help shows the rules, and the game is as it was afterwards', async () => {
  const pty = await open('--rows 12 --cols 10 --seed a');
  await pty.waitFor('Win in');
  const before = pty.text;
  pty.send('?');
  await pty.waitFor('Balloon Bash: rules');
  pty.send('escape');
  await pty.waitFor(() => pty.text === before);
  expect(await movesAfterQuit(pty)).toEqual([]);
});

test('the first game has guidance that follows the player, and no later game has', async () => {
  const home = tempFolder();
  const first = await open(undefined, { home });
  expect(first.text).toContain('Aim with the arrows');
  first.send('left', 'enter');
  await first.waitFor('Now join 3');
  first.send('left', 'enter');
  await first.waitFor('That is it!');
  first.send('right', 'enter');
  await first.waitFor(() => !first.text.includes('That is it!'));
  await first.quit();
  expect((await open(undefined, { home })).text).not.toContain('Aim with');
});

test('a tip is shown on the board, and Enter plays it', async () => {
  const pty = await open('--rows 12 --cols 10 --seed a');
  const { move, why } = balloons.hint(new Match(balloons, {}, 'a').state);
  await pty.click('t tip');
  await pty.waitFor(`Tip: ${why}.`.slice(0, 14));
  pty.send('enter');
  expect(await movesAfterQuit(pty)).toEqual([`${move + 1}`]);
});
