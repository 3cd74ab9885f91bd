import type { DataFolder } from '../store/folder';
import type { Context } from './context';
import { Player, type Preferences } from './player/player';
import { NextPuzzles } from './puzzles/dealing';
import { ExitSummary } from './results/exit-summary';
import { Supervisor } from './supervisor';

/** A context while someone plays in it. Its clock and its jobs are the supervisor's. */
export interface PlayContext extends Context {
  readonly player: Player;
  readonly supervisor: Supervisor;
  readonly nextPuzzles: NextPuzzles;
  readonly exitSummary: ExitSummary;
}

/** Begins play for the owner of a data folder. Closing the supervisor ends it. */
export function playContextOf(
  context: Context,
  folder: DataFolder,
  flags: Preferences,
): PlayContext {
  const supervisor = new Supervisor();
  const jobs = supervisor.superviseJobs(context.jobs);
  return {
    ...context,
    player: new Player(folder, flags, context.online?.isGuest ? undefined : context.online),
    supervisor,
    clock: supervisor.superviseClock(context.clock),
    jobs,
    nextPuzzles: new NextPuzzles(jobs),
    exitSummary: new ExitSummary(context),
  };
}
