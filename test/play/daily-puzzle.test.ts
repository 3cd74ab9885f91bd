import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { balloons } from '../../src/games';
import { puzzleAt } from '../../src/games/balloons/puzzle/course';
import { PuzzleSolver } from '../../src/games/balloons/puzzle/solver';
import { calendarOf } from '../../src/play/daily/calendar';
import { addDays, addMonths, gradeOfDay, readDay } from '../../src/play/daily/days';
import { puzzleMatch } from '../../src/play/puzzles/dealing';
import { shareText } from '../../src/play/results/share';
import { beginMatch, dailyGame, newSessionLike } from '../../src/play/session/new-game';
import { dailySeed, today } from '../../src/play/session/seeds';
import { resumeFirst } from '../../src/play/session/unfinished';
import { listSaves } from '../../src/store/saves';
import { typed } from '../support/games';
import { historyLine, playerIn } from '../support/players';
import { run, runJson, tempFolder } from '../support/process';
import { Pty } from '../support/terminal';

let home;
beforeEach(() => void (home = tempFolder()));
afterEach(() => void jest.useRealTimers());

/** Mondays have grade 1, which is the quickest to deal. */
const MONDAY = '2026-01-05';
const setClock = (time) =>
  jest.useFakeTimers({ now: Date.parse(time), doNotFake: ['setImmediate', 'setTimeout'] });
