import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReadonlyBoard } from '../src/engine/board/board';
import { Match } from '../src/engine/match/match';
import { parseBoard } from '../src/engine/text/board-reader';
import { breaker } from '../src/games/breaker';
import type { SolveOptions } from '../src/play/solve/search-threads';
import { solve } from '../src/play/solve/solve';
import { mean, percent, printTable, seeds } from './report';

const MODE = 'samegame';

/** The rows of the table, by the time that `--seconds` takes: the threads of each. */
export const SAMEGAME_ROWS = { 1: [1, 2], 20: [2] };
const SEEDS = 3;

/** What `solve` scores in each row. Every plan is played through the real rules. */
export async function benchSamegame(options: { positions?: string; seconds: string[] }) {
  const boards = options.positions ? readBoards(options.positions) : generateBoards();
  const rows = [];
  const budgets = options.seconds.flatMap((name) =>
    SAMEGAME_ROWS[name].map((threads) => ({ seconds: Number(name), threads })),
  );
  for (const budget of budgets) {
    const rounds: Result[][] = [];
    for (const seed of seeds('samegame', SEEDS)) {
      rounds.push(await playRound(boards, seed, budget));
    }
    const totals = rounds.map((round) => round.reduce((sum, { score }) => sum + score, 0));
    const results = rounds.flat();
    rows.push([
      `${budget.seconds} s`,
      budget.threads,
      Math.round(mean(totals)),
      totals.join(', '),
      percent(results.filter(({ isCleared }) => isCleared).length, results.length),
      Math.round(mean(results.map(({ playouts }) => playouts))),
    ]);
  }
  printTable(
    `SameGame, ${boards.length} ${options.positions ? 'given' : 'generated'} boards`,
    ['Time a board', 'Threads', 'Total', 'By seed', 'Cleared', 'Playouts a board'],
    rows,
  );
}

interface Result {
  score: number;
  isCleared: boolean;
  playouts: number;
}

async function playRound(boards: ReadonlyBoard[], seed: string, budget: SolveOptions) {
  const round: Result[] = [];
  for (const board of boards) {
    const match = new Match(breaker, { mode: MODE, board }, seed);
    const playouts = await solve(match, budget);
    const { score, status } = match.state;
    if (status === 'playing') throw new Error('a plan stopped short of the end');
    round.push({ score, isCleared: status === 'won', playouts });
  }
  return round;
}

function readBoards(folder: string): ReadonlyBoard[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  if (files.length === 0) throw new Error(`${folder} holds no .txt files`);
  return files.sort().map((file) => parseBoard(readFileSync(join(folder, file), 'utf8')).board);
}

function generateBoards(): ReadonlyBoard[] {
  return seeds('board', 20).map((seed) => new Match(breaker, { mode: MODE }, seed).state.board);
}
