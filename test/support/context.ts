import { PassThrough, Writable } from 'node:stream';
import { ProcessClock, processContext } from '../../src/process/context';
import { runCommand } from '../../src/cli/run-command';
import { WorkerQueue } from '../../src/play/jobs/worker-queue';
import { DataFolder } from '../../src/store/folder';
import { argsOf, tempFolder } from './process';

/** The real clock and the real thread, which all the players of a test file share. */
export const clock = new ProcessClock();
export const jobs = new WorkerQueue();

/** A terminal, or pipes, in memory. */
export class MemoryTerminal {
  env = { TERM: 'xterm-256color', LANG: 'C.UTF-8' };
  platform = 'linux';
  frameRate = 60;
  size = { width: 80, height: 24 };
  printed = { stdout: '', stderr: '' };
  /** All that the screen has sent. */
  drawn = '';
  isRaw = false;
  windowListener;
  readonly signalListeners = new Set<(status: number) => void>();
  readonly stdin;
  readonly stdout;
  readonly stderr;

  constructor(isTTY = true) {
    this.stdin = Object.assign(new PassThrough(), { isTTY });
    [this.stdout, this.stderr] = ['stdout', 'stderr'].map((name) => ({
      isTTY,
      write: (text) => void (this.printed[name] += text),
      flush: async () => undefined,
    }));
  }

  onEndSignal(end) {
    this.signalListeners.add(end);
    return () => void this.signalListeners.delete(end);
  }

  signal(status) {
    for (const end of [...this.signalListeners]) end(status);
  }

  openWindow(listener) {
    this.windowListener = listener;
    const output = new Writable({
      write: (bytes, _, done) => {
        this.drawn += bytes;
        if (bytes.includes('\x1b[c')) setImmediate(() => this.stdin.write('\x1b[?62c'));
        done();
      },
    });
    return {
      size: this.size,
      output,
      setRawMode: (isRaw) => (this.isRaw = isRaw),
      holdOtherOutput: () => undefined,
      close: () => (this.windowListener = undefined),
    };
  }
}

/** A context that owes nothing to this process. It has no rights unless they are given. */
export function contextIn(home = tempFolder(), changes = {}) {
  const failures = [];
  return {
    terminal: new MemoryTerminal(),
    ...{ jobs, clock, rights: {}, commandName: 'balloon-bash', processId: process.pid },
    isRunning: (id) => id === process.pid || id === process.ppid,
    openFolder: (onWarning, isReadOnly) => new DataFolder(home, onWarning, isReadOnly),
    logFailure: (error) => void failures.push(error),
    failures,
    ...changes,
  };
}

/** Runs a command line in this process, on pipes, to its end. */
export async function runIn(context, args, input = '') {
  const terminal = new MemoryTerminal(false);
  terminal.stdin.end(input);
  const status = await runCommand({ ...context, terminal }, argsOf(args));
  return { status, ...terminal.printed };
}

/** All that a player at home may do. */
export const { rights } = processContext(new MemoryTerminal());
