import fs from 'node:fs';
import { Match } from '../../../src/engine/match/match';
import { balloons } from '../../../src/games';
import { duel } from '../../../src/games/duel';
import { RIVALS } from '../../../src/games/duel/rivals/rivals';
import { beginVersus } from '../../../src/play/session/versus';
import { basicCard } from '../../../src/tui/panel/result-card';
import { layout } from '../../../src/tui/screens/duel';
import { DuelScreen } from '../../../src/tui/screens/duel/duel';
import { ReplayScreen } from '../../../src/tui/screens/replay';
import { Rig } from '../../support/rig';

const COUNT_MS = 2250;
const skyOf = (color) => [
  [...Array(5).fill(color), (color % 4) + 1],
  ...Array.from({ length: 11 }, () => Array(6).fill(0)),
];
/** The first balloon of seed "a" pops six here, and so sends four. */
const SIX = skyOf(new Match(duel, { board: skyOf(1) }, 'a').state.skies.a.queue[0]);

/** A duel's screen under the rig's clock. */
function rigOf(options = {}, { opponent = 'person', firstTo = undefined, ...settings } = {}) {
  const rig = new Rig(balloons, {}, settings);
  rig.session = beginVersus(rig.player, new Match(duel, options, 'a'), opponent, { firstTo });
  rig.screen = new DuelScreen(rig, rig.session);
  rig.wait(0);
  return rig;
}

function afterCount(options, settings) {
  const rig = rigOf(options, settings);
  rig.wait(COUNT_MS);
  return rig;
}

function loseOnTheRight(rig) {
  for (; !rig.match.state.winner; rig.keys('enter')) rig.wait(1000);
}

test('no balloon goes during the count, but both may aim', () => {
  const rig = rigOf({}, { hasUnicode: false });
  for (const count of [3, 2, 1]) {
    expect(rig.text()).toMatch(new RegExp(` ${count} +\\|[^]*Left`));
    rig.keys('w', 'enter', 'd', 'left');
    rig.wait(COUNT_MS / 3);
  }
  rig.keys('s', 'enter');
  expect(rig.match.moves).toEqual(['a6', 'b1']);
});

test('a save that succeeds at last is shown at once, in a later round too', () => {
  const rig = afterCount();
  loseOnTheRight(rig);
  rig.session.table.askRematch(rig.session.seats);
  rig.wait(COUNT_MS);
  jest.useFakeTimers();
  const write = jest.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  rig.keys('enter');
  write.mockRestore();
  expect(rig.session.hasUnsavedChanges).toBe(true);
  const redraw = jest.spyOn(rig, 'redraw');
  jest.advanceTimersByTime(2000);
  jest.useRealTimers();
  expect([rig.session.hasUnsavedChanges, redraw.mock.calls.length]).toEqual([false, 1]);
});

test('a first round states its goal, and then a rule', () => {
  const rig = rigOf({ board: skyOf((SIX[0][0] % 4) + 1) }, { opponent: 1 });
  expect(rig.text()).toContain('Fill the other sky!');
  rig.wait(COUNT_MS);
  expect(rig.text()).toContain('Pop 4 or more');
  rig.screen.onClosed();
});

test('a replay shows a face for a rival, and none for a friend of the same name', () => {
  const shown = (b) => {
    const rig = rigOf({}, { hasUnicode: false });
    const round = { seats: { a: { name: 'Ada' }, b } };
    rig.screen = new ReplayScreen(rig, { match: rig.match, round }, layout.stage);
    rig.wait(0);
    return rig.text().includes('z  z  z');
  };
  const seats = [{ kind: 'rival', level: 1 }, { kind: 'remote' }];
  expect(seats.map((seat) => shown({ ...seat, name: 'Puff' }))).toEqual([true, false]);
});

