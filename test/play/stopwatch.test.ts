import { Match } from '../../src/engine/match/match';
import { formatDuration } from '../../src/engine/text/words';
import { balloons } from '../../src/games';
import { scoreLines, scorePages } from '../../src/play/results/score-pages';
import { beginMatch } from '../../src/play/session/new-game';
import { resumeFirst } from '../../src/play/session/unfinished';
import { entriesOf } from '../../src/store/entries';
import { listSaves } from '../../src/store/saves';
import { WIN } from '../support/games';
import { historyLine, playerIn } from '../support/players';
import { run, tempFolder } from '../support/process';

let time = 0;
beforeEach(() => jest.spyOn(process, 'uptime').mockImplementation(() => time));
afterEach(() => jest.restoreAllMocks());

/** Plays each move after thinking for ten seconds. */
function playSlowly(session, moves) {
  session.table.stopwatch.start();
  for (const move of moves) {
    time += 10;
    session.table.play('a', move);
  }
  session.table.stopwatch.stop();
  return session;
}

const begun = (player) => beginMatch(player, new Match(balloons, WIN.options, WIN.seed));
const resumed = async (player) => (await resumeFirst(player, listSaves(player.folder))).session;

test.each([
  [0, '0:00'],
  [67, '1:07'],
  [3599, '59:59'],
  [3723, '1:02:03'],
])('%i seconds are %s', (seconds, text) => expect(formatDuration(seconds)).toBe(text));

test('the time is kept across a resume, without the break, and reaches the scores', async () => {
  const home = tempFolder();
  playSlowly(begun(playerIn(home)), WIN.moves.slice(0, 2));
  time += 9000;
  playSlowly(await resumed(playerIn(home)), WIN.moves.slice(2));
  const { scores } = JSON.parse(run('scores balloons --json', { home }).stdout);
  expect(scores).toMatchObject([{ seconds: 10 * WIN.moves.length }]);
  expect(run('scores balloons', { home }).stdout).toMatch(/Score {2}Date/);
});

test('a save without a time never gets one', async () => {
  const player = playerIn();
  const old = begun(player);
  old.meta = { ...old.meta, seconds: undefined };
  old.table.play('a', WIN.moves[0]);
  playSlowly(await resumed(player), WIN.moves.slice(1));
  expect(player.history.all().map(({ seconds }) => seconds)).toEqual([undefined]);
});

test('an absence counts for three minutes, and a suspension for nothing', () => {
  const { stopwatch } = begun(playerIn()).table;
  stopwatch.start();
  time += 5000;
  expect([stopwatch.seconds, stopwatch.untilNextSecond]).toEqual([180, undefined]);
  stopwatch.noteActivity();
  time += 100;
  process.emit('SIGCONT');
  time += 2;
  stopwatch.stop();
  expect(stopwatch.seconds).toBe(182);
});

test('a table has a column for the time once one of its games has a time', () => {
  const linesOf = (...times) => {
    const history = times.map((seconds) => historyLine({ seconds }));
    return scoreLines(scorePages(balloons, entriesOf(history, 'balloons'))[0]).join('\n');
  };
  expect(linesOf(undefined)).not.toContain('Time');
  expect(linesOf(754, undefined)).toMatch(
    /Score {3}Time {2}Date.*\n.*10 {2}12:34 {2}2026.*\n.*10 {9}2026/,
  );
});
