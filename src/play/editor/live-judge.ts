import { countPieces } from '../../engine/board/board';
import type { Solvability } from '../../games/balloons/puzzle/assess';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import type { PlayContext } from '../play-context';

/** What a search for a queue came to: a queue, null if there is none, or a thread that failed. */
export type FoundQueue = readonly number[] | null | 'failed';

/** A verdict, and the puzzle that it is about. A thread that fails must not end the editor. */
export interface Judged {
  readonly puzzle: Puzzle;
  readonly verdict: Solvability | { readonly kind: 'failed' };
}

/** Has the worker thread judge a changing puzzle and find it a queue. A change drops older work. */
export class LiveJudge {
  /** The latest verdict, which may be about an earlier puzzle. */
  judged: Judged | undefined;
  isFindingQueue = false;
  private puzzle: Puzzle | undefined;
  private work = new AbortController();

  constructor(
    private readonly context: Pick<PlayContext, 'jobs' | 'supervisor'>,
    private readonly onChange: () => void,
  ) {}

  /** Turns to the puzzle as it now is. True if that is news. */
  follow(puzzle: Puzzle): boolean {
    if (puzzle === this.puzzle) return false;
    this.stop();
    this.puzzle = puzzle;
    if (this.judged?.puzzle !== puzzle) this.judge(puzzle);
    return true;
  }

  /** Looks for a queue, and calls back, unless the puzzle changes first. */
  findQueue(puzzle: Puzzle, onFound: (queue: FoundQueue) => void): void {
    this.follow(puzzle);
    if (this.isFindingQueue) return;
    this.isFindingQueue = true;
    const search = this.context.jobs
      .run('queue', puzzle, { priority: 'urgent', signal: this.work.signal })
      .catch(() => 'failed' as const)
      .then((queue) => {
        if (queue === undefined) return;
        this.isFindingQueue = false;
        onFound(queue);
        this.onChange();
      });
    this.context.supervisor.watch(search);
  }

  /** Drops all work, until `follow` is called again. */
  stop(): void {
    this.work.abort();
    this.work = new AbortController();
    this.puzzle = undefined;
    this.isFindingQueue = false;
  }

  private judge(puzzle: Puzzle): void {
    const isEmpty = countPieces(puzzle.board) === 0;
    if (isEmpty || puzzle.next.length === 0) {
      this.judged = { puzzle, verdict: { kind: isEmpty ? 'empty' : 'unsolvable' } };
      return;
    }
    const { signal } = this.work;
    const judging = this.context.jobs
      .run('judge', puzzle, { priority: 'awaited', signal })
      .catch(() => ({ kind: 'failed' }) as const)
      .then((verdict) => {
        if (!verdict) return;
        this.judged = { puzzle, verdict };
        this.onChange();
      });
    this.context.supervisor.watch(judging);
  }
}
