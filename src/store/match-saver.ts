import type { Match } from '../engine/match/match';
import { recordOf } from '../engine/match/record';
import { isFinal } from '../engine/match/state';
import { toJson } from '../engine/text/json';
import { versionOf } from './decode';
import type { HistoryEntry } from './entries';
import {
  HISTORY_LINE,
  type HistoryLine,
  type MatchMeta,
  movesIn,
  SAVE,
  type StoredGame,
} from './formats';
import type { HistoryFile } from './history-file';
import { newId } from './ids';
import { SAVES } from './old-layout';
import { indexTime, removeFromIndex } from './save-index';
import { type SaveFile, saveFileOf } from './saves';

const RETRY_MS = 2000;
/** A line repeats up to this many moves of the one before, so that most lines are whole replays. */
const MOVES_REPEATED = 200;

/** A match as it now stands. */
export interface MatchSnapshot extends Omit<StoredGame, 'id' | 'after' | 'moves'> {
  readonly moves: readonly string[];
  readonly redo: readonly string[];
}

/** A match as it now stands, under a player's name. */
export function snapshotOf(match: Match, meta: MatchMeta, name: string): MatchSnapshot {
  const { status, score } = match.state;
  const record = { ...recordOf(match), revision: match.game.revision, redo: match.redoMoves };
  const summary = { date: new Date().toISOString(), name, status, score };
  const outcome = match.game.outcome?.(match.state);
  return { ...record, ...meta, ...summary, biggestPop: match.biggestPop, outcome };
}

