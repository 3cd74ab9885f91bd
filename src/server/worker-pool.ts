import type { Clock } from '../play/clock';
import { type JobQueue, PRIORITIES } from '../play/jobs/job-queue';
import type { WorkerQueue } from '../play/jobs/worker-queue';
import type { CpuBudget } from './cpu-budget';

/** A job that has run for this long is interrupted by those of other players, whatever their priority. */
const LONG_MS = 3000;
/** The most jobs that lie on one thread, each interrupted by the next. An urgent one is always taken. */
const MOST_STACKED = 4;
const LOOK_AGAIN_MS = 250;

type Thread = Pick<WorkerQueue, 'runAt'>;

interface Job {
  readonly player: string;
  readonly priority: number;
  start(thread: Thread, level: number): Promise<void>;
}

interface RunningJob extends Job {
  readonly level: number;
  readonly startedAt: number;
}

/** Shares a few worker threads between many players. The most urgent job goes first, and players take turns. */
export class WorkerPool {
  private waiting: Job[] = [];
  /** The jobs on each thread. The last is the one that runs. */
  private readonly stacks: Map<Thread, RunningJob[]>;
  private cancelAlarm: (() => void) | undefined;

  constructor(
    threads: readonly Thread[],
    private readonly clock: Clock,
    private readonly budget: Pick<CpuBudget, 'hasTimeToSpare' | 'count'>,
  ) {
    this.stacks = new Map(threads.map((thread) => [thread, []]));
  }

  /** The pool as one player has it. */
  queueOf(player: string): JobQueue {
    return {
      run: (name, input, options) =>
        new Promise((resolve, reject) => {
          const { signal } = options;
          const cancel = (): void => {
            this.waiting = this.waiting.filter((other) => other !== job);
            resolve(undefined);
          };
          const job: Job = {
            player,
            priority: PRIORITIES.indexOf(options.priority),
            start: (thread, level) => {
              signal?.removeEventListener('abort', cancel);
              return thread.runAt(level, name, input, options).then(resolve, reject);
            },
          };
          if (signal?.aborted) return cancel();
          signal?.addEventListener('abort', cancel);
          this.waiting.push(job);
          this.dispatch();
        }),
    };
  }

  private dispatch(): void {
    this.cancelAlarm?.();
    const { hasTimeToSpare } = this.budget;
    for (const job of this.waiting.toSorted((a, b) => b.priority - a.priority)) {
      const thread =
        (hasTimeToSpare || PRIORITIES[job.priority] !== 'background') && this.threadFor(job);
      if (thread) this.start(job, thread);
    }
    this.budget.count([...this.stacks.values()].filter((stack) => stack.length > 0).length);
    if (this.waiting.length > 0) {
      this.cancelAlarm = this.clock.after(LOOK_AGAIN_MS, () => this.dispatch());
    }
  }

  /** An idle thread, or else the one whose job may best be interrupted. A player runs one job of a priority at a time. */
  private threadFor(job: Job): Thread | undefined {
    const { now } = this.clock;
    let best: { thread: Thread; busyness: number } | undefined;
    for (const [thread, stack] of this.stacks) {
      if (
        stack.some(({ player, priority }) => player === job.player && priority === job.priority)
      ) {
        return undefined;
      }
      const top = stack.at(-1);
      const hasRoom = stack.length < MOST_STACKED || PRIORITIES[job.priority] === 'urgent';
      const mayStart =
        !top || (hasRoom && (top.priority < job.priority || now - top.startedAt > LONG_MS));
      const busyness = top ? top.priority + 1 : 0;
      if (mayStart && busyness < (best?.busyness ?? Infinity)) best = { thread, busyness };
    }
    return best?.thread;
  }

  private start(job: Job, thread: Thread): void {
    const stack = this.stacks.get(thread) ?? [];
    const running = { ...job, level: (stack.at(-1)?.level ?? -1) + 1, startedAt: this.clock.now };
    stack.push(running);
    this.waiting = this.waiting.filter((other) => other !== job);
    void job.start(thread, running.level).then(() => {
      stack.splice(stack.indexOf(running), 1);
      // The player's other jobs go to the back of the line.
      this.waiting.sort(
        (a, b) => Number(a.player === job.player) - Number(b.player === job.player),
      );
      this.dispatch();
    });
  }
}
