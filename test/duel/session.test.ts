import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { duel } from '../../src/duel';
import { Match } from '../../src/engine/match/match';
import { beginDuel, newDuel } from '../../src/play/duel/new-duel';
import { ladderOf, nextRivalOf, pastDuels, resultsOf } from '../../src/play/duel/record';
import { DuelSession } from '../../src/play/duel/session';
import { resumeFirst } from '../../src/play/session/unfinished';
import { listSaves } from '../../src/store/saves';
import { playerIn } from '../support/players';

const dealt = (options = {}) => new Match(duel, options, 'test');

/** Lets one side fill its first column, while the other, by turns, spreads its balloons. */
function lose(session, loser) {
  for (let count = 0; !session.match.state.winner; count++) {
    const side = session.isLive ? loser : session.match.state.toMove;
    session.release({ side, col: side === loser ? 0 : (count >> 1) % 6 });
  }
  expect(session.match.state.winner).not.toBe(loser);
  return session;
}

test('a duel is saved after each move, and resumes with its players and tally', async () => {
  const player = playerIn(undefined, { name: 'Ada' });
  const second = lose(beginDuel(player, 3, dealt()), 'b').rematch();
  second.release({ side: 'b', col: 2 });
  expect(second.isSaved).toBe(true);

  const later = playerIn(player.folder.path);
  const { duel: resumed } = await resumeFirst(later, listSaves(later.folder));
  expect(resumed.match.state).toEqual(second.match.state);
  expect(resumed).toMatchObject({ isResumed: true, isLive: true, names: { a: 'Ada', b: 'Gust' } });
  expect(lose(resumed, 'a').tally).toEqual({ a: 1, b: 1, draw: 0 });
  expect(listSaves(later.folder)).toEqual([]);
  expect(ladderOf(pastDuels(later.duelHistory))[2]).toMatchObject({
    won: 1,
    lost: 1,
    drawn: 0,
    isBeaten: true,
  });
});

test('duels stay in their own folder, where a release without them never looks', () => {
  const player = playerIn();
  lose(newDuel(player, 1), 'a').rematch().release({ side: 'a', col: 0 });
  expect(readdirSync(player.folder.path)).toEqual(['duels']);
});

test('beating a rival offers the next, up to the fifth', () => {
  const player = playerIn();
  expect(lose(newDuel(player, undefined), 'a').nextRival).toBeUndefined();
  const levels = [1, 2, 3, 4, 5, 6].map(() => {
    const { rival, nextRival } = lose(newDuel(player, undefined), 'b');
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
  lose(beginDuel(player, 1, dealt().playAll(['b1'])), 'b');
  lose(newDuel(player, 'person'), 'b');
  expect([
    pastDuels(player.duelHistory).length,
    nextRivalOf(ladderOf(pastDuels(player.duelHistory))).level,
  ]).toEqual([2, 1]);
});

test("undo takes back the rival's answer too, and a win after it counts once, as helped", () => {
  const player = playerIn();
  const session = lose(beginDuel(player, 1, dealt({ turns: true })), 'a');
  while (session.undo()) expect(session.match.state.toMove).toBe('a');
  expect(lose(session, 'b').tally).toEqual({ a: 1, b: 0, draw: 0 });
  expect(ladderOf(pastDuels(player.duelHistory))[0]).toMatchObject({
    won: 1,
    lost: 0,
    wonWithHelp: 1,
  });
});

test.each([
  ['a live duel', 1, {}],
  ['two people', 'person', { turns: true }],
])('there is no undo and no tip for %s', async (_, opponent, options) => {
  const session = beginDuel(playerIn(), opponent, dealt(options));
  session.release({ side: 'a', col: 0 });
  expect([session.undo(), await session.tip()]).toEqual([false, undefined]);
  expect(session.stored.meta).toMatchObject({ usedUndo: false, usedTip: false });
});

test('a duel that cannot be saved says so, and is saved at the exit if it then can be', () => {
  const player = playerIn();
  const blocker = join(player.folder.path, 'duels');
  mkdirSync(player.folder.path, { recursive: true });
  writeFileSync(blocker, '');
  const session = newDuel(player, 1);
  session.release({ side: 'a', col: 0 });
  expect([session.isSaved, session.hasUnsavedChanges]).toEqual([false, true]);
  expect(player.exitSummary.lines().join('\n')).toContain('could not be saved');
  rmSync(blocker);
  expect(player.exitSummary.lines().at(-1)).toMatch(/^Saved/);
});

describe('over the network', () => {
  function asGuest(player) {
    const match = dealt();
    const link = { release: (move) => void match.play(duel.notation.format(move)) };
    const seats = { a: { kind: 'remote', name: 'Bo' }, b: { kind: 'person', name: 'Ada' } };
    return new DuelSession(player, match, { seats, link });
  }

  test("the guest's win is theirs, though it is b's", () => {
    const player = playerIn();
    lose(asGuest(player), 'a');
    expect(resultsOf(pastDuels(player.duelHistory))).toEqual({ won: 1, lost: 0, drawn: 0 });
  });

  test('a round that is broken off leaves a replay, and nothing to resume', () => {
    const player = playerIn();
    const session = asGuest(player);
    session.release({ side: 'b', col: 1 });
    expect(listSaves(player.folder)).toEqual([]);
    expect(player.exitSummary.lines().at(-1)).toContain(`replay ${session.stored.saver.id}`);
    player.exitSummary.lines();
    expect(player.duelHistory.all()).toMatchObject([{ moves: 'b2', status: 'playing' }]);
    expect(listSaves(player.folder)).toEqual([]);
  });
});
