import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { tipFor } from '../../src/engine/match/turn';
import { withDefaults } from '../../src/engine/options/setup';
import { balloons, breaker } from '../../src/games';
import { parOf } from '../../src/play/jobs/par-rule';
import { parLine } from '../../src/play/results/results';
import { courseProgress, firstTry, nextLevel } from '../../src/play/results/standing';
import { starsOf } from '../../src/play/results/stars';
import { dailyGame, newGame, newLevel, nextStep } from '../../src/play/session/new-game';
import { entriesOf } from '../../src/store/entries';
import { levelRewardOf } from '../../src/tui/screens/play/progress';
import { playedOut, WIN } from '../support/games';
import { played, playerIn } from '../support/players';
import { tempFolder } from '../support/process';

function follow(session) {
  const { match } = session;
  while (match.state.status === 'playing') {
    session.table.play('a', tipFor(match.game, match.state).move);
  }
  return session;
}

describe('par', () => {
  test.each([
    ['won', 19, 20, 3],
    ['won', 20, 20, 3],
    ['won', 21, 20, 2],
    ['won', 25, 20, 2],
    ['won', 26, 20, 1],
    ['won', 5, null, 1],
    ['won', 5, undefined, undefined],
    ['over', 5, 20, 0],
  ] as const)('%s in %i moves against %s earns %s stars', (status, moves, par, stars) => {
    expect(starsOf(balloons, status, moves, par)).toBe(stars);
  });

  test('a result is told against par, in moves or in points', () => {
    const tell = (match, par) => parLine({ match, meta: { par } });
    const broken = playedOut(breaker, { rows: 6, cols: 6 }, 'a');
    const [moves, { score }] = [WIN.moves.length, broken.state];
    expect([tell(WIN, moves + 1), tell(WIN, moves - 2), tell(broken, score + 7)]).toEqual([
      `You beat par (${moves + 1}) by 1 move!`,
      `2 moves over par (${moves - 2}).`,
      `7 points short of par (${score + 7}).`,
    ]);
  });

  test('it joins a result that was stored before it was ready', async () => {
    const session = played(playerIn());
    expect([session.par, session.stars, session.parRank]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await new Promise((resolve) => session.startBackgroundWork(resolve));
    expect([session.par, session.parRank]).toEqual([parOf(WIN).value, 1]);
    expect(entriesOf(session.player.history.all(), 'balloons')).toMatchObject([
      { par: session.par },
    ]);
  });

  test("Bubble Breaker's can be watched, and reaches its score", async () => {
    const session = played(playerIn(), playedOut(breaker, { rows: 6, cols: 6 }, 'a'));
    const { state } = await session.parMatch();
    expect(state.score).toBe(session.par);
    expect(state.status).not.toBe('playing');
  });

  test('nothing reads the history before the session is attended', () => {
    const player = playerIn();
    played(player);
    const readFrom = jest.spyOn(player.folder, 'readFrom');
    const session = played(player, { ...WIN, moves: WIN.moves.slice(0, 1) });
    expect(readFrom.mock.calls.join()).not.toMatch(/history|highlights/);
    session.startBackgroundWork(() => undefined)();
    expect(session.best).toBe(WIN.state.score);
  });
});

test('the daily goes on where it was left, and only its first finished try counts', async () => {
  const player = playerIn();
  const options = { rows: 10, cols: 10, colors: 5 };
  const open = () => dailyGame(player, breaker, options);
  const move = ({ match }) => breaker.notation.format(breaker.moves(match.state)[0]);
  const finish = (session) => {
    while (session.match.state.status === 'playing') session.table.play('a', move(session));
    return session;
  };
  const { session: begun } = await open();
  begun.table.play('a', move(begun));
  expect((await dailyGame(player, breaker, {})).kind).toBe('new');
  const again = await open();
  expect([again.kind, again.session.match.moves]).toEqual(['resume', begun.match.moves]);
  const counted = () => firstTry(player.history, breaker, options, begun.meta.daily);
  expect(counted()).toBeUndefined();

  const [first, second] = [finish(again.session), finish((await open()).session)];
  expect([first.isRepeatedDaily, second.isRepeatedDaily, second.rank]).toEqual([
    false,
    true,
    undefined,
  ]);
  expect(entriesOf(player.history.all(), 'breaker')).toMatchObject([{ id: first.saver.id }]);
  expect(counted()).toMatchObject({ id: first.saver.id });
  expect(player.exitSummary.lines().filter((line) => line.includes(' daily '))).toEqual([
    expect.not.stringContaining('practice'),
    expect.stringContaining('practice'),
  ]);
});

describe('a course', () => {
  const solve = (player, level) => follow(newLevel(player, balloons, level).session);
  const progress = (player) => courseProgress(player.history, balloons);

  test('opens as its map, and each win leads to the next level that is open', () => {
    const player = playerIn();
    expect(newGame(player, balloons, balloons.course.options).kind).toBe('course');
    for (const level of [1, 2, 3, 4, 6]) solve(player, level);
    expect(nextStep(solve(player, 10)).open().session.match.options.level).toBe(5);
    expect(progress(player).map(({ winsNeeded }) => winsNeeded)).toEqual([0, 1, 7, 7, 7, 1]);
    solve(player, 9);
    expect([progress(player)[1].winsNeeded, nextLevel(progress(player), 9)]).toEqual([0, 11]);
  });

  test.each([1, 41])('Chains opens after seven of the chapter from level %d', (first) => {
    const player = playerIn();
    for (let level = first; level < first + 6; level++) solve(player, level);
    const opener = progress(player)[(first - 1) / 10].name;
    expect(progress(player)[5]).toMatchObject({ name: 'Chains', winsNeeded: 1, opener });
    const { text } = levelRewardOf(solve(player, first + 6));
    expect(text).toMatch(first === 1 ? / and Chains are open!$/ : /\. Chains is open!$/);
    expect(progress(player)[5].winsNeeded).toBe(0);
    expect(progress(player)[5].levels[0].level).toBe(51);
  });

  test('gold needs a win without a tip, of the level as it is set', async () => {
    const player = playerIn();
    const helped = newLevel(player, balloons, 1).session;
    await helped.tip();
    follow(helped);
    expect(progress(player)[0].levels[0].medal).toBe('solved');
    const { board, next } = helped.match.options;
    follow(newGame(player, balloons, { ...balloons.course.options, board, next }).session);
    expect(progress(player)[0].levels[0].medal).toBe('solved');
    solve(player, 1);
    expect(
      progress(player)[0]
        .levels.slice(0, 2)
        .map(({ medal }) => medal),
    ).toEqual(['gold', 'unsolved']);
  });
});

describe('settings', () => {
  test('a bad one is named and ignored, and stays in the file', () => {
    const home = tempFolder();
    const file = join(home, 'settings.json');
    const setups = { breaker: { rows: 8, cols: 999, gravity: 1 } };
    writeFileSync(
      file,
      JSON.stringify({ version: 1, speed: 'warp', name: 'Ada', keys: 3, setups }),
    );
    const player = playerIn(home);
    expect([player.speed, player.name, player.setupOf(breaker)]).toEqual([
      'normal',
      'Ada',
      { rows: 8 },
    ]);
    expect(player.warnings).toEqual([
      expect.stringContaining('"speed" must be one of slow, normal, fast, instant, not "warp"'),
      expect.stringContaining('"keys" must be an object'),
    ]);
    player.remember({ clickReleases: true });
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ speed: 'warp', keys: 3 });
  });

  test('a set-up is remembered without what fixes a deal', () => {
    const home = tempFolder();
    playerIn(home).rememberSetup(balloons, new Match(balloons, { cols: 5, next: [1] }, '').options);
    expect(playerIn(home).setupOf(balloons)).toEqual(withDefaults(balloons.setup, { cols: 5 }));
  });

  test('a player who gives no name is not asked again', () => {
    const home = tempFolder();
    const session = played(playerIn(home));
    expect(session.wantsName).toBe(true);
    session.setName();
    expect(played(playerIn(home)).wantsName).toBe(false);
  });
});
