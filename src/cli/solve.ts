import type { Game } from '../engine/match/game';
import { plural } from '../engine/text/words';
import { onEndSignals } from '../play/signals';
import { solve } from '../play/solve/solve';
import type { BudgetFlags, PrintFlags, StartFlags } from './flags';
import { print } from './output';
import { printMatch } from './print';
import { withStatusLine } from './progress';
import { printRandomSeed, startMatch } from './start-match';

/** Lets the computer play a game out. A signal stops it early, with the best so far. */
export async function solveGame(
  game: Game,
  flags: StartFlags & BudgetFlags & PrintFlags,
): Promise<void> {
  const match = await startMatch(game, flags);
  const stop = new AbortController();
  const stopListening = onEndSignals((status) => {
    process.exitCode = status;
    stop.abort();
  });
  printRandomSeed(match, flags);

  await withStatusLine((show) =>
    solve(match, {
      seconds: flags.time ?? 1,
      threads: flags.threads,
      signal: stop.signal,
      onProgress: (score, moves) => show(`So far: ${score} in ${plural(moves, 'move')}`),
    }),
  );
  stopListening();

  const { moves, state } = match;
  if (flags.json) await printMatch(match, flags);
  else {
    print(
      moves.join(' '),
      `Score: ${state.score} (${state.status}, ${plural(moves.length, 'move')})`,
    );
  }
}
