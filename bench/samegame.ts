import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, colorsOnBoard } from '../src/engine/board/board';
import { parseBoard } from '../src/engine/text/board-reader';
import { Dice } from '../src/engine/dice';
import { Match } from '../src/engine/match/match';
import { breaker } from '../src/games/breaker';
import { MODES } from '../src/games/breaker/modes';
import { solve } from '../src/play/solve';
import { QuickDice } from '../src/search/quick-dice';
import { TightBoard } from '../src/search/tight-board';
import { mean, percent, printTable, seeds } from './report';

const MODE = 'samegame';

interface Result {
  /** Played to its end through the real rules. */
  match: Match;
  playouts: number;
}

type Player = (match: Match) => Promise<number> | number;

/** The search beside random play at each budget, and two threads beside one. */
export async function benchSamegame(options: {
  positions?: string;
  seconds: number[];
  seeds: number;
}) {
  const boards = options.positions ? readBoards(options.positions) : generateBoards();
  const allSeeds = seeds('samegame', options.seeds);
  const searched = (seconds: number, threads: number) =>
    playRounds(boards, allSeeds, (match) => solve(match, { seconds, threads }));
  const row = (name: string, seconds: number, rounds: Result[][]) => [
    name,
    `${seconds} s`,
    Math.round(mean(rounds.map(totalScore))),
    rounds.map(totalScore).join(', '),
    percent(rounds.flat().filter(isCleared).length, rounds.flat().length),
    Math.round(meanPlayouts(rounds)),
  ];
  const head = ['Solver', 'Time a board', 'Total', 'By seed', 'Cleared', 'Playouts a board'];

  const rows = [];
  let oneThread: Result[][] | undefined;
  for (const seconds of options.seconds) {
    const rounds = await searched(seconds, 1);
    if (seconds === 1) oneThread = rounds;
    const random = await playRounds(boards, allSeeds.slice(0, 1), (match) =>
      playBestRandom(match, seconds),
    );
    rows.push(row('search', seconds, rounds), row('best random playout', seconds, random));
  }
  const source = options.positions ? 'given' : 'generated';
  printTable(`SameGame, ${boards.length} ${source} boards, one thread`, head, rows);

  const [one, two] = [oneThread ?? (await searched(1, 1)), await searched(1, 2)];
  printTable(
    'SameGame, two threads against one',
    [...head, 'Playout ratio'],
    [
      [...row('1 thread', 1, one), '1.00'],
      [...row('2 threads', 1, two), (meanPlayouts(two) / meanPlayouts(one)).toFixed(2)],
    ],
  );
}

const totalScore = (round: Result[]) =>
  round.reduce((sum, { match }) => sum + match.state.score, 0);
const isCleared = ({ match }: Result) => match.state.status === 'won';
const meanPlayouts = (rounds: Result[][]) => mean(rounds.flat().map(({ playouts }) => playouts));

function readBoards(folder: string): Board[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  if (files.length === 0) throw new Error(`${folder} holds no .txt files`);
  return files.sort().map((file) => parseBoard(readFileSync(join(folder, file), 'utf8')).board);
}

function generateBoards(): Board[] {
  return seeds('board', 20).map((seed) => new Match(breaker, { mode: MODE }, seed).state.board);
}

/** One round over all boards for each seed. */
async function playRounds(boards: Board[], roundSeeds: string[], play: Player) {
  const rounds: Result[][] = [];
  for (const seed of roundSeeds) {
    const round: Result[] = [];
    for (const board of boards) {
      const match = new Match(breaker, { mode: MODE, board }, seed);
      round.push({ match, playouts: await play(match) });
      if (match.state.status === 'playing') throw new Error('a line stopped short of the end');
    }
    rounds.push(round);
  }
  return rounds;
}

/** The baseline: pops random bubbles on the search's own fast board, and plays the best game. */
function playBestRandom(match: Match, seconds: number): number {
  const mode = MODES[MODE];
  const colors = colorsOnBoard(match.state.board);
  const [deal, board] = [0, 1].map(() => new TightBoard(match.state.board, mode.closeToward));
  const dice = new QuickDice(Dice.fromSeed(match.seed));
  const pool = deal.bubbles();
  const popped = new Int32Array(pool.length + 1);
  let best = { score: -Infinity, line: [] as number[] };
  let playouts = 0;

  for (const end = performance.now() + seconds * 1000; performance.now() < end; playouts++) {
    board.copyFrom(deal);
    const line = [];
    let points = 0;
    // The pool holds the untried bubbles, then those that cannot pop just now, then the popped.
    for (let untried = pool.length, left = pool.length; untried > 0;) {
      const index = dice.below(untried--);
      const bubble = pool[index];
      pool[index] = pool[untried];
      pool[untried] = bubble;
      if (!board.has(bubble)) {
        pool[untried] = pool[--left];
        pool[left] = bubble;
      } else if (board.canPop(bubble)) {
        points += mode.points(board.pop(bubble, popped, 0));
        line.push(bubble);
        untried = left;
      }
    }
    const score = points + mode.bonusTotal(points, colors, board.counts);
    if (score > best.score) best = { score, line };
  }

  for (const bubble of best.line) {
    match.playAll([breaker.notation.format(deal.cellOf(bubble))]);
    deal.pop(bubble, popped, 0);
  }
  return playouts;
}
