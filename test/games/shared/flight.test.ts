import { totalPoints } from '../../../src/engine/board/pops';
import { tryFlight } from '../../../src/games/shared/sky/flight';
import { type FlightRules, PLAIN_RULES } from '../../../src/games/shared/sky/rules';
import { BalloonSearchBoard } from '../../../src/games/shared/sky/search-board';
import { boardOf } from '../../support/positions';

const CHAINS = { ...PLAIN_RULES, hasChains: true };

test('a flight reports each burst with its link, colour and cells', () => {
  const board = boardOf('1122+/.2.../...../.....');
  const { bursts } = tryFlight({ board, color: 1, rules: CHAINS }, 0);
  expect(
    bursts.map(({ kind, link, color, size, cells }) => [
      kind,
      link,
      color,
      size,
      cells
        .map(({ row, col }) => `${row}${col}`)
        .sort()
        .join(' '),
    ]),
  ).toEqual([
    ['region', 1, 1, 3, '00 01 10'],
    ['region', 2, 2, 3, '01 02 03'],
    ['present', 2, 0, 0, '04'],
  ]);
});

test.each<[string, string, Partial<FlightRules>, number]>([
  ['three do not pop where four must', '11../..../....', { smallestPop: 4 }, 0],
  ['four do', '111./..../....', { smallestPop: 4 }, 40],
  ['a game scores each link', '1122+/.2.../.....', { pointsFor: (_, __, link) => link }, 5],
  ['and each bomb', '11*2/...2/....', { pointsFor: (_, size) => size * size }, 13],
])('the flight and the search board follow the same rules: %s', (_, text, changes, points) => {
  const [board, rules] = [boardOf(text), { ...CHAINS, ...changes }];
  const sky = new BalloonSearchBoard(board, rules);
  sky.release(0, 1);
  const { bursts } = tryFlight({ board, color: 1, rules }, 0);
  expect([totalPoints(bursts), sky.points]).toEqual([points, points]);
});
