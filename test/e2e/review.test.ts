import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { reportOf } from '../../src/engine/match/record';
import { isMarked, summarize } from '../../src/engine/review/review';
import { balloons, GAMES } from '../../src/games';
import { reviewMatch } from '../../src/games/judges';
import { playedOut, WIN, WIN_ARGS, winIn } from '../support/games';
import { matchOn } from '../support/positions';
import { runJson, tempFolder } from '../support/process';
import { mouse, Pty } from '../support/terminal';

/** A short game that is played badly, with its review. */
const BAD = new Match(balloons, {}, 'a').playAll(['1', '1', '10', '1', '10', '1']);
const REVIEW = reviewMatch(BAD);
const MARKED = REVIEW.moves.flatMap((move, index) => (isMarked(move) ? index : []));

function fileOf(match) {
  const file = join(tempFolder(), 'game.json');
  writeFileSync(file, JSON.stringify(reportOf(match)));
  return file;
}

const headingOf = (index) => `Move ${index + 1} of ${BAD.moves.length}`;

test('the review opens on the first mistake, shows both moves, and goes on by keys', async () => {
  const pty = new Pty(['review', fileOf(BAD)]);
  const { move, best } = REVIEW.moves[MARKED[0]];
  await pty.waitFor(summarize(REVIEW).slice(0, 20));
  expect(pty.text).toContain(headingOf(MARKED[0]));
  expect(pty.text).toMatch(new RegExp(`» Better column ${best}\\b[^]*Yours +column ${move}\\b`));
  const board = () => pty.lines.map((line) => line.slice(0, 52)).join('\n');
  expect(board()).toMatch(/Better[^]*Yours|Yours[^]*Better/);

  pty.send('down');
  await pty.waitFor('» Yours');
  pty.send('enter');
  await pty.waitFor(() => !board().includes('Yours'));
  await pty.waitFor(() => board().includes('Yours'));
  pty.send('n');
  await pty.waitFor(headingOf(MARKED[1]));
  pty.send('t');
  await pty.waitFor('Esc review');
  pty.send('escape');
  await pty.waitFor(headingOf(MARKED[1]));
  pty.send('home');
  await pty.waitFor(headingOf(0));
  expect(await pty.quit()).toBe(0);
  expect(readdirSync(pty.home)).not.toContain('saves');
});

test('a click on the chart goes to that move, and practice starts from there', async () => {
  const pty = new Pty(['review', fileOf(BAD)]);
  await pty.waitFor(summarize(REVIEW).slice(0, 20));
  const pointer = pty.find('↑');
  pty.send(mouse.click({ x: pointer.x + 3 * (4 - MARKED[0]), y: pointer.y - 1 }));
  await pty.waitFor(headingOf(4));
  await pty.click('try again from here');
  await pty.waitFor('Practice');
  pty.send('5');
  await pty.quit();
  expect(runJson('resume', { home: pty.home }).moves).toEqual([...BAD.moves.slice(0, 4), '5']);
});

test('practice from the first move enters no table, and leaves the reviewed game as it was', async () => {
  const home = tempFolder();
  winIn(home, ['--name', 'Ada']);
  const history = () => readFileSync(join(home, 'history.jsonl'), 'utf8');
  const [scores, stored] = [runJson('scores', { home }), history()];
  const pty = new Pty('menu --speed instant', { home });
  await pty.click('s scores');
  await pty.click('v review');
  await pty.waitFor('REVIEW');
  pty.send('home', 't');
  await pty.waitFor('Practice');
  pty.send(...WIN.moves);
  await pty.waitFor('This was practice');
  await pty.quit();
  expect(runJson('scores', { home })).toEqual(scores);
  expect(history().startsWith(stored)).toBe(true);
});

test('a result leads with its review, which v opens, and w watches par', async () => {
  const pty = new Pty(`${WIN_ARGS} --speed instant --name Ada`);
  await pty.waitFor('Score');
  pty.send(...WIN.moves);
  await pty.waitFor(summarize(reviewMatch(WIN)).slice(0, 16));
  await pty.click('v review');
  await pty.waitFor('REVIEW');
  pty.send('escape');
  await pty.click('w watch par');
  await pty.waitFor('That is par.');
  pty.send('v');
  await pty.waitFor('REVIEW');
  expect(await pty.quit()).toBe(0);
});

test.each(GAMES.slice(1))('in $title, every move can be shown and watched', async (game) => {
  const whole = playedOut(game, game.id === 'breaker' ? { rows: 5, cols: 5 } : {}, 'a');
  const match = whole.rewound().playAll(whole.moves.slice(0, 3));
  const pty = new Pty(['review', fileOf(match), '--speed', 'instant']);
  await pty.waitFor('REVIEW');
  pty.send('home');
  for (const index of match.moves.keys()) {
    await pty.waitFor(new RegExp(`${index + 1} of 3 +(Best|Good|Mistake|Blunder)`));
    pty.send('enter', 'down', 'enter', 'right');
  }
  expect(await pty.quit()).toBe(0);
});

test('a move in the bottom row shows its balloon, and a reason marks the balloons that it means', async () => {
  const match = matchOn(balloons, '1234/2341/34.2/4.../....', { next: [2, 3] }).playAll(['1']);
  const pty = new Pty(['review', fileOf(match)]);
  await pty.waitFor('Yours left the green');
  expect(pty.text.match(/\[[^♣\n]{0,4}♣[^♣\n]{0,4}\]/g)).toHaveLength(2);
  expect(pty.text).toMatch(/\([^♣\n]{0,4}♣[^♣\n]{0,4}\)/);
  expect(await pty.quit()).toBe(0);
});
