import type { Game } from '../engine/match/game';
import { plural } from '../engine/text/words';
import { type Context, requireRight } from '../play/context';

import { Exit } from '../play/terminal-device';
import type { BudgetFlags, PrintFlags, StartFlags } from './flags';
import { print } from './output';
import { printMatch } from './print';
import { withStatusLine } from './progress';
import { printRandomSeed, startMatch } from './start-match';

/** Lets the computer play a game out. A signal stops it early, with the best so far. */
export async function solveGame(
  context: Context,
  game: Game,
  flags: StartFlags & BudgetFlags & PrintFlags,
): Promise<void> {
  const solve = requireRight(context, 'solver');
  const match = await startMatch(context, game, flags);
  const stop = new AbortController();
  const stopListening = context.terminal.onEndSignal((status) => stop.abort(new Exit(status)));
  printRandomSeed(context, match, flags);

  await withStatusLine(context, (show) =>
    solve(match, {
      seconds: flags.time ?? 1,
      threads: flags.threads,
      signal: stop.signal,
      onProgress: (score, moves) => show(`So far: ${score} in ${plural(moves, 'move')}`),
    }),
  ).finally(stopListening);

  const { moves, state } = match;
  if (flags.json) await printMatch(context, match, flags);
  else {
    print(
      context,
      moves.join(' '),
      `Score: ${state.score} (${state.status}, ${plural(moves.length, 'move')})`,
    );
  }
  await context.terminal.stdout.flush();
  stop.signal.throwIfAborted();
}
