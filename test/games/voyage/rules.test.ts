import fc from 'fast-check';
import { boardAfter, pointsOf } from '../../../src/engine/board/events';
import { allRegions } from '../../../src/engine/board/regions';
import { Dice } from '../../../src/engine/dice';
import { Match } from '../../../src/engine/match/match';
import { matchFrom, reportOf } from '../../../src/engine/match/record';
import { voyage } from '../../../src/games/voyage';
import { CHARMS } from '../../../src/games/voyage/charms';
import { BOMB, gold, RAINBOW } from '../../../src/games/voyage/pieces';
import { legalReleases, sumOf } from '../../../src/games/voyage/release';
import { ALTITUDES, BAGS } from '../../../src/games/voyage/starts';
import { TRICKS } from '../../../src/games/voyage/tricks';
import { handCell } from '../../../src/games/voyage/view';
import { forAll } from '../../support/property';
import {
  after,
  CALM,
  dealt,
  playOut,
  position,
  rowsOf,
  shopWith,
  skyWith,
  turn,
} from './positions';

test('a voyage starts with four rows, a hand of three and the facts that are promised', () => {
  const state = dealt();
  expect(rowsOf(state)).toMatch(/^([1-4]{7}\/){3}[1-4]{7}$/);
  expect(voyage.facts(state)).toEqual({
    phase: 'sky',
    sky: 1,
    target: 250,
    skyScore: 0,
    releasesLeft: 10,
    hand: state.hand,
    bag: state.drawOrder.toSorted(),
    comingRow: state.comingRow,
    coins: 0,
    charms: [],
    trick: null,
    offers: [],
    legalMoves: [...'abc'].flatMap((slot) => [...'1234567'].map((col) => slot + col)),
  });
  expect([...state.hand, ...state.drawOrder].sort().join('')).toBe('11111222223333344444');
});

test('no sky is dealt with a large region', () => {
  forAll(
    [fc.string()],
    (seed) => {
      const sizes = allRegions(skyWith({ seed }).board).map(({ length }) => length);
      expect(Math.max(...sizes)).toBeLessThan(5);
    },
    30,
  );
});

test('the first sky has a pop for most colours, and none that wins it at once', () => {
  forAll(
    [fc.string()],
    (seed) => {
      const state = { ...dealt(seed), hand: [1, 2, 3, 4] };
      const pops = legalReleases(state).filter((move) => sumOf(state, move).total > 0);
      expect(new Set(pops.map(({ slot }) => slot)).size).toBeGreaterThanOrEqual(3);
      expect(Math.max(...pops.map((move) => sumOf(state, move).total))).toBeLessThan(state.target);
    },
    30,
  );
});

test.each([
  ['.......', 1, 4, 0, 0],
  ['.11....', 1, 4, 30, 1],
  ['111.1..', 1, 4, 50, 2],
  ['113333./.3.....', 1, 1, 80, 3],
  ['.11.222', RAINBOW, 4, 40, 1],
  ['123....', BOMB, 2, 30, 1],
  ['1*2....', 4, 2, 30, 1],
])('on %s, balloon %d in column %d scores %d times %d', (rows, piece, col, points, mult) => {
  expect(after(position(rows, { hand: [piece] }), String(col)).score).toBe(points * mult);
});

test('a sum goes link by link, then adds, and last multiplies', () => {
  const state = position('113333./.3.....', {
    charms: ['lightning', 'sun', 'kite'],
    hand: [gold(1)],
  });
  const { steps } = sumOf(state, { kind: 'release', slot: 0, col: 0 });
  expect(
    steps.map((step) => [step.kind, step.link ?? step.id, step.pointsSoFar, step.multSoFar]),
  ).toEqual([
    ['balloons', 1, 30, 0],
    ['link', 1, 30, 1],
    ['balloons', 2, 80, 1],
    ['link', 2, 80, 2],
    ['large', 2, 80, 3],
    ['charm', 'sun', 155, 3],
    ['charm', 'kite', 155, 10],
    ['gold', undefined, 155, 10],
    ['charm', 'lightning', 155, 20],
  ]);
});

test('a gold balloon that pops nothing pays nothing, and stays as a plain one', () => {
  const state = after(position(CALM, { hand: [gold(1)] }), 'a1');
  expect([state.coins, rowsOf(state)]).toEqual([0, `${CALM}/1......`]);
});

test('the next balloon takes the slot of the one that was released', () => {
  const state = after(position(CALM, { drawOrder: [4, 1] }), 'b1');
  expect(state).toMatchObject({ hand: [1, 4, 3], drawOrder: [1], releasesLeft: 9 });
});

test.each([
  ['1234123/3412341/123412.', 'a1', '1111111/1234123/3412341/123412./4......'],
  ['1234123/3412341/1234123', 'b1', '1234123/3412341/1234123/2......'],
  [
    `${'2....../3....../'.repeat(4)}2......`,
    'a1',
    `${'2....../3....../'.repeat(4)}2....../4......`,
  ],
])(
  'the coming row pushes into a thin sky with room, and pops nothing: %s',
  (rows, move, expected) => {
    const state = position(rows, { hand: [4, 2], comingRow: [1, 1, 1, 1, 1, 1, 1] });
    expect(rowsOf(after(state, move))).toBe(expected);
  },
);

