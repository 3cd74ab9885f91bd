import type { Game } from '../engine/match/game';
import { plural } from '../engine/text/words';
import { onEndSignals } from '../play/signals';
import { solve } from '../play/solve/solve';
import type { BudgetFlags, PrintFlags, StartFlags } from './flags';
import { note, print } from './output';
import { printMatch } from './print';
import { CLEAR_LINE } from './progress';
import { noteRandomSeed, startMatch } from './start';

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
  noteRandomSeed(match, flags);

  const showsProgress = process.stderr.isTTY && process.env.TERM !== 'dumb';
  await solve(match, {
    seconds: flags.time ?? 1,
    threads: flags.threads,
    signal: stop.signal,
    onProgress(score, moves) {
      if (showsProgress) note(`${CLEAR_LINE}So far: ${score} in ${plural(moves, 'move')}`);
    },
  });
  stopListening();
  if (showsProgress) note(CLEAR_LINE);

  const { moves, state } = match;
  if (flags.json) await printMatch(match, flags);
  else {
    print(
      moves.join(' '),
      `Score: ${state.score} (${state.status}, ${plural(moves.length, 'move')})`,
    );
  }
}