test('a held balloon warns for 3 s, and goes where it is aimed after 6', () => {
  const rig = afterCount();
  rig.keys('a');
  expect(rig.wait(2900)).toBe(100);
  expect(rig.text()).not.toContain('↑ in');
  rig.wait(1200);
  expect(rig.text().match(/↑ in 2/g)).toHaveLength(2);
  rig.wait(1899);
  expect(rig.match.moves).toEqual([]);
  rig.wait(1);
  expect(rig.match.moves).toEqual(['a2', 'b3']);
});

test.each([
  ['p', (rig) => rig.keys('p')],
  ['Esc', (rig) => rig.keys('escape')],
  ['q, which is next to the left keys', (rig) => rig.keys('q')],
  ['being out of sight', (rig) => rig.screen.onHidden()],
])('%s pauses: nothing runs, and the hold goes on where it was', (_, pause) => {
  const rig = afterCount();
  rig.wait(5000);
  pause(rig);
  expect(rig.wait(60_000)).toBeUndefined();
  rig.keys('w');
  expect(rig.text()).toContain('Paused');
  rig.keys('p');
  rig.wait(COUNT_MS);
  rig.wait(999);
  expect(rig.match.moves).toEqual([]);
  rig.wait(1);
  expect(rig.match.moves).toHaveLength(2);
});

test('by turns there is no count and no clock, and a key out of turn does nothing', () => {
  const rig = rigOf({ turns: true });
  expect(rig.wait(60_000)).toBeUndefined();
  rig.keys('enter', 'w', 'w', '5');
  expect(rig.match.moves).toEqual(['a3', 'b5']);
});

test('an attack waits under the other sky only once it has crossed', () => {
  const rig = rigOf({ turns: true, board: SIX });
  rig.keys('1');
  const seen = [];
  rig.settle(() => seen.push(['Sent 3!', '↑3'].find((text) => rig.text().includes(text))));
  expect([...new Set(seen)]).toEqual([undefined, 'Sent 3!', '↑3']);
  expect(rig.text().split('\n').at(-1).indexOf('↑3')).toBeGreaterThanOrEqual(50);
});

test('a release in the other sky does not give away an attack that has yet to cross', () => {
  const rig = afterCount({ board: SIX });
  rig.keys('a', 'a', 'w', 'left', 'left', 'enter');
  expect(rig.match.state.skies.b).toMatchObject({
    incoming: 0,
    sent: rig.match.state.skies.a.sent,
  });
  expect(rig.text()).not.toMatch(/↑\d/);
});

test('at instant speed an attack is simply there, and nothing moves', () => {
  const rig = rigOf({ turns: true, board: SIX }, { speed: 'instant' });
  expect(rig.keys('1')).toBeUndefined();
  expect(rig.text()).toContain('↑3');
});

test("a release leaves the other sky's flight as it was", () => {
  const right = { x: 50, y: 0, width: 30, height: 24 };
  const [alone, together] = [[], ['w']].map((keys) => {
    const rig = afterCount();
    rig.keys('enter');
    const start = rig.picture(right);
    rig.wait(50);
    rig.keys(...keys);
    rig.wait(50);
    expect(rig.picture(right)).not.toBe(start);
    return rig.picture(right);
  });
  expect(together).toBe(alone);
});

test('keys that were meant for the game do not start the rematch', () => {
  const rig = afterCount({}, { speed: 'instant' });
  loseOnTheRight(rig);
  for (let count = 0; count < 20; count++) {
    rig.wait(100);
    rig.keys('enter');
  }
  expect(rig.text()).toContain('Left wins!');
  rig.settle();
  rig.keys('enter');
  expect(rig.text()).toContain('Wave in');
});

test.each([
  [{ depth: 'true', theme: 'light', width: 160, height: 45 }, {}],
  [
    { depth: 256, theme: 'high-contrast' },
    { rows: 20, cols: 10 },
  ],
  [{ depth: 16, width: 40, height: 14 }, {}],
  [
    { depth: 'none', hasUnicode: false },
    { rows: 6, cols: 4 },
  ],
])('with %j and %j, each rival is named, with the wave and the next balloons', (look, size) => {
  for (const { level, name } of RIVALS) {
    const rig = rigOf({ turns: true, ...size }, { ...look, opponent: level });
    for (const text of [name.slice(0, 3), 'Wave in', 'Next']) expect(rig.text()).toContain(text);
  }
});

