import type { JobQueue } from '../play/jobs/job-queue';
import type { Lobby } from '../play/online/lobby';
import type { FrameRate } from './frame-rate';
import type { Limits } from './limits';
import type { ServerFolder } from './server-folder';

/** What all the visits of a server share. */
export interface Services {
  readonly lobby: Lobby;
  readonly folder: ServerFolder;
  readonly frameRate: FrameRate;
  readonly limits: Limits;
  readonly processId: number;
  /** A player's share of the worker threads. */
  jobsOf(player: string): JobQueue;
  /** Writes one line for the host. */
  readonly log: (line: string) => void;
}
