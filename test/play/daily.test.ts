import { copyFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { balloons, candy } from '../../src/games';
import { afterDailyLine } from '../../src/play/results/next-daily';
import { dailyGame } from '../../src/play/session/new-game';
import { dailySeed, today } from '../../src/play/session/seeds';
import { resumeFirst } from '../../src/play/session/unfinished';
import { entriesOf } from '../../src/store/entries';
import { listSaves } from '../../src/store/saves';
import { MenuScreen } from '../../src/tui/screens/menu/menu';
import { lostAgain, playedOut, typed, WIN, WIN_ARGS } from '../support/games';
import { played, playerIn } from '../support/players';
import { run, runJson, tempFolder } from '../support/process';

let home;
beforeEach(() => void (home = tempFolder()));
afterEach(() => void jest.useRealTimers());

const SMALL = '--rows 4 --cols 1';
const TO_THE_END = Array(200).fill('1');
const playIn = (args, ...lines) => run(args, { home, input: typed(...lines) });
const saves = () => readdirSync(join(home, 'saves')).map((name) => join(home, 'saves', name));

describe('a daily that goes on twice from one save', () => {
  const match = lostAgain(2);
  const resume = (index = 0) => {
    const player = playerIn(home);
    return resumeFirst(player, listSaves(player.folder).slice(index)).then(
      ({ session }) => session,
    );
  };
  const ranked = () => entriesOf(playerIn(home).history.all(), candy.id);

  test.each([
    ['in two terminals', 16, false],
    ['in two terminals, a move from the end', 30, false],
    ['by a copy of the file', 16, true],
  ])('%s counts once, and the second is practice', async (_, made, isCopied) => {
    played(playerIn(home), { ...match, moves: match.moves.slice(0, made) }, today());
    if (isCopied) copyFileSync(saves()[0], join(home, 'saves/copy.json'));
    const sessions = [await resume(), await resume(Number(isCopied))];
    for (const session of sessions) {
      for (const move of match.moves.slice(made)) session.table.play('a', move);
    }
    expect(sessions.map(({ isRepeatedDaily }) => isRepeatedDaily)).toEqual([false, true]);
    expect(ranked()).toHaveLength(1);
  });
});

test.each(['balloons-backup.json', 'my game.json'])('a save renamed to %s ends, once', (name) => {
  playIn(WIN_ARGS, WIN.moves[0]);
  renameSync(saves()[0], join(home, 'saves', name));
  const statuses = [1, 2].map(() => playIn('resume balloons', WIN.moves.slice(1)).status);
  expect([statuses, saves()]).toEqual([[0, 2], []]);
  expect(runJson('scores balloons', { home }).stats.played).toBe(1);
});

describe("today's seed", () => {
  const bySeed = () => `${SMALL} --seed ${dailySeed(today())}`;

  test('earns the streak, and makes --daily practice', () => {
    playIn(bySeed(), 't', TO_THE_END);
    expect(playIn(`${SMALL} --daily`, TO_THE_END).stdout).toContain('This was practice');
    expect(runJson('scores balloons', { home }).stats).toMatchObject({ played: 1, dailyStreak: 1 });
  });

  test.each([
    ['--daily', () => `${SMALL} --daily`],
    ['a replay file', () => `resume ${home}/deal.json`],
  ])('keeps a tip before the first move when it is begun again by %s', (_, args) => {
    writeFileSync(join(home, 'deal.json'), run(`${bySeed()} --json`).stdout);
    playIn(bySeed(), 't');
    expect(playIn(args(), TO_THE_END).stdout).toMatch(/Balloon Bash daily .*used tip/);
  });

  test.each([
    ["another day's seed", () => `${SMALL} --seed daily-2020-01-01`],
    ['given colours', () => `${bySeed()} --next 1,2`],
  ])('is no daily with %s', (_, args) => {
    expect(playIn(args(), TO_THE_END).stdout).not.toContain('Bash daily');
  });
});

test.each([
  ['America/Los_Angeles', '2026-01-05T17:00Z', 'today at 16:00'],
  ['America/Los_Angeles', '2026-07-07T01:00Z', 'tomorrow at 17:00'],
  ['Asia/Kolkata', '2026-01-05T17:00Z', 'tomorrow at 05:30'],
  ['UTC', '2026-01-05T17:00Z', 'at midnight'],
])('in %s at %s, the menu and the result say that the next deal comes %s', (TZ, now, when) => {
  const clock = join(home, 'clock.js');
  writeFileSync(
    clock,
    `Date = class extends Date { constructor(...at) { super(...(at.length ? at : ['${now}'])); } };`,
  );
  const input = typed(TO_THE_END, 'm');
  const { stdout } = run(`${SMALL} --daily`, { input, env: { TZ, NODE_OPTIONS: `-r ${clock}` } });
  expect(stdout).toContain(`\nThe next daily deal comes ${when}.`);
  expect(stdout).toContain(`Type today. The next daily deal comes ${when}.`);
});

test('an open menu follows the day past midnight UTC, and a late result says so', async () => {
  jest.useFakeTimers({ now: Date.parse('2026-01-05T23:58:30Z'), doNotFake: ['setImmediate'] });
  const player = playerIn(home);
  const { session } = await dailyGame(player, balloons);
  for (const move of playedOut(balloons, {}, session.match.seed).moves) {
    session.table.play('a', move);
  }
  const host = { context: player, player, now: 0, redraw: jest.fn() };
  const menu = new MenuScreen(host);
  const daily = () => (menu.tick(0), menu.items[3].detail);
  menu.onShown();
  jest.advanceTimersByTime(89_000);
  expect(daily()).toMatch(/^puzzle and voyage to play · streak 1$/);
  jest.advanceTimersByTime(1000);
  expect([daily(), host.redraw.mock.calls.length]).toEqual([
    'puzzle, voyage and deal to play · streak 1',
    1,
  ]);
  expect(afterDailyLine(session)).toBe('A newer daily deal has come.');
  menu.onClosed();
  expect(jest.getTimerCount()).toBe(0);
});
