import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { duel } from '../../src/games/duel';
import { duelStatsOf } from '../../src/games/duel/records';
import { RIVALS } from '../../src/games/duel/rivals/rivals';
import { DUEL } from '../../src/games/duel/setup';
import { ladderOf, nextRivalOf } from '../../src/play/results/ladder';
import { freshMeta } from '../../src/play/session/meta';
import { saveFromHistory } from '../../src/play/session/past-game';
import { Session } from '../../src/play/session/session';
import { resumeFirst } from '../../src/play/session/unfinished';
import { beginVersus } from '../../src/play/session/versus';
import { Table } from '../../src/play/table/table';
import { listSaves } from '../../src/store/saves';
import { FakeClock } from '../support/clock';
import { playerIn } from '../support/players';

const dealt = (options = {}) => new Match(duel, options, 'test');

/** A duel against a rival who never gets round to moving, so that a test can play both seats. */
function begin(player, opponent, match = dealt()) {
  Object.assign(player, {
    clock: new FakeClock(),
    jobs: { run: () => new Promise(() => undefined) },
  });
  return opened(beginVersus(player, match, opponent));
}

/** Lets the count of a live duel run out. */
function opened(session) {
  session.table.start();
  session.table.setPaused(false);
  session.context.clock.advance(2250);
  return session;
}

const release = ({ table }, side, col) => table.play(side, `${side}${col + 1}`);
const ladder = (player) => ladderOf(RIVALS, player.history.recordsOf(DUEL).tally);

function rematch(session) {
  session.table.askRematch(session.seats);
  return opened(session);
}

/** Lets one side fill its first column, while the other, by turns, spreads its balloons. */
function lose(session, loser) {
  const { table } = session;
  for (let count = 0; !table.winner; count++) {
    const side = table.isLive ? loser : table.state.toMove;
    expect(release(session, side, side === loser ? 0 : (count >> 1) % 6)).not.toBeInstanceOf(
      Refusal,
    );
    table.clock.advance(1000);
  }
  expect(table.winner).not.toBe(loser);
  return session;
}

test('a duel is saved after each move, and resumes with its players and tally', async () => {
  const player = playerIn(undefined, { name: 'Ada' });
  const second = rematch(lose(begin(player, 3), 'b'));
  release(second, 'b', 2);
  expect(second.isSaved).toBe(true);

  const later = playerIn(player.folder.path);
  Object.assign(later, { clock: player.clock, jobs: player.jobs });
  const { session: resumed } = await resumeFirst(later, listSaves(later.folder));
  expect(resumed.match.state).toEqual(second.match.state);
  expect(resumed.table).toMatchObject({
    isPaused: true,
    isLive: true,
    names: { a: 'Ada', b: 'Gust' },
  });
  expect(lose(opened(resumed), 'a').table.roundWins).toEqual({ a: 1, b: 1, draw: 0 });
  expect(listSaves(later.folder)).toEqual([]);
  expect(ladder(later)[2]).toMatchObject({
    won: 1,
    lost: 1,
    drawn: 0,
    isBeaten: true,
  });
});

test('duels go into the one history and the one folder of saves', () => {
  const player = playerIn();
  release(rematch(lose(begin(player, 1), 'a')), 'a', 0);
  expect(readdirSync(player.folder.path)).toEqual(['history.jsonl', 'saves']);
});

test('beating a rival offers the next, up to the fifth', () => {
  const player = playerIn();
  expect(lose(begin(player, undefined), 'a').nextRival).toBeUndefined();
  const levels = [1, 2, 3, 4, 5, 6].map(() => {
    const { rival, nextRival } = lose(begin(player, undefined), 'b');
    return [rival.level, nextRival?.level];
  });
  expect(levels).toEqual([
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 5],
    [5, undefined],
    [5, undefined],
  ]);
});

test('neither a duel from given moves nor one of two people climbs the ladder', () => {
  const player = playerIn();
  lose(begin(player, 1, dealt().playAll(['b1'])), 'b');
  lose(begin(player, 'person'), 'b');
  expect([player.history.recordsOf(DUEL).latest.length, nextRivalOf(ladder(player)).level]).toEqual(
    [2, 1],
  );
});

