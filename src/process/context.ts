import * as fs from 'node:fs';
import { resolve } from 'node:path';
import type { Clock } from '../play/clock';
import type { Context, Files, JobControl, Network } from '../play/context';
import { WorkerQueue } from '../play/jobs/worker-queue';
import type { TerminalDevice } from '../play/terminal-device';
import { flushFile, replaceFile, retryWhileBusy } from '../store/files';
import { DataFolder } from '../store/folder';
import { dataPath } from './data-path';

/** The context of a player who has started this process, and so may do all that it may. */
export function processContext(terminal: TerminalDevice): Context {
  const context: Context = {
    terminal,
    jobs: new WorkerQueue(),
    clock: new ProcessClock(),
    rights: {
      files: FILES,
      network: NETWORK,
      jobControl: process.platform === 'win32' ? undefined : JOB_CONTROL,
      solver: async (match, options) =>
        (await import('../play/solve/solve.js')).solve(match, options),
      hosting: async () =>
        (await import('../server/hosting.js')).hostingOf(
          context,
          dataPath(terminal.env),
          catchStrayErrors,
        ),
    },
    commandName: 'balloon-bash',
    processId: process.pid,
    isRunning,
    openFolder: (onWarning, isReadOnly) =>
      new DataFolder(dataPath(terminal.env), onWarning, isReadOnly),
    logFailure(error) {
      // Whoever runs Node with --enable-source-maps wants to know where it happened.
      if (process.sourceMapsEnabled && error instanceof Error) {
        terminal.stderr.write(`${error.stack ?? ''}\n`);
      }
    },
  };
  return context;
}

/** A rejection that nobody handles arrives here too. */
function catchStrayErrors(onError: (error: unknown) => void): () => void {
  process.on('uncaughtException', onError);
  return () => process.off('uncaughtException', onError);
}

function isRunning(processId: number): boolean {
  try {
    // Signal 0 is no signal: it only asks whether the process exists.
    return process.kill(processId, 0);
  } catch {
    return false;
  }
}

/** The machine's own time. */
export class ProcessClock implements Clock {
  wokeAt: number | undefined;
  private isListening = false;

  /** It listens for a waking only once the time has been asked for, which no printing command does. */
  get now(): number {
    if (!this.isListening) process.on('SIGCONT', () => (this.wokeAt = this.now));
    this.isListening = true;
    return 1000 * process.uptime();
  }

  after(ms: number, run: () => void): () => void {
    const timer = setTimeout(run, Math.max(0, Math.ceil(ms)));
    return () => clearTimeout(timer);
  }
}

const FILES: Files = {
  exists: (path) => fs.existsSync(path),
  isRegular: (path) => fs.statSync(path).isFile(),
  resolve: (path) => (fs.existsSync(path) ? fs.realpathSync(path) : resolve(path)),
  read: (path) => fs.readFileSync(path),
  stream: (path) => fs.createReadStream(path),
  replace(path, bytes) {
    retryWhileBusy(() => replaceFile(path, bytes));
    void flushFile(path);
  },
};

const NETWORK: Network = {
  listen: async (...args) => (await import('../play/duel/net/tls.js')).listen(...args),
  dial: async (...args) => (await import('../play/duel/net/tls.js')).dial(...args),
};

const JOB_CONTROL: JobControl = {
  suspend() {
    // A listener would hear the signal, and the process would not stop.
    const listeners = process.listeners('SIGTSTP');
    for (const listener of listeners) process.off('SIGTSTP', listener);
    // The whole group stops, as it would for the key, and this call returns after "fg".
    process.kill(0, 'SIGTSTP');
    for (const listener of listeners) process.on('SIGTSTP', listener);
  },
  listen(onSuspendAsked, onContinued) {
    process.on('SIGTSTP', onSuspendAsked).on('SIGCONT', onContinued);
    return () => process.off('SIGTSTP', onSuspendAsked).off('SIGCONT', onContinued);
  },
};