/** Keeps one match on disk, as a save and as lines of the history, and retries a write that fails. */
export class MatchSaver {
  id = newId();
  /** The match as it was last given to `save`. */
  latest: MatchSnapshot | undefined;
  /** Whether the last write failed, so that a kill would now lose something. */
  hasUnsavedChanges = false;
  /** Called when a retry has changed what is on disk. */
  onRetry: (() => void) | undefined;
  /** The key and the moves of the match's last line. */
  private lastLine: { key?: string; moves: readonly string[]; line?: HistoryLine } = { moves: [] };
  /** Lines that have not reached the history yet. */
  private pending: HistoryLine[] = [];
  /** The save as this saver last read or wrote it. A player may have given the file any name. */
  private saved: Pick<SaveFile, 'file' | 'text'> | undefined;
  /** Whether the match has been given up, so that it needs no save though it has not ended. */
  private isAbandoned = false;
  /** The `indexTime` at which the index was last seen not to hold this save. */
  private indexChecked: number | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly history: HistoryFile,
    resumed?: SaveFile,
  ) {
    if (!resumed) return;
    const { id, after, shared, owed, moves, redo, ...rest } = resumed.save;
    this.id = id;
    this.latest = { ...rest, moves: movesIn(moves), redo: movesIn(redo) };
    this.lastLine = { key: after, moves: this.latest.moves.slice(0, shared) };
    this.pending = [...owed];
    this.saved = resumed;
    this.hasUnsavedChanges = resumed.text === undefined;
  }

  /** The key of the match's last line in the history. */
  get key(): string | undefined {
    return this.lastLine.key;
  }

  /** Whether a save holds the match as it stands. */
  get hasSave(): boolean {
    return this.saved !== undefined && !this.hasUnsavedChanges;
  }

  /** Whether that save is still there, and has not been discarded or finished elsewhere. */
  get isSaveOnDisk(): boolean {
    return this.hasSave && this.history.folder.stat(this.saved?.file ?? '') !== undefined;
  }

  /** Whether an ending has yet to reach the history. */
  get hasPendingHistory(): boolean {
    return this.pending.length > 0;
  }

  /** Whether this match is that entry, and no other terminal or copy has gone on with it since. */
  continues({ id, lines }: HistoryEntry): boolean {
    this.forkIfChangedElsewhere();
    return id === this.id && !lines.some(({ key, after }) => key && after === this.key);
  }

  /** Stores the match as it now stands. An ending goes into the history too. */
  save(snapshot: MatchSnapshot, isEnding: boolean): void {
    this.latest = snapshot;
    this.forkIfChangedElsewhere();
    if (isEnding) this.addLine(snapshot);
    this.flush();
  }

  /** Puts a match that is given up into the history as it stands, and keeps no save of it. */
  abandon(snapshot: MatchSnapshot): void {
    this.isAbandoned = true;
    this.save(snapshot, true);
  }

  /** Adds par to a result that was stored before par was known. */
  savePar(par: number | null): void {
    const { line } = this.lastLine;
    if (line && line.par === undefined && !this.hasPendingHistory) {
      this.history.append({ ...line, par });
    }
  }

  /**
   * Writes whatever is not on disk yet. An ending goes into the save, then into the history, and
   * only then is it taken out of the save, so a kill at any point neither loses nor doubles it.
   */
  flush(): void {
    const { latest } = this;
    if (!latest) return;
    this.forkIfChangedElsewhere();
    let isSaved = this.writeSave(latest);
    const pendingBefore = this.pending.length;
    if (this.flushHistory() && (isFinal(latest.status) || this.isAbandoned)) {
      // A save that stays behind does no harm, since the history has the game.
      this.removeSave();
      isSaved = true;
    } else if (this.pending.length < pendingBefore) isSaved = this.writeSave(latest) || isSaved;
    this.hasUnsavedChanges = !isSaved;
    clearTimeout(this.retry);
    if ((this.hasUnsavedChanges || this.hasPendingHistory) && !this.history.folder.isClosed) {
      this.retry = setTimeout(() => this.retryFlush(), RETRY_MS).unref();
    }
  }

  /** The one line of JSON that saves the match as it is in a snapshot. */
  saveText(snapshot: MatchSnapshot): string {
    return toJson({
      ...this.toStored(snapshot, versionOf(SAVE)),
      redo: snapshot.redo.join(' '),
      shared: this.sharedPrefixLength(snapshot),
      owed: this.pending,
    });
  }

  private retryFlush(): void {
    const { hasUnsavedChanges, hasPendingHistory } = this;
    this.flush();
    if (
      hasUnsavedChanges !== this.hasUnsavedChanges ||
      hasPendingHistory !== this.hasPendingHistory
    ) {
      this.onRetry?.();
    }
  }

  private addLine(snapshot: MatchSnapshot): void {
    const shared = this.sharedPrefixLength(snapshot);
    const isKnown = ({ key }: HistoryLine): boolean => key === this.lastLine.key;
    const omitsSharedMoves =
      shared > MOVES_REPEATED &&
      (this.pending.some(isKnown) || this.history.cachedLines().some(isKnown));
    const kept = omitsSharedMoves ? shared : undefined;
    const line = { ...this.toStored(snapshot, versionOf(HISTORY_LINE), kept), key: newId(), kept };
    this.pending.push(line);
    this.lastLine = { key: line.key, moves: snapshot.moves, line };
  }

  /** Appends the pending lines to the history; true if none is left. */
  private flushHistory(): boolean {
    while (this.hasPendingHistory && this.history.append(this.pending[0])) this.pending.shift();

    return !this.hasPendingHistory;
  }

  private writeSave(snapshot: MatchSnapshot): boolean {
    const { folder } = this.history;
    const text = `${this.saveText(snapshot)}\n`;
    const file = this.saved?.file ?? saveFileOf(snapshot.game, this.id);
    const indexed = indexTime(folder);
    if (this.saved && indexed !== this.indexChecked) removeFromIndex(folder, file);
    this.indexChecked = indexed;
    if (!folder.write(file, text)) return false;
    if (!this.saved) folder.removeStaleTempFiles(SAVES);
    this.saved = { file, text };
    return true;
  }

  private removeSave(): void {
    if (this.saved && this.history.folder.remove(this.saved.file)) this.saved = undefined;
  }

  /** If another terminal has moved in this match, or finished it, this one goes on as a copy. */
  private forkIfChangedElsewhere(): void {
    if (!this.saved || this.history.folder.read(this.saved.file) === this.saved.text) return;
    this.id = newId();
    this.saved = undefined;
  }

  private sharedPrefixLength({ moves }: MatchSnapshot): number {
    const differs = moves.findIndex((move, at) => move !== this.lastLine.moves[at]);
    return differs < 0 ? moves.length : differs;
  }

  private toStored(
    snapshot: MatchSnapshot,
    version: number,
    from = 0,
  ): StoredGame & { redo: undefined } {
    const moves = snapshot.moves.slice(from).join(' ');
    return { ...snapshot, version, id: this.id, after: this.lastLine.key, moves, redo: undefined };
  }
}
