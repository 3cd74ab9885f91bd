import type { MatchRecord } from '../../engine/match/record';
import type { HistoryEntry } from '../../store/entries';
import type { History } from '../scores/history';
import { lacksPar } from '../scores/tables';
import type { PastGame } from '../session/past-game';
import type { ProgressOptions } from '../session/progress';
import type { JobQueue } from './job-queue';
import type { Par } from './par-rule';

/** A deal, as any record holds it. */
type DealRecord = Omit<MatchRecord, 'moves'>;

/**
 * Works out a deal's par on the worker thread; undefined if that was stopped, or failed. Only a par
 * that somebody waits for keeps the program running.
 */
export function findPar(
  jobs: JobQueue,
  { version, game, revision, seed, options }: DealRecord,
  { signal, isAwaited }: { signal?: AbortSignal; isAwaited: boolean },
): Promise<Par | null | undefined> {
  const deal: DealRecord = { version, game, revision, seed, options };
  const priority = isAwaited ? 'awaited' : 'background';
  return jobs.run('par', deal, { priority, signal }).catch(() => undefined);
}

/** A past game with its par, which is worked out and stored if it is still missing. */
export async function withPar(
  jobs: JobQueue,
  history: History,
  past: PastGame,
  { onProgress, signal }: ProgressOptions,
): Promise<PastGame> {
  if (past.meta.par !== undefined) return past;
  onProgress?.(0);
  const par = await addParToHistory(jobs, history, past.meta, signal);
  return { ...past, meta: { ...past.meta, par } };
}

/** Works out the par of a stored result, and adds it to the history. */
async function addParToHistory(
  jobs: JobQueue,
  history: History,
  entry: HistoryEntry,
  signal?: AbortSignal,
): Promise<HistoryEntry['par']> {
  const found = await findPar(jobs, entry, { signal, isAwaited: true });
  const par = found && found.value;
  if (par !== undefined) history.append({ ...entry.lines[0], par });
  return par;
}

/** Works out the par of those entries that lack it, newest first. */
export async function addMissingPars(
  jobs: JobQueue,
  history: History,
  entries: readonly HistoryEntry[],
  { onProgress, signal }: ProgressOptions = {},
): Promise<void> {
  const lacking = entries.filter(lacksPar).sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  for (const [index, entry] of lacking.entries()) {
    if (signal?.aborted) return;
    onProgress?.(index / lacking.length);
    await addParToHistory(jobs, history, entry, signal);
  }
}
