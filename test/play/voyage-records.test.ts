import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { voyage } from '../../src/games/voyage';
import { collectionOf } from '../../src/games/voyage/records';
import { dailyStart } from '../../src/games/voyage/share';
import { addDays } from '../../src/play/daily/days';
import { lastStart, openedLines } from '../../src/play/results/locks';
import { shareText } from '../../src/play/results/share';
import { beginMatch, dailyGame, nextStep } from '../../src/play/session/new-game';
import { helpWarning } from '../../src/play/session/warnings';
import { dailySeed, today } from '../../src/play/session/seeds';
import { historyLine, playerIn } from '../support/players';
import { tempFolder } from '../support/process';
import { hastyMove, wonVoyage } from '../support/voyages';

const collection = (player) => collectionOf(player.history.recordsOf(voyage).tally);
const AT_FIRST = { bags: ['plain'], altitudes: [1] };

function playOut({ match, table }) {
  while (match.state.status === 'playing') table.play('a', hastyMove(match.state));
}

function undoOnce(session) {
  session.table.play('a', 'a1');
  session.undo();
}

test('a win opens the next bag and altitude, says so once, and offers them', () => {
  const player = playerIn();
  const session = wonVoyage(player);
  const { charms, bestRelease } = session.match.state;
  expect(charms.length).toBeGreaterThan(0);
  expect(collection(player)).toEqual({
    held: charms.toSorted(),
    wonWith: charms.toSorted(),
    bestRelease: bestRelease.total,
    farthestSky: 10,
    bags: ['plain', 'twin'],
    altitudes: [1, 2],
  });
  session.setName('Ada');
  expect(openedLines(session)).toEqual([
    'You opened the Twin bag.',
    'You opened altitude 2, Hills.',
  ]);
  expect(nextStep(session).open().session.match.options).toEqual({ bag: 'twin', altitude: 2 });
  expect(lastStart(player, voyage)).toEqual({ bag: 'twin', altitude: 2 });

  const again = wonVoyage(player);
  expect(openedLines(again)).toEqual([]);
  expect(nextStep(again).label).toBe('another voyage');
  expect(openedLines(wonVoyage(player, { altitude: 2 }))).toEqual([
    'You opened altitude 3, Peaks.',
  ]);
});

test.each([
  ['undo', {}, { before: undoOnce }, /with help/],
  [
    'a tip',
    {},
    { before: (session) => (session.meta = { ...session.meta, usedTip: true }) },
    /with help/,
  ],
  ['given moves', {}, { moves: ['a1'] }, /not ranked/],
  ['a bag that is not open', { bag: 'twin' }, {}, /not open/],
  ['an altitude that is not open', { altitude: 2 }, {}, /not open/],
])('a win with %s opens nothing, then or later', (_, options, how, why) => {
  const player = playerIn();
  expect(openedLines(wonVoyage(player, options, how))).toEqual([expect.stringMatching(why)]);
  expect(collection(player)).toMatchObject(AT_FIRST);
  wonVoyage(player);
  expect(collection(player)).toMatchObject({ bags: ['plain', 'twin'], altitudes: [1, 2] });
});

test('a helped win collects its charms, but stars none', () => {
  const player = playerIn();
  const { charms } = wonVoyage(player, {}, { before: undoOnce }).match.state;
  expect(collection(player)).toMatchObject({ held: charms.toSorted(), wonWith: [] });
});

test('an undo after a win closes nothing', () => {
  const player = playerIn();
  const session = wonVoyage(player);
  const before = collection(player);
  session.undo();
  playOut(session);
  expect(collection(player)).toEqual(before);
});

test('a long history keeps the best scores and the collection, and ignores a spoilt outcome', () => {
  const home = tempFolder();
  const lines = Array.from({ length: 3000 }, (_, at) =>
    historyLine({
      game: 'voyage',
      options: { bag: 'plain', altitude: 1 },
      score: 1 + at,
      status: at === 0 ? 'won' : 'over',
      outcome:
        at === 0
          ? { sky: 10, bestRelease: 900, charms: ['whale'], everHeld: ['whale', 'owl'] }
          : { sky: 'far', everHeld: 3 },
    }),
  );
  appendFileSync(
    join(home, 'history.jsonl'),
    lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
  );
  for (const player of [playerIn(home), playerIn(home)]) {
    expect(collection(player)).toEqual({
      held: ['owl', 'whale'],
      wonWith: ['whale'],
      bestRelease: 900,
      farthestSky: 10,
      bags: ['plain', 'twin'],
      altitudes: [1, 2],
    });
    expect(player.history.scoresOf('voyage', today()).entries.map(({ score }) => score)).toContain(
      3000,
    );
  }
});

test('help asks first until it has been had, and only where a voyage could open something', () => {
  const player = playerIn();
  const session = beginMatch(player, new Match(voyage, {}, 'a'));
  expect(helpWarning(session, 'tip')).toContain('opens no new bag');
  undoOnce(session);
  expect(helpWarning(session, 'tip')).toBe('');
  expect(helpWarning(beginMatch(player, new Match(voyage, {}, 'a').playAll(['a1'])), 'tip')).toBe(
    '',
  );
  expect(helpWarning(beginMatch(player, new Match(balloons, {}, 'a')), 'tip')).toBe('');
});

describe('the daily voyage', () => {
  test('gives the bags in turn, and never one twice running', () => {
    const bags = Array.from(
      { length: 800 },
      (_, days) => dailyStart(addDays('2027-01-04', days)).bag,
    );
    expect(bags.slice(0, 5)).toEqual(['plain', 'twin', 'gilded', 'powder', 'rainbow']);
    expect(bags.filter((bag, at) => bag === bags[at + 1])).toEqual([]);
  });

  test('counts the first try, and leads on to a voyage that is open', async () => {
    const player = playerIn();
    const first = (await dailyGame(player, voyage, {}, undefined, '2020-01-03')).session;
    expect(first.match.options).toEqual({ bag: 'rainbow', altitude: 1 });
    playOut(first);
    expect(shareText(first).split('\n')).toEqual([
      'Voyage, daily 2020-01-03 (rainbow bag, altitude 1) · in Balloon Bash, a terminal game',
      expect.stringMatching(
        new RegExp(
          `^(🎈){${first.match.state.sky - 1}}💥⬜* Reached sky \\d+ of 10, played late$`,
          'u',
        ),
      ),
      expect.stringMatching(/^Charms: [A-Z]/),
      expect.stringMatching(/^[\d,]+ points, best release [\d,]+$/),
      'balloon-bash voyage --day 2020-01-03',
    ]);
    expect(nextStep(first).open().session.match.options).toEqual({ bag: 'plain', altitude: 1 });

    const second = (await dailyGame(player, voyage, {}, undefined, '2020-01-03')).session;
    playOut(second);
    expect(shareText(second, true)).toMatch(/^[ -~\n]+, practice\n[ -~\n]+$/);
    expect(player.history.scoresOf('voyage', today()).stats.played).toBe(1);
  });

  test("is today's seed only with today's bag", () => {
    const dayOf = (options) =>
      beginMatch(playerIn(), new Match(voyage, options, dailySeed(today()))).meta.daily;
    expect(dayOf(dailyStart(today()))).toBe(today());
    expect(dayOf({ ...dailyStart(today()), altitude: 2 })).toBeUndefined();
  });
});
