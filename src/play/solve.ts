import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../engine/errors';
import type { Solutions } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';
import { takeTurn, tipFor } from '../engine/match/turn';
import { formatBoard } from '../engine/text/board-text';

/** How `solve` may work. */
export interface SolveOptions {
  /** For a game that is searched as a whole: the time that it may take. */
  readonly seconds: number;
  /** For a game that is searched as a whole: how many worker threads. */
  readonly threads: number;
  /** Stops early; the match then holds the best that was found so far. */
  readonly signal?: AbortSignal;
  /** Called whenever the best score so far, or the number of moves made, changes. */
  readonly onProgress?: (score: number, moves: number) => void;
}

/** What a search worker is started with. */
export interface SearchJob {
  readonly game: string;
  readonly state: GameState;
  readonly seed: string;
  /** When to be done, by `Date.now()`, the one clock that threads share. */
  readonly deadline: number;
}

interface Line {
  readonly moves: readonly string[];
  readonly score: number;
}

/** What a search worker says: a better line, or the playouts run since it last said so. */
export type SearchReport = Line | { readonly playouts: number };

/** Some Balloon Bash positions can be neither won nor lost, and their tips go round in circles. */
const MOST_VISITS = 20;
/** With few colours or much room, the tips could keep an endless game going for hours. */
const ENDLESS_MOVES = 2000;
const TIMED_MOVES = 20;
/** A longer timer would go off at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * Plays the match on to the end of its game or level. Resolves to the playouts that were run.
 * Rejects if it is a puzzle and no solution was found.
 */
export async function solve(match: Match, options: SolveOptions): Promise<number> {
  const { game, state } = match;
  const solutions = game.solutions?.(state);
  if (solutions && state.status !== 'won') {
    await playSolution(match, solutions, options);
    return 0;
  }
  const isEndless = game.isEndless?.(match.options);
  if (game.search && !isEndless && state.status === 'playing') return playBestLine(match, options);
  await playTips(match, options, isEndless ? match.moves.length + ENDLESS_MOVES : Infinity);
  return 0;
}

async function playSolution(
  match: Match,
  solutions: Solutions<unknown>,
  { seconds, signal }: SolveOptions,
): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  for (const solution of solutions) {
    if (solution) {
      return void match.playAll(solution.map((move) => match.game.notation.format(move)));
    }
    await breathe();
    if (signal?.aborted) return;
    if (Date.now() > deadline) {
      throw new Error(
        `time ran out after ${seconds} s, with no solution so far; allow more with --time`,
      );
    }
  }
  throw new Error(
    `this puzzle has no solution${match.moves.length > 0 ? ' after those moves' : ''}`,
  );
}

async function playTips(
  match: Match,
  { signal, onProgress }: SolveOptions,
  lastMove: number,
): Promise<void> {
  const visits = new Map<string, number>();
  while (match.state.status === 'playing' && match.moves.length < lastMove && !signal?.aborted) {
    const board = createHash('sha1').update(formatBoard(match.state.board)).digest('base64');
    visits.set(board, (visits.get(board) ?? 0) + 1);
    if (visits.get(board) === MOST_VISITS) return;
    const tip = tipFor(match.game, match.state);
    if (!tip || match.play(tip.move) instanceof Refusal) return;
    onProgress?.(match.state.score, match.moves.length);
    // A signal is handled only when the event loop gets a turn.
    await breathe();
  }
}

async function playBestLine(match: Match, options: SolveOptions): Promise<number> {
  const { signal, onProgress } = options;
  const deadline = Date.now() + options.seconds * 1000;
  const workers = Array.from({ length: options.threads }, (_, thread) => {
    const seed = `${match.seed}/${thread}`;
    const workerData: SearchJob = { game: match.game.id, state: match.state, seed, deadline };
    // The worker is plain JavaScript, and a loader inherited from this process would slow its start.
    return new Worker(require.resolve('#search-worker'), { workerData, execArgv: [] });
  });
  let best: Line | undefined;
  let playouts = 0;
  let timer: NodeJS.Timeout | undefined;

  // Each is stopped once: reports keep arriving, and Node warns of a worker that is told often.
  const running = [...workers];
  const stop = (): void => running.splice(0).forEach((worker) => void worker.terminate());
  // A search begins with a quick line, so that even the earliest abort has one to wait for.
  const stopIfAborted = (): void => {
    if (best && signal?.aborted) stop();
  };
  const hear = (report: SearchReport): void => {
    if ('playouts' in report) playouts += report.playouts;
    else if (!best || report.score > best.score) {
      timer ??= setTimeout(stop, timeToSearch(match, report, deadline));
      best = report;
      onProgress?.(best.score, match.moves.length + best.moves.length);
    }
    stopIfAborted();
  };
  const finished = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.on('message', hear).once('error', reject).once('exit', resolve);
    });

  signal?.addEventListener('abort', stopIfAborted);
  try {
    await Promise.all(workers.map(finished));
  } finally {
    signal?.removeEventListener('abort', stopIfAborted);
    clearTimeout(timer);
    stop();
  }
  match.playAll(best?.moves ?? []);
  return playouts;
}

/**
 * The milliseconds until the search must stop. On the largest boards it takes the real rules most
 * of a second to play a line, so up to half of the time that is left is kept back for that.
 */
function timeToSearch({ game, state }: Match, line: Line, deadline: number): number {
  const times: number[] = [];
  for (const move of line.moves.slice(0, TIMED_MOVES)) {
    const start = performance.now();
    const turn = takeTurn(game, state, move);
    if (turn instanceof Refusal) break;
    state = turn.state;
    times.push(performance.now() - start);
  }
  // The quickest, since the others include compiling and whatever else the machine was doing.
  const replay = Math.min(...times) * line.moves.length;
  const left = deadline - Date.now();
  return Math.min(LONGEST_TIMER, Math.max(0, left / 2, left - replay));
}
