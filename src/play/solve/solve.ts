import { createHash } from 'node:crypto';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { Refusal } from '../../engine/errors';
import type { Solutions } from '../../engine/match/game';
import type { Match } from '../../engine/match/match';
import { tipFor } from '../../engine/match/turn';
import { formatBoard } from '../../engine/text/board-text';
import { playBestPlan, type SolveOptions } from './search-threads';

/** Some Balloon Bash positions can be neither won nor lost, and their tips go round in circles. */
const MAX_VISITS = 20;
/** With few colours or much room, the tips could keep an endless game going for hours. */
const ENDLESS_MOVES = 2000;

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
  if (game.search && !isEndless && state.status === 'playing') return playBestPlan(match, options);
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
    await yieldToEventLoop();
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
    if (visits.get(board) === MAX_VISITS) return;
    const tip = tipFor(match.game, match.state);
    if (!tip || match.play(tip.move) instanceof Refusal) return;
    onProgress?.(match.state.score, match.moves.length);
    // A signal is handled only when the event loop gets a turn.
    await yieldToEventLoop();
  }
}
