import * as built from '../dist';
import { copyBoard, EMPTY, makeBoard, pieceAt, put, STAR } from '../src/engine/board/board';
import { totalPoints } from '../src/engine/board/pops';
import { regionAt } from '../src/engine/board/regions';
import { Dice } from '../src/engine/dice';
import type { Game } from '../src/engine/match/game';
import { Match } from '../src/engine/match/match';
import type { Options } from '../src/engine/options/option';
import type { FromTo } from '../src/engine/text/notation';
import { balloons } from '../src/games/balloons';
import type { BalloonsState } from '../src/games/balloons/state';
import { breaker } from '../src/games/breaker';
import { candy } from '../src/games/candy';
import { firstCrushes } from '../src/games/candy/crush';
import { levelOf } from '../src/games/candy/levels';
import { swapped } from '../src/games/candy/swaps';
import { lines } from '../src/games/lines';
import { randomMove } from '../test/support/positions';
import { mean, percent, printTable, seeds, timed } from './report';

/** Chooses a move, as text. */
export type Player = (match: Match, dice: Dice) => string;

/** A game that lasts longer counts as not won. */
const MOST_MOVES = 1000;

/** The built tips, which are what players run, and much faster than this unbundled source. */
export const byTips: Player = ({ game, state }) =>
  built.tipFor(built.findGame(game.id), state).move;

/** Plays the move with the highest worth, and any one of equals. */
export const greedy =
  <M>(worth: (match: Match, move: M) => number): Player =>
  (match, dice) => {
    const moves = match.game.moves(match.state) as M[];
    const worths = moves.map((move) => worth(match, move));
    const best = worths.reduce((most, value) => Math.max(most, value));
    return match.game.notation.format(dice.pick(moves.filter((_, at) => worths[at] === best)));
  };

const biggestRegion = greedy<number>(({ state }, col) => {
  const board = copyBoard(state.board);
  const stop = { row: board.findLastIndex((pieces) => pieces[col] !== EMPTY) + 1, col };
  put(board, stop, (state as BalloonsState).next);
  return regionAt(board, stop).length;
});

export const biggestCrush = greedy<FromTo>(({ state }, swap) =>
  totalPoints(firstCrushes(swapped(state.board, swap), swap)),
);

export const longestRun = greedy<FromTo>(({ state: { board } }, { from, to }) => {
  const reach = (down: number, right: number): number => {
    for (let length = 0; ; length++) {
      const [row, col] = [to.row + (length + 1) * down, to.col + (length + 1) * right];
      const isMoved = row === from.row && col === from.col;
      if (isMoved || board[row]?.[col] !== pieceAt(board, from)) return length;
    }
  };
  return Math.max(reach(0, -1) + reach(0, 1), reach(-1, 0) + reach(1, 0));
});

/** Plays a game, or one attempt at a level, through the real rules. */
export function playOut(
  game: Game,
  options: Options,
  seed: string,
  player: Player,
  most = MOST_MOVES,
) {
  const match = new Match(game, options, seed);
  const dice = Dice.fromSeed(`player-${seed}`);
  let slowest = 0;
  while (match.state.status === 'playing' && match.moves.length < most) {
    const [move, ms] = timed(() => player(match, dice));
    slowest = Math.max(slowest, ms);
    match.playAll([move]);
  }
  const { status, score } = match.state;
  return { won: status.endsWith('won'), moves: match.moves.length, score, slowest, match };
}

/** The share won, the mean moves and score, and the slowest move, as cells of a table. */
export function results(game: Game, options: Options, count: number, player: Player) {
  const games = seeds('bench', count).map((seed) => playOut(game, options, seed, player));
  return {
    won: percent(games.filter(({ won }) => won).length, count),
    moves: mean(games.map(({ moves }) => moves)).toFixed(1),
    score: mean(games.map(({ score }) => score)).toFixed(0),
    slowest: Math.max(...games.map(({ slowest }) => slowest)).toFixed(0),
  };
}

/** How well the tips of the three games of chance play, and how long they take. */
export function benchTips() {
  const players = { Tips: byTips, 'Biggest region': biggestRegion };
  printTable(
    'Balloon Bash, 12×10, 200 seeds',
    ['Player', 'Won', 'Mean moves', 'Mean score', 'Slowest move, ms'],
    Object.entries(players).map(([name, player]) => {
      const { won, moves, score, slowest } = results(balloons, {}, 200, player);
      return [name, won, moves, score, slowest];
    }),
  );
  printTable(
    'Color Lines, 20 seeds a level',
    ['Level', 'Tips: won', 'Mean moves', 'Slowest tip, ms', 'Longest run: won'],
    [1, 2, 3, 4, 5, 6, 7].map((level) => {
      const { won, moves, slowest } = results(lines, { level }, 20, byTips);
      return [level, won, moves, slowest, results(lines, { level }, 20, longestRun).won];
    }),
  );
  printTable(
    'Candy Swap, 100 seeds a level',
    [
      'Level',
      'Tips: passed',
      'Mean score',
      'Slowest tip, ms',
      'Biggest crush: passed',
      'Mean score',
    ],
    [1, 2, 3].map((level) => {
      const { won, score, slowest } = results(candy, { level }, 100, byTips);
      const baseline = results(candy, { level }, 100, biggestCrush);
      return [level, won, score, slowest, baseline.won, baseline.score];
    }),
  );
  benchLargestBoards();
}

function benchLargestBoards() {
  const dice = Dice.fromSeed('largest');
  const sky = makeBoard(100, 100, ({ row }) => (row < 98 ? dice.color(2) : EMPTY));
  const field = makeBoard(25, 25, () => (dice.below(3) === 0 ? dice.color(9) : EMPTY));
  const puzzleSky = makeBoard(20, 20, ({ row }) => (row < 16 ? dice.color(3) : EMPTY));
  const queue = Array.from({ length: 20 }, () => dice.color(3));
  const boards: [string, Game, Options][] = [
    ['100×100, 9 colours, items', balloons, { rows: 100, cols: 100, colors: 9, items: true }],
    ['100×100, nearly full, diagonal', balloons, { board: sky, diagonal: true }],
    ['25×25, a third full, diagonal', lines, { board: field, level: 7, diagonal: true }],
    ['25×25, a third full, classic', lines, { board: field, mode: 'classic' }],
    ['100×100, shifter', breaker, { rows: 100, cols: 100, mode: 'shifter' }],
    [
      '100×100, 9 colours, megashift',
      breaker,
      { rows: 100, cols: 100, colors: 9, mode: 'megashift' },
    ],
    [
      'A puzzle of 20×20, chains',
      balloons,
      { mode: 'puzzle', board: puzzleSky, next: queue, chains: true },
    ],
    ['7×7, all bombs', candy, { board: makeBoard(7, 7, () => STAR) }],
  ];
  printTable(
    'The slowest of the first 30 tips on the hardest boards',
    ['Game', 'Board', 'ms'],
    boards.map(([name, game, options]) => {
      const { slowest } = playOut(game, options, 'largest', byTips, 30);
      return [game.title, name, slowest.toFixed(0)];
    }),
  );
}

/** How often random legal play reaches the targets of Candy Swap. */
export function benchCandyTargets() {
  printTable(
    'Candy Swap at random, 2,000 seeds a level',
    ['Level', 'Target', 'Passed', 'Mean score'],
    [1, 2, 3].map((level) => {
      const { won, score } = results(candy, { level }, 2000, randomMove);
      return [level, levelOf(level).target, won, score];
    }),
  );
}
