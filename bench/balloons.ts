import * as built from '../dist';
import { type Board, EMPTY, makeBoard } from '../src/engine/board/board';
import { totalPoints } from '../src/engine/board/pops';
import { Dice } from '../src/engine/dice';
import { balloons } from '../src/games/balloons';
import { tryRelease } from '../src/games/balloons/launch';
import type { BalloonsOptions, BalloonsState } from '../src/games/balloons/state';
import { randomMove } from '../test/support/positions';
import { median, percent, printTable, seeds, timed } from './report';
import { byTips, greedy, playOut } from './tips';

type Options = Partial<BalloonsOptions>;

const MOST_MOVES = 100_000;
const SECONDS_A_MOVE = 2.5;

/** The most points at once; of equals, and where nothing pops, the largest region. */
export const biggestPop = greedy<number>(({ state }, col) => {
  const { pops, joined } = tryRelease(state as BalloonsState, col);
  return totalPoints(pops) + joined;
});

const storms = (options: Options, count: number, player: typeof byTips) =>
  seeds('storm', count).map((seed) =>
    playOut(balloons, { ...options, mode: 'storm' }, seed, player, MOST_MOVES),
  );

/** How long a storm lasts and what it scores, and that it ends even where the tips do best. */
export function benchStorm() {
  const players = { 'Biggest pop': biggestPop, Tips: byTips, Random: randomMove };
  let baseline: number | undefined;
  printTable(
    'Storm, 12×10, medians of 100 seeds',
    ['Player', 'Moves', `Minutes at ${SECONDS_A_MOVE} s`, 'Score', 'To biggest pop', 'Slowest, ms'],
    Object.entries(players).map(([name, player]) => {
      const runs = storms({}, 100, player);
      const [moves, score] = [
        median(runs.map((run) => run.moves)),
        median(runs.map((run) => run.score)),
      ];
      baseline ??= score;
      const minutes = ((moves * SECONDS_A_MOVE) / 60).toFixed(1);
      const slowest = Math.max(...runs.map((run) => run.slowest)).toFixed(0);
      return [name, moves, minutes, score, `${(score / baseline).toFixed(2)}×`, slowest];
    }),
  );
  const kindest = { colors: 2, diagonal: true, items: true };
  printTable(
    'The longest of 2 storms by the tips, with 2 colours, diagonals and items',
    ['Board', 'Moves'],
    [
      [12, 10],
      [100, 1],
      [100, 3],
      [100, 6],
      [30, 20],
      [6, 100],
    ].map(([rows, cols]) => [
      `${rows}×${cols}`,
      Math.max(...storms({ ...kindest, rows, cols }, 2, byTips).map((run) => run.moves)),
    ]),
  );
}

/** How many deals have a par, and how long it takes to find. */
export function benchPar() {
  const deals: [string, Options, number][] = [
    ['12×10', {}, 50],
    ['12×10, chains', { chains: true }, 20],
    ['12×10, 9 colours', { colors: 9 }, 10],
    ['12×30, 9 colours', { cols: 30, colors: 9 }, 2],
  ];
  printTable(
    'Par of Balloon Bash',
    ['Deal', 'Seeds', 'With a par', 'Median par', 'Median, ms', 'Slowest, ms'],
    deals.map(([name, options, count]) => {
      const runs = seeds('par', count).map((seed) =>
        timed(() => built.balloons.par.find(dealt(options, seed))),
      );
      const pars = runs.flatMap(([par]) => (par ? [par.value] : []));
      const times = runs.map(([, ms]) => Math.round(ms));
      return [
        name,
        count,
        percent(pars.length, count),
        median(pars),
        median(times),
        Math.max(...times),
      ];
    }),
  );
}

/** The cost of a release, a preview and a tip on the boards that are hardest for each. */
export function benchLargeSkies() {
  const modes: [string, Options][] = [
    ['classic', {}],
    ['classic, chains', { chains: true }],
    ['storm', { mode: 'storm' }],
  ];
  printTable(
    'One snake through 100×100: the first call, and the median of 20, in ms (limit 16)',
    ['Mode', 'Popped', 'Release', 'Preview'],
    modes.map(([name, options]) => {
      const state = dealt({ ...options, board: snake(), next: [1] }, 'snake');
      const release = () => built.balloons.turn(state, 0, []) as BalloonsState;
      const preview = () => built.balloons.view.preview(state, { row: 99, col: 0 }, undefined);
      const [releases, previews] = [release, preview].map((call) => {
        const times = Array.from({ length: 20 }, () => timed<unknown>(call)[1]);
        return `${times[0].toFixed(1)}, ${median(times).toFixed(1)}`;
      });
      return [name, release().pops[0].count, releases, previews];
    }),
  );

  const dice = Dice.fromSeed('large');
  const filled = (colors: number, holes: number) =>
    makeBoard(100, 100, ({ row }) =>
      row < 96 && dice.below(10) >= holes ? dice.color(colors) : EMPTY,
    );
  const boards: Options[] = [
    {},
    { rows: 100, cols: 100, colors: 9, items: true },
    { board: filled(2, 0), diagonal: true },
    { board: filled(9, 0), diagonal: true },
    { board: filled(4, 3) },
    { board: snake() },
  ];
  printTable(
    'The slowest of the first 10 tips, in ms (limit 300)',
    ['Mode', '12×10', '100×100', 'Full, 2 colours', 'Full, 9 colours', 'Hanging', 'Snake'],
    modes.map(([name, options]) => [
      name,
      ...boards.map((board) =>
        playOut(balloons, { ...options, ...board }, 'large', byTips, 10).slowest.toFixed(0),
      ),
    ]),
  );
}

function dealt(options: Options, seed: string) {
  return new built.Match<built.BalloonsState, number>(built.balloons, options, seed).state;
}

/** One red region that winds from the top down to row 97, between rows of other colours. */
function snake(): Board {
  return makeBoard(100, 100, ({ row, col }) => {
    if (row > 96) return EMPTY;
    const isBend = col === (row % 4 === 1 ? 99 : 0);
    return row % 2 === 0 || isBend ? 1 : 2 + ((row + 2 * col) % 7);
  });
}