test("a rival's cursor walks to its aim a column at a time", () => {
  const rig = afterCount({}, { opponent: 1 });
  const seen = new Set();
  rig.session.table.aim('b', 'b6');
  for (let ms = 0; ms < 500; ms += 10) {
    seen.add(rig.screen.round.players.b.aiming.aim.cursor.col);
    rig.wait(10);
  }
  rig.screen.onClosed();
  expect([...seen]).toEqual([2, 3, 4, 5]);
});

test.each([
  ['a', 'You win!', "An attack filled Puff's sky."],
  ['b', 'Puff wins.', 'An attack filled your sky.'],
])('a replay that %s wins speaks to a player without a name', (winner, headline, cause) => {
  const state = { ...new Match(duel, {}, 'a').state, winner, decidedBy: 'arrival' };
  const result = basicCard(
    {
      match: { game: duel, state },
      result: { winner, cause: 'rules' },
      names: { a: 'You', b: 'Puff' },
    },
    [],
  );
  expect([result.headline.text, result.notes[0].text]).toEqual([headline, cause]);
});

test.each(['instant', 'fast', 'slow'])(
  'at %s speed the next balloon takes a second, and is seen to',
  (speed) => {
    const rig = afterCount({}, { speed, hasUnicode: false });
    const showsWait = () => /[.=-]{3}/.test(rig.text({ x: 50, y: 20, width: 30, height: 4 }));
    rig.keys('enter', 'right', 'enter', 'right', 'enter');
    rig.wait(999);
    expect([rig.match.moves, showsWait()]).toEqual([['b3'], true]);
    rig.wait(1);
    expect(rig.match.moves).toEqual(['b3', 'b4']);
    rig.wait(1000);
    expect([rig.match.moves.length, showsWait()]).toEqual([2, false]);
  },
);

test.each([[['enter']], [['space']], [['w', 'enter']], [['space', 'up']]])(
  'holding %j makes two releases a key',
  (keys) => {
    const rig = afterCount();
    for (const gap of [400, ...Array(100).fill(33)]) {
      rig.keys(...keys);
      rig.wait(gap);
    }
    expect(rig.match.moves).toHaveLength(2 * keys.length);
  },
);

test("Space is the left player's", () => {
  const rig = afterCount();
  rig.keys('space');
  expect(rig.match.moves).toEqual(['a3']);
});

test('a pause looks the same whatever is in the skies, until the count', () => {
  const rigs = [1, 2].map((color) => afterCount({ board: skyOf(color) }));
  const pictures = () => new Set(rigs.map((rig) => [rig.keys('p'), rig.picture()][1])).size;
  expect([pictures(), pictures()]).toEqual([1, 2]);
});

test("a round's card leads on, and the match has its own", () => {
  const rig = rigOf({}, { speed: 'instant', firstTo: 2 });
  for (const card of [
    /Left wins![^]*First to 2[^]*next round/,
    /Left wins the[^]*match![^]*rematch/,
  ]) {
    rig.wait(COUNT_MS);
    loseOnTheRight(rig);
    rig.settle();
    expect(rig.text()).toMatch(card);
    rig.keys('enter');
  }
});

test('a replay makes each move at its time, and ends as the round did', () => {
  const rig = rigOf({}, { speed: 'instant' });
  const match = new Match(duel, {}, 'a').playAll(['a1', 'b1', 'a2']);
  const seats = { a: { name: 'Ada' }, b: { name: 'Bo' } };
  const round = { seats, times: [2000, 2100, 6000], winner: 'a', cause: 'left' };
  rig.screen = new ReplayScreen(rig, { match, round }, layout.stage);
  expect([0, 2000, 100, 3900].map((ms) => rig.wait(ms))).toEqual([2000, 100, 3900, undefined]);
  expect(rig.text()).toMatch(/Ada wins![^]*Bo left/);
});
