import { execFileSync } from 'node:child_process';
import type { Cell } from '../src/engine/board/board';
import { regionAt } from '../src/engine/board/regions';
import { Dice } from '../src/engine/dice';
import type { Game } from '../src/engine/match/game';
import { Match } from '../src/engine/match/match';
import { tipFor } from '../src/engine/match/turn';
import type { Options } from '../src/engine/options/option';
import { plural } from '../src/engine/text/words';
import { breaker } from '../src/games/breaker';
import { drop } from '../src/games/drop';
import { type DropState, LAST_LEVEL } from '../src/games/drop/rules';
import type { JobRequest } from '../src/play/jobs/worker-queue';
import { randomMove } from '../test/support/positions';
import { mean, printTable, seeds } from './report';

const SEEDS = seeds('drop', 50);
const LEVELS = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1);

type Player = (match: Match) => string;

const byTip: Player = ({ game, state }) => tipFor(game, state)!.move;

const biggestGroup: Player = ({ game, state }) => {
  const size = (cell: Cell) => regionAt(state.board, cell).length;
  const moves = game.moves(state) as Cell[];
  return game.notation.format(moves.reduce((a, b) => (size(b) > size(a) ? b : a)));
};

/** Bubble Drop's tips on and off the deal's line, Bubble Breaker's tips, and how long both take. */
export function benchDropTips() {
  printTable(
    `Bubble Drop, boards cleared of ${SEEDS.length}`,
    ['Level', 'Tips', 'Biggest group first'],
    LEVELS.map((level) => [
      level,
      ...[byTip, biggestGroup].map(
        (player) =>
          SEEDS.map((seed) => playOut(new Match(drop, { level }, seed), player)).filter(isCleared)
            .length,
      ),
    ]),
  );
  for (const moves of [1, 10]) {
    printTable(
      `Bubble Drop after ${plural(moves, 'random stray move')}, of ${SEEDS.length}`,
      ['Level', 'A tip found a way', 'Tips cleared', 'Biggest group first cleared'],
      LEVELS.map((level) => [level, ...afterStraying(level, moves)]),
    );
  }
  printTable(
    'Bubble Breaker, mean score of 5 boards',
    ['Tips', 'Biggest group first'],
    [
      [byTip, biggestGroup].map((player) => {
        const games = seeds('breaker', 5).map((seed) => new Match(breaker, {}, seed));
        return Math.round(mean(games.map((match) => playOut(match, player).state.score)));
      }),
    ],
  );
  const sizes: [Game, Options][] = [
    [breaker, {}],
    [breaker, { rows: 100, cols: 100 }],
    [drop, { level: LAST_LEVEL }],
    [drop, { level: LAST_LEVEL, rows: 40, cols: 40 }],
  ];
  printTable(
    'The slowest searched tip of 10 boards, in a new thread',
    ['Game', 'Board', 'Time'],
    sizes.map(([game, options]) => {
      const { board } = new Match(game, options, 'size').state;
      return [game.title, `${board.length}×${board[0].length}`, `${slowestTip(game, options)} ms`];
    }),
  );
}

const isCleared = ({ state }: Match) => state.status === 'won' || state.status === 'level-won';

function playOut(match: Match, player: Player): Match {
  while (match.state.status === 'playing') match.playAll([player(match)]);
  return match;
}

/** Leaves the deal's line, if the game has one, in so many random moves; but never ends the game. */
function stray(match: Match, moves: number): Match {
  const dice = Dice.fromSeed(`stray-${match.seed}`);
  for (let strays = 0; strays < moves && match.state.status === 'playing';) {
    match.playAll([randomMove(match, dice)]);
    if (!(match.state as Partial<DropState>).line?.length) strays++;
  }
  if (match.state.status !== 'playing') match.undo();
  return match;
}

function afterStraying(level: number, moves: number): number[] {
  const counts = { found: 0, cleared: 0, baseline: 0 };
  for (const seed of SEEDS) {
    const strayed = () => stray(new Match(drop, { level }, seed), moves);
    let found = false;
    const tipped = playOut(strayed(), ({ state }) => {
      const { move, why } = tipFor(drop, state)!;
      found ||= !why.includes('no way');
      return move;
    });
    counts.found += Number(found);
    counts.cleared += Number(isCleared(tipped));
    counts.baseline += Number(isCleared(playOut(strayed(), biggestGroup)));
  }
  return Object.values(counts);
}

/** Prints how long the built worker takes over the job on standard input, start included. */
const TIME_A_TIP = `
  const request = JSON.parse(fs.readFileSync(0, 'utf8'));
  const start = performance.now();
  const worker = new worker_threads.Worker(process.argv[1], { execArgv: [] });
  worker.postMessage(request);
  worker.once('message', () => {
    process.stdout.write(String(performance.now() - start));
    worker.unref();
  });
`;

/** Timed apart from this process, whose code is warm but not bundled, unlike a player's. */
function slowestTip(game: Game, options: Options): number {
  const times = seeds('slowest', 10).map((seed, index) => {
    // Bubble Drop's tips retrace the level, so that late ones take longest.
    const { state } = stray(new Match(game, options, seed), game === drop ? 2 ** index : 0);
    const job: JobRequest = { id: 1, name: 'tip', input: { game: game.id, state }, priority: 0 };
    const args = ['-e', TIME_A_TIP, require.resolve('#job-worker')];
    return Number(execFileSync(process.execPath, args, { input: JSON.stringify(job) }));
  });
  return Math.round(Math.max(...times));
}