test("undo takes back the rival's answer too, and a win after it counts once, as helped", () => {
  const player = playerIn();
  const session = lose(begin(player, 1, dealt({ turns: true })), 'a');
  while (session.undo()) expect(session.match.state.toMove).toBe('a');
  expect(lose(session, 'b').table.roundWins).toEqual({ a: 1, b: 0, draw: 0 });
  expect(ladder(player)[0]).toMatchObject({
    won: 1,
    lost: 0,
    wonWithHelp: 1,
  });
});

test.each([
  ['a live duel', 1, {}],
  ['two people', 'person', { turns: true }],
])('there is no undo and no tip for %s', async (_, opponent, options) => {
  const session = begin(playerIn(), opponent, dealt(options));
  release(session, 'a', 0);
  expect([session.undo(), await session.tip()]).toEqual([false, undefined]);
  expect(session.meta).toMatchObject({ usedUndo: false, usedTip: false });
});

test('a duel that cannot be saved says so, and is saved at the exit if it then can be', () => {
  const player = playerIn();
  const blocker = join(player.folder.path, 'saves');
  mkdirSync(player.folder.path, { recursive: true });
  writeFileSync(blocker, '');
  const session = begin(player, 1);
  release(session, 'a', 0);
  expect([session.isSaved, session.hasUnsavedChanges]).toEqual([false, true]);
  expect(player.exitSummary.lines().join('\n')).toContain('could not be saved');
  rmSync(blocker);
  expect(player.exitSummary.lines().at(-1)).toMatch(/^Saved/);
});

describe('over the network', () => {
  function asGuest(player) {
    Object.assign(player, { clock: new FakeClock() });
    const table = new Table(dealt(), player.clock, {
      players: { a: { name: 'Bo' }, b: { name: 'Ada' } },
    });
    return opened(new Session(player, table, { meta: freshMeta(table.match), seats: ['b'] }));
  }

  test("the guest's win is theirs, though it is b's", () => {
    const player = playerIn();
    lose(asGuest(player), 'a');
    expect(duelStatsOf(player.history.recordsOf(DUEL).tally).overTheNetwork).toEqual({
      won: 1,
      lost: 0,
      drawn: 0,
    });
  });

  test('a round that is left is lost, and leaves a replay and nothing to resume', () => {
    const player = playerIn();
    const session = asGuest(player);
    release(session, 'b', 1);
    expect(listSaves(player.folder)).toEqual([]);
    session.leave();
    expect(player.exitSummary.lines().at(-1)).toContain(`replay ${session.saver.id}`);
    player.exitSummary.lines();
    expect(player.history.all()).toMatchObject([
      { moves: 'b2', duel: { winner: 'a', cause: 'left', times: [0] } },
    ]);
    expect(duelStatsOf(player.history.recordsOf(DUEL).tally).overTheNetwork.lost).toBe(1);
    expect(saveFromHistory(player.history.all(), session.saver.id)).toBeUndefined();
    expect(listSaves(player.folder)).toEqual([]);
  });
});

test('a resumed match keeps its goal and its times, and only its end offers the next rival', async () => {
  const player = playerIn();
  begin(player, 1);
  const first = lose(opened(beginVersus(player, dealt(), 1, { firstTo: 2 })), 'b');
  expect(first.nextRival).toBeUndefined();
  rematch(first).table.clock.advance(700);
  release(first, 'a', 0);
  const { session } = await resumeFirst(player, listSaves(player.folder));
  opened(session).table.clock.advance(50);
  release(session, 'b', 0);
  expect(session.table.times).toEqual([700, 750]);
  session.table.clock.advance(1000);
  expect(lose(session, 'b').nextRival.name).toBe('Breeze');
});

test('a round that is given up for a new one goes to the rival', () => {
  const player = playerIn();
  const session = begin(player, 1);
  release(session, 'a', 0);
  expect(rematch(session).table.roundWins.b).toBe(1);
  expect([ladder(player)[0].lost, listSaves(player.folder)]).toEqual([1, []]);
});