const writeHistory = (lines) =>
  writeFileSync(
    join(home, 'history.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );

test('the grade rises from Monday to the weekend', () => {
  const week = [0, 1, 2, 3, 4, 5, 6, 7].map((days) => gradeOfDay(addDays(MONDAY, days)));
  expect(week).toEqual([1, 2, 3, 3, 4, 5, 5, 1]);
});

test.each([
  ['2024-03-31', -1, '2024-02-29'],
  ['2025-12-31', 2, '2026-02-28'],
  ['2026-01-15', -1, '2025-12-15'],
])('%s and %d months is %s', (day, months, sum) => expect(addMonths(day, months)).toBe(sum));

test('a day is read without its leading zeros too', () => {
  expect(readDay(' 2024-2-9')).toBe('2024-02-09');
});

test.each([
  [`--day ${addDays(today(), 2)}`, 'has not come yet'],
  ['lines --day 2025-02-29', 'no such day'],
  ['--day 2025-13-01', 'no such day'],
  ['--day 24/12/2025', 'is written like'],
  [`--day ${MONDAY} --seed a`, '--seed'],
  ['--daily --mode puzzle --diagonal', 'leave out --diagonal'],
])('%s is refused in one line', (args, cause) => {
  const { status, stderr } = run(args);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
});

describe('tries', () => {
  // A set puzzle stands in for the day's, so that nothing here depends on the dealer.
  const { board, next } = puzzleAt(5);
  const deal = () => puzzleMatch({ board, next }, dailySeed(MONDAY), 1);
  const begin = () => beginMatch(playerIn(home), deal());
  const [solution] = new PuzzleSolver(deal().options, []).solutions();
  const STEPS = {
    move: ({ table }) => void table.play('a', '1'),
    undo: ({ table }) => void table.undo(),
    restart: ({ match, table }) => void table.undo(match.moves.length),
    lose: ({ match, table }) => {
      while (match.state.status === 'playing') {
        table.play('a', balloons.notation.format(balloons.moves(match.state)[0]));
      }
    },
    tip: (session) => session.tip().then(() => undefined),
    solve: ({ table }) =>
      solution.forEach((move) => table.play('a', balloons.notation.format(move))),
    new: newSessionLike,
    begin,
    daily: async () => (await dailyGame(playerIn(home), balloons, { mode: 'puzzle' })).session,
    resume: async () => {
      const player = playerIn(home);
      return (await resumeFirst(player, listSaves(player.folder).slice(-1))).session;
    },
  };
  const after = async (steps) => {
    let session = begin();
    for (const step of steps.split(' ')) session = (await STEPS[step](session)) ?? session;
    return session;
  };
  beforeEach(() => void setClock(`${MONDAY}T12:00Z`));

  test.each([
    ['solve', 1, false],
    ['move undo solve', 2, false],
    ['move move undo undo solve', 2, false],
    ['move undo move restart solve', 3, false],
    ['lose restart solve', 2, false],
    ['lose new solve', 2, false],
    ['lose begin lose begin solve', 3, false],
    ['move begin solve', 2, false],
    ['move undo begin solve', 2, false],
    ['move move undo resume undo solve', 2, false],
    ['move undo move resume undo solve', 3, false],
    ['move undo move daily undo solve', 3, false],
    ['tip begin solve', 1, true],
    ['tip lose begin solve', 2, true],
    ['solve restart tip solve', 1, false],
    ['solve begin move undo solve', 1, false],
  ])('%s: %d, with a tip: %s', async (steps, tries, usedTip) => {
    await after(steps);
    const { days, streak } = calendarOf(playerIn(home).history).puzzle;
    expect([days.get(MONDAY), streak]).toMatchObject([{ tries, usedTip }, 1]);
  });

  test('a lost puzzle is not done, and a solved one is not the daily deal', async () => {
    await after('lose');
    expect(calendarOf(playerIn(home).history).puzzle.days.size).toBe(0);
    await after('solve');
    expect(calendarOf(playerIn(home).history).deal.streak).toBe(0);
  });

  test('a puzzle that runs past midnight keeps the streak', async () => {
    const session = await after('lose new');
    setClock('2026-01-06T00:01Z');
    STEPS.solve(session);
    expect(calendarOf(session.player.history).puzzle.streak).toBe(1);
  });

  test("today's seed at another grade is no daily", () => {
    const match = puzzleMatch({ board, next }, dailySeed(MONDAY), 2);
    expect(beginMatch(playerIn(home), match).meta.daily).toBeUndefined();
  });

  test('the share text has the tries and a line to play it, and no move', async () => {
    expect(shareText(await after('tip lose new solve'), true).split('\n')).toEqual([
      `Balloon Bash daily puzzle ${MONDAY} (grade 1) - a terminal game`,
      'xO Solved in 2 tries, used tip',
      expect.stringMatching(/^Code: \w+$/),
      `balloon-bash --mode puzzle --day ${MONDAY}`,
    ]);
  });
});

test('a past day is solved in plain play, and counts in the calendar but for no streak', () => {
  const { moves, options } = runJson(`solve balloons --mode puzzle --day ${MONDAY}`);
  expect(options.grade).toBe(1);
  const input = typed('calendar', '2026-02-30', MONDAY, moves[0], 'u', moves, 'n');
  const { stdout } = run('menu', { home, input });
  expect(stdout).toMatch(/no such day[^]*Move undone.\n.*\nTry 2\.[^]*not for the streak/);
  expect(stdout).toContain('Monday 5 January: puzzle solved in 2 tries, played late.');
  expect(runJson('calendar', { home }).puzzle).toMatchObject({
    longestStreak: 0,
    days: [{ day: MONDAY, tries: 2, late: true }],
  });
});

test("yesterday's deal of any game earns no streak", () => {
  const day = addDays(today(), -1);
  expect(runJson(`breaker --day ${day}`).seed).toBe(dailySeed(day));
  const input = typed(Array(200).fill('1'));
  expect(run(`--rows 4 --cols 1 --day ${day}`, { home, input }).stdout).toContain('played late');
  expect(runJson('scores balloons', { home }).stats).toMatchObject({ played: 1, dailyStreak: 0 });
});

test('a level is no daily', () => {
  const { moves } = runJson('solve balloons --mode puzzle --level 1');
  run('--daily --mode puzzle --level 1', { home, input: typed(moves) });
  expect(runJson('scores balloons', { home }).stats).toMatchObject({ won: 1, dailyStreak: 0 });
});

test('a streak that an earlier release gave for a level stays', () => {
  const options = { mode: 'puzzle', level: 1 };
  writeHistory([historyLine({ daily: today(), options })]);
  const { puzzle, deal } = calendarOf(playerIn(home).history);
  expect([puzzle.streak, deal.streak, deal.days.size]).toEqual([0, 1, 0]);
});

test('stored dailies read the same from the history and from its cache', () => {
  cpSync(join(__dirname, '../fixtures/v3/daily'), home, { recursive: true });
  const stored = playerIn(home).history.all();
  writeHistory([...stored, ...Array.from({ length: 60 }, () => historyLine())]);
  const read = () => {
    const { puzzle, deal } = calendarOf(playerIn(home).history);
    const days = Array.from(puzzle.days, ([day, { tries, late }]) => [day, tries, late]);
    return [days.sort(), puzzle.longestStreak, deal.days.size, deal.longestStreak];
  };
  const expected = [
    [
      ['2026-01-04', 1, true],
      [MONDAY, 2, undefined],
    ],
    1,
    1,
    0,
  ];
  expect(read()).toEqual(expected);
  expect(existsSync(join(home, 'highlights.json'))).toBe(true);
  expect(read()).toEqual(expected);
  expect(listSaves(playerIn(home).folder).map(({ save }) => save.tries)).toEqual([2]);
});

test('the calendar opens a past day by keys and by mouse, and shows it solved', async () => {
  const clock = join(home, 'clock.js');
  writeFileSync(
    clock,
    `Date = class extends Date { constructor(...at) { super(...(at.length ? at : ['2026-02-03T12:00Z'])); } };`,
  );
  const { moves } = runJson(`solve balloons --mode puzzle --day ${MONDAY}`);
  const pty = new Pty('menu --speed instant', { home, env: { NODE_OPTIONS: `-r ${clock}` } });
  await pty.waitFor(/Classic[^]*Today +puzzle, voyage and deal[^]*Candy Swap/);
  await pty.click('Today');
  await pty.waitFor('Tuesday 3 February');
  pty.send('down', 'pagedown', 'left', '\x1b[5~');
  await pty.waitFor('Friday 2 January');
  await pty.click('12');
  await pty.waitFor('Monday 12 January');
  pty.send('up');
  await pty.waitFor('Monday 5 January');
  await pty.click('Puzzle · grade 1');
  await pty.waitFor(`Daily ${MONDAY}`);
  pty.send(moves[0], 'u', ...moves);
  await pty.click('Enter calendar');
  await pty.waitFor(/Monday 5 January[^]*Solved in 2 tries[^]*Played late/);
  pty.send('c');
  await pty.waitFor(`--day ${MONDAY}`);
  pty.send('escape');
  await pty.click('Classic deal');
  await pty.waitFor(/Par/);
  expect(pty.text).toContain(`Daily ${MONDAY}`);
  expect(await pty.quit()).toBe(0);
});
