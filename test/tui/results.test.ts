import { Match } from '../../src/engine/match/match';
import { tipFor } from '../../src/engine/match/turn';
import { balloons, drop } from '../../src/games';
import { beginMatch } from '../../src/play/session/new-game';
import { mainItems } from '../../src/tui/screens/menu/items';
import { WIN, WIN_ARGS } from '../support/games';
import { run } from '../support/process';
import { Rig } from '../support/rig';

const SETTINGS = { speed: 'instant', name: 'Ada' };
const PUZZLE = { mode: 'puzzle', level: 10 };

afterEach(() => jest.restoreAllMocks());

/** The short win, so many moves over par. */
function won(overPar, help = {}) {
  const rig = new Rig(balloons, WIN.options, { seed: WIN.seed, ...SETTINGS });
  const { session } = rig.screen;
  session.meta = { ...session.meta, ...help, par: WIN.moves.length - overPar };
  rig.keys(...WIN.moves);
  rig.settle();
  return rig;
}

/** The moves of a puzzle that is played without a thought. */
function losingMoves() {
  const match = new Match(balloons, PUZZLE, 'a');
  while (match.state.status === 'playing') match.play(`${balloons.moves(match.state)[0] + 1}`);
  return match.moves;
}

test.each([
  [0, {}, /★ ★ ★ [^H]*Exactly par: \d+ moves! The best win against par!/],
  [4, {}, /★ ★ ☆ [^H]*4 moves over par \(\d+\)\. Your best so far\./],
  [0, { usedTip: true }, /Helped by tips\..*Exactly par: \d+ moves\. Your best so far\./],
  [-1, { usedUndo: true }, /Helped by undo\..*by 1 move\. Your best so far\./],
])('a first win at %i over par with %j is told honestly', (overPar, help, words) => {
  expect(won(overPar, help).words).toMatch(words);
});

test('plain play says that a win was helped, and does not praise it against par', () => {
  const input = ['t', WIN.moves[0], 'f', 'f', ...WIN.moves].join('\n');
  const { stdout } = run(`${WIN_ARGS} --name Ada`, { input });
  expect(stdout).toMatch(/Back at the start.*\nThe board has[^]*This is the start of the deal/);
  expect(stdout).toContain('Number 1 in the high scores.\nHelped by tips and undo.');
  expect(stdout).not.toMatch(/Time|par!/);
});

test('restart goes back to the deal, from play or from a result, and counts as an undo', () => {
  const rig = won(0);
  rig.keys('f');
  expect([rig.match.moves, rig.screen.session.meta.usedUndo]).toEqual([[], true]);
  rig.keys('r', 'r', 'f');
  expect([rig.match.moves, rig.match.redoMoves]).toEqual([[], WIN.moves]);
});

test('restart keeps the levels that have been won', () => {
  const rig = new Rig(drop, { rows: 5, cols: 5 }, SETTINGS);
  const follow = () => rig.session.table.play('a', tipFor(drop, rig.match.state).move);
  while (rig.match.state.level === 1) follow();
  const dealt = rig.match.state;
  follow();
  rig.keys('f', 'f');
  expect(rig.match.state).toEqual(dealt);
});

test('the clock is an option, stops behind a page, and its time is on the result', () => {
  const rig = new Rig(balloons, WIN.options, { seed: WIN.seed, ...SETTINGS });

  rig.screen.onHidden();
  rig.clock.advance(50_000);
  expect([rig.wait(0), rig.words.includes('Time')]).toEqual([undefined, false]);
  rig.player.remember({ clock: true });
  expect(rig.wait(62_000)).toBe(1000);
  expect(rig.words).toMatch(/Time.* 1:02/);
  rig.keys(...WIN.moves);
  rig.wait(30_000);
  expect(rig.words).toContain('points in 1:02');
});

test('the stars that are left are told in plain words', () => {
  const rig = new Rig(balloons, {}, SETTINGS);
  const { session } = rig.screen;
  session.meta = { ...session.meta, par: 2 };
  const told = Array.from('123456789', (key) => {
    rig.wait(0);
    const [words] = /Win.*?★+/.exec(rig.words);
    rig.keys(key);
    return words;
  });
  expect([0, 1, 2, 8].map((moves) => told[moves])).toEqual([
    ...['Win in 2 moves for ★★★', 'Win now for ★★★', 'Win in 5 moves for ★★', 'Win for ★'],
  ]);
});

test('in a lost puzzle, the tip says how far to undo, and Esc goes to the map', async () => {
  const rig = new Rig(balloons, PUZZLE, { speed: 'instant' });
  rig.keys(...losingMoves());
  rig.settle();
  rig.keys('t');
  while (!rig.words.includes('Tip: ')) {
    await new Promise((resolve) => (rig.redraw = resolve));
    rig.wait(0);
  }
  const count = Number(/undo (\d+) move/.exec(rig.words)[1]);
  const canWin = (undone) =>
    !tipFor(balloons, rig.match.stateAfter(rig.match.moves.length - undone)).isLastResort;
  expect([canWin(count - 1), canWin(count)]).toEqual([false, true]);
  expect(rig.screen.session.meta.usedTip).toBe(true);
  rig.keys('escape');
  expect(rig.opened).toEqual([{ kind: 'course', game: balloons }]);
});

test('in plain play a puzzle has no seed and no rank, and a lost one has a tip', () => {
  const match = new Match(balloons, PUZZLE, 'a');
  while (match.state.status === 'playing') match.play(tipFor(balloons, match.state).move);
  const play = (lines) => run('--mode puzzle --level 10 --name Ada', { input: lines.join('\n') });
  const { stdout } = play(match.moves);
  expect(stdout).toMatch(/You won! Total: \d+ points\.\n$/);
  expect(stdout).not.toContain('high score');
  expect(play([...losingMoves(), 't']).stdout).toMatch(/Tip: no solution is left; undo \d/);
});

test('the menu calls a daily in progress the daily, in play and from its save', () => {
  const rig = new Rig(balloons, {});
  const daily = beginMatch(rig.player, new Match(balloons, {}, 'a'), { daily: '2026-01-01' });
  daily.table.play('a', '1');
  for (const playing of [daily, undefined]) {
    expect(mainItems(rig, playing)[0].detail).toMatch(/^Daily deal, /);
  }
});