test.each([
  [
    { target: 30, made: 9 },
    { phase: 'shop', status: 'playing', coins: 3 },
  ],
  [
    { target: 30, made: 4 },
    { phase: 'shop', status: 'playing', coins: 5 },
  ],
  [
    { target: 31, made: 9 },
    { phase: 'sky', status: 'over' },
  ],
  [
    { target: 30, sky: 10 },
    { phase: 'sky', status: 'won' },
  ],
])('a pop of 30 with %j leads to %j', (fields, expected) => {
  expect(after(position('.11....', fields), 'a4')).toMatchObject(expected);
});

const ALMOST_FULL = `${CALM}/${CALM}/1234123/341234.`;

test('a sky without an open column ends the voyage', () => {
  const state = after(position(ALMOST_FULL), 'a7');
  expect([state.status, voyage.moves(state)]).toEqual(['over', []]);
  expect(voyage.view.ending(state)[0]).toMatch(/^No column was open in sky 2/);
});

test.each([
  ['a8', 'The columns go from 1 to 7.'],
  ['0', 'The columns go from 1 to 7.'],
  ['d7', 'Your hand holds only a, b and c.'],
  ['b1', 'Column 1 is full.'],
  ['next', "The shop opens once you reach this sky's target."],
  ['buy1', "The shop opens once you reach this sky's target."],
  ['e1', `"e1" is not a move: give ${voyage.notation.help}.`],
])('%s is refused in a sky', (move, reason) => {
  expect(turn(position(ALMOST_FULL), move).reason).toBe(reason);
});

test.each([
  ['twin', 3, 11, '11111111223333333344'],
  ['gilded', 3, 10, '1112223334442121222223232424'],
  ['powder', 2, 10, '111122223333444410101010'],
  ['rainbow', 3, 8, '111122223333444413131313'],
])('the %s bag has a hand of %d and %d releases', (bag, hand, releases, balloons) => {
  const state = dealt('test', { bag });
  expect([state.hand.length, state.releasesLeft, state.bag.join('')]).toEqual([
    hand,
    releases,
    balloons,
  ]);
});

test('each altitude is harder than the one below it, and easier in nothing', () => {
  const figures = ALTITUDES.map((_, index) => {
    const state = dealt('test', { altitude: index + 1 });
    const { offers } = after({ ...state, target: 0 }, 'a1');
    return [...state.route.map(({ target }) => target), offers[0].price, -state.releasesLeft];
  });
  figures.slice(1).forEach((higher, index) => {
    expect(higher).not.toEqual(figures[index]);
    expect(higher.filter((figure, at) => figure < figures[index][at])).toEqual([]);
  });
});

test('under any charms in any order, the preview, the events and the score agree', () => {
  const charmSets = fc.shuffledSubarray(
    CHARMS.map(({ id }) => id),
    { maxLength: 5 },
  );
  const tricks = fc.constantFrom(null, ...TRICKS.map(({ id }) => id));
  forAll(
    [fc.string(), charmSets, tricks],
    (seed, charms, trick) => {
      const dice = Dice.fromSeed(seed);
      const hand = [RAINBOW, BOMB, gold(2)];
      const choose = (state) => {
        const moves = dice.sample(voyage.moves(state));
        return moves.find((move) => sumOf(state, move).total > 0) ?? moves[0];
      };
      let shuffled = skyWith({ seed, charms: dice.sample(charms), trick, hand });
      for (const { state, move, next } of playOut(skyWith({ seed, charms, trick, hand }), choose)) {
        const earned = next.score - state.score;
        const preview = voyage.view.preview(state, { row: 9, col: move.col }, handCell(move.slot));
        const events = turn(state, voyage.notation.format(move)).events();
        const last = sumOf(state, move).steps.at(-1);
        shuffled = voyage.turn(shuffled, move, undefined);
        expect([
          preview.points,
          last ? Math.floor(last.pointsSoFar * last.multSoFar) : 0,
          events.reduce((sum, event) => sum + pointsOf(event), 0),
          shuffled.score - state.score,
        ]).toEqual([earned, earned, earned, earned]);
        expect([events.reduce(boardAfter, state.board), shuffled.board]).toEqual([
          next.board,
          next.board,
        ]);
      }
    },
    60,
  );
});

test('legal moves change no old state, are told in sentences, and are rebuilt through JSON', () => {
  const options = fc.record({
    bag: fc.constantFrom(...BAGS.map(({ id }) => id)),
    altitude: fc.integer({ min: 1, max: 5 }),
  });
  forAll(
    [fc.string(), options],
    (seed, given) => {
      const [match, dice] = [new Match(voyage, given, seed), Dice.fromSeed(seed)];
      while (match.state.status === 'playing' && match.moves.length < 30) {
        const [before, copy] = [match.state, JSON.stringify(match.state)];
        const move =
          before.phase === 'sky' ? voyage.hint(before).move : dice.pick(voyage.moves(before));
        expect(match.play(voyage.notation.format(move)).story()).toMatch(/^[A-Z].*\.$/);
        expect(JSON.stringify(before)).toBe(copy);
      }
      expect(matchFrom(voyage, JSON.parse(JSON.stringify(reportOf(match)))).state).toEqual(
        match.state,
      );
    },
    6,
  );
});

test('plain play is told the offers with their prices, the charms and the coming trick', () => {
  const shop = shopWith({
    charms: ['whale'],
    trick: 'fog',
    offers: [{ id: 'kite', kind: 'charm', price: 4 }],
  });
  const told = Object.values(voyage.view.tellDecor(shop)).join('\n');
  expect(told).toContain('Puff plays Fog: The coming row is hidden.');
  expect(told).toContain('Whale (sells for 3): ×3 mult if a region of 6 or more pops.');
  expect(told).toContain('Kite, 4 coins: +7 mult');
});
