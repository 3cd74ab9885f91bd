import { balloons } from '../../src/games';
import { PuzzleSolver } from '../../src/games/balloons/puzzle/solver';
import { dailySeed } from '../../src/play/session/seeds';
import { Club } from '../support/club';
import { playedOut, typed } from '../support/games';
import { hastyVoyage } from '../support/voyages';

/** A Monday, whose puzzle is the quickest to deal. */
const DAY = '2026-01-05';
const setDate = (day) => jest.setSystemTime(Date.parse(`${day}T12:00Z`));

let club;
beforeAll(
  () =>
    void jest.useFakeTimers({
      doNotFake: [
        'setImmediate',
        'setTimeout',
        'nextTick',
        'queueMicrotask',
        'performance',
        'clearTimeout',
      ],
    }),
);
beforeEach(() => {
  setDate(DAY);
  club = new Club();
});

const json = async (name, args) =>
  JSON.parse((await club.run(name, `${args} --json`)).text.replace(/^balloon-bash: .*/, ''));
const boardOf = async (kind) => (await json('reader', 'leaders'))[kind];

describe("today's voyage", () => {
  let moves, entry;
  const DAILY = 'voyage --daily';
  const play = (args, ...lines) => club.run('ada', args, typed(...lines));

  beforeAll(async () => {
    setDate(DAY);
    club = new Club();
    const match = hastyVoyage(dailySeed(DAY), undefined, (await json('ada', DAILY)).options);
    moves = [...match.moves];
    entry = { name: 'ada', score: match.state.score, sky: match.game.outcome(match.state).sky };
  });

  test.each([
    ['a first try', () => play(DAILY, moves)],
    ['one in two sittings', () => play(DAILY, moves[0]).then(() => play(DAILY, moves.slice(1)))],
    ['the first of two', () => play(DAILY, moves).then(() => play(DAILY, moves))],
  ])('counts %s', async (_, act) => {
    await act();
    expect(await boardOf('voyage')).toEqual([entry]);
    setDate('2026-01-06');
    expect(await boardOf('voyage')).toEqual([]);
  });

  test.each([
    ['an unfinished try', () => play(DAILY, moves.slice(0, -1))],
    ['a tip', () => play(DAILY, 't', 't', moves)],
    ['an undo', () => play(DAILY, moves[0], 'u', 'u', moves)],
    ['a printed hint', () => json('ada', `${DAILY} --hint`).then(() => play(DAILY, moves))],
    [
      'a tip in another terminal',
      () =>
        play(DAILY, 't', 't')
          .then(() => club.run('ada', 'menu', typed('discard 1')))
          .then(() => play(DAILY, moves)),
    ],
    [
      'a printed rehearsal',
      () => json('ada', `${DAILY} --moves ${moves[0]}`).then(() => play(DAILY, moves)),
    ],
    [
      'a review of given moves',
      async () => {
        const record = { ...(await json('ada', DAILY)), moves: [moves[0]], score: undefined };
        const { text } = await club.run('ada', 'review - --json', JSON.stringify(record));
        expect(text).toContain("that is help with today's daily");
        await play(DAILY, moves);
      },
    ],
    ['--moves', () => play([...DAILY.split(' '), '--moves', moves[0]], moves.slice(1))],
    ['a guest', () => club.run('guest', DAILY, typed(moves))],
    ['another seed', () => play('voyage --seed a', hastyVoyage('a').moves)],
    ["yesterday's", () => (setDate('2026-01-06'), play(`voyage --day ${DAY}`, moves))],
    [
      'a try after a rehearsal',
      async () => {
        await play([...DAILY.split(' '), '--moves', moves[0]], moves.slice(1));
        await play(DAILY, moves);
      },
    ],
  ])('does not count %s', async (_, act) => {
    await act();
    setDate(DAY);
    expect(await boardOf('voyage')).toEqual([]);
  });
});

test("today's puzzle is ranked by tries, and equal ones share a place", async () => {
  const DAILY = 'puzzle --daily';
  const [found] = new PuzzleSolver((await json('ada', DAILY)).options, []).solutions();
  const solution = found.map(balloons.notation.format);
  await club.run('ada', DAILY, typed(solution[0], 'u', solution));
  await club.run('bob', DAILY, typed(solution));
  expect((await club.run('cy', DAILY, typed('t', solution))).text).toContain(
    "You are number 1 on today's leaderboard.",
  );
  const told = async (name, ...lines) => (await club.run(name, DAILY, typed(...lines))).text;
  expect(await told('tipped', 't', 't', solution)).toMatch(
    /keeps you off today's leaderboard[^]*Tip: [^]*You are not on today's/,
  );
  await club.run('ada', DAILY, typed(solution));
  expect(await boardOf('puzzle')).toEqual([
    { name: 'bob', tries: 1 },
    { name: 'cy', tries: 1 },
    { name: 'ada', tries: 2 },
  ]);
  expect((await club.run('ada', 'leaders')).text).toContain(
    "Today's puzzle\n1.  bob    1 try\n1.  cy     1 try\n3.  ada  2 tries\n",
  );
});

test('a daily is hidden from a spectator until they have played it', async () => {
  const ada = club.start('ada', '--rows 6 --cols 3 --daily');
  await ada.told.waitFor(/Type a move/);
  const early = club.start('bob', 'watch ada');
  await early.told.waitFor(/ada plays the daily deal, which you have yet to finish/);
  const { moves } = playedOut(balloons, { rows: 6, cols: 3 }, dailySeed(DAY));
  await club.run('bob', '--rows 6 --cols 3 --daily', typed(moves));
  await club.start('bob', 'watch ada').told.waitFor(/Watching ada.*\nBalloon Bash\./);
});
