import { isFinal } from '../engine/match/state';
import { versionOf } from './decode';
import { HISTORY_LINE, type HistoryLine, movesIn, SAVE, type StoredGame } from './formats';
import type { History } from './history';
import { newId } from './ids';
import { toJson } from './json';
import { listSaves, type SaveFile, saveFileOf, saveFilesOf, SAVES } from './saves';
import { updateScoreSheet } from './score-sheet';

const SAVES_PER_KIND = 10;
const RETRY_MS = 2000;
/** A line repeats up to this many moves of the one before, so that most lines are whole replays. */
const MOVES_REPEATED = 200;

/** A match as it now stands. */
export interface MatchSnapshot extends Omit<StoredGame, 'id' | 'after' | 'moves'> {
  readonly moves: readonly string[];
  readonly redo: readonly string[];
}

/** Keeps one match on disk, as a save and as lines of the history, and tries until it has. */
export class MatchSaver {
  id = newId();
  /** The match as it was last noted. */
  latest: MatchSnapshot | undefined;
  /** Whether a kill would now lose something. */
  hasUnsavedChanges = false;
  /** Called when a later try has changed what is on disk. */
  onRetry: (() => void) | undefined;
  /** The key and the moves of the match's last line. */
  private last: { key?: string; moves: readonly string[]; line?: HistoryLine } = { moves: [] };
  private pending: HistoryLine[] = [];
  /** The save's text as this keeper last saw it. */
  private saved: string | undefined;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly history: History,
    resumed?: SaveFile,
  ) {
    if (!resumed) return;
    const { id, after, shared, owed, moves, redo, ...rest } = resumed.save;
    this.id = id;
    this.latest = { ...rest, moves: movesIn(moves), redo: movesIn(redo) };
    this.last = { key: after, moves: this.latest.moves.slice(0, shared) };
    this.pending = [...owed];
    this.saved = resumed.text;
  }

  /** The key of the match's last line in the history. */
  get key(): string | undefined {
    return this.last.key;
  }

  /** Whether a save holds the match as it stands. */
  get hasSave(): boolean {
    return this.saved !== undefined && !this.hasUnsavedChanges;
  }

  /** Whether an ending has yet to reach the history. */
  get hasPendingHistory(): boolean {
    return this.pending.length > 0;
  }

  /** Stores the match as it now stands. An ending goes into the history too. */
  save(snapshot: MatchSnapshot, isEnding: boolean): void {
    this.latest = snapshot;
    this.forkIfTaken(snapshot.game);
    if (isEnding) this.addLine(snapshot);
    this.flush();
  }

  /** Adds par to a result that was stored before par was known. */
  savePar(par: number | null): void {
    const { line } = this.last;
    if (line && line.par === undefined && !this.hasPendingHistory)
      this.history.append({ ...line, par });
  }

  /**
   * Writes whatever is not on disk yet. An ending goes into the save, then into the history, and
   * only then does the save let go of it, so a kill at any point neither loses nor doubles it.
   */
  flush(): void {
    const { latest } = this;
    if (!latest) return;
    this.forkIfTaken(latest.game);
    let isSaved = this.writeSave(latest);
    const owing = this.pending.length;
    if (this.flushHistory(latest.game) && isFinal(latest.status)) {
      // A save that stays behind does no harm, since the history has the game.
      this.removeSave(latest.game);
      isSaved = true;
    } else if (this.pending.length < owing) isSaved = this.writeSave(latest) || isSaved;
    this.hasUnsavedChanges = !isSaved;
    clearTimeout(this.retry);
    if (this.hasUnsavedChanges || this.hasPendingHistory) {
      this.retry = setTimeout(() => this.tryAgain(), RETRY_MS).unref();
    }
  }

  private tryAgain(): void {
    const { hasUnsavedChanges, hasPendingHistory } = this;
    this.flush();
    if (
      hasUnsavedChanges !== this.hasUnsavedChanges ||
      hasPendingHistory !== this.hasPendingHistory
    )
      this.onRetry?.();
  }

  private addLine(snapshot: MatchSnapshot): void {
    const shared = this.sharedMoves(snapshot);
    const isKnown = ({ key }: HistoryLine): boolean => key === this.last.key;
    const leansOnLast =
      shared > MOVES_REPEATED &&
      (this.pending.some(isKnown) || this.history.highlights().some(isKnown));
    const kept = leansOnLast ? shared : undefined;
    const line = { ...this.stored(snapshot, versionOf(HISTORY_LINE), kept), key: newId(), kept };
    this.pending.push(line);
    this.last = { key: line.key, moves: snapshot.moves, line };
  }

  /** Hands the owed lines to the history; true if none is left. */
  private flushHistory(game: string): boolean {
    const count = this.pending.length;
    while (this.hasPendingHistory && this.history.append(this.pending[0])) this.pending.shift();
    if (this.pending.length < count) updateScoreSheet(this.history, game);
    return !this.hasPendingHistory;
  }

  private writeSave(snapshot: MatchSnapshot): boolean {
    const { game, redo } = snapshot;
    const more = { redo: redo.join(' '), shared: this.sharedMoves(snapshot), owed: this.pending };
    const text = `${toJson({ ...this.stored(snapshot, versionOf(SAVE)), ...more })}\n`;
    if (!this.history.folder.write(saveFileOf(game, this.id), text)) return false;
    const isNew = this.saved === undefined;
    this.saved = text;
    if (isNew && !isFinal(snapshot.status)) this.retireOldSaves(snapshot);
    return true;
  }

  private removeSave(game: string): void {
    if (this.saved === undefined) return;
    if (this.history.folder.remove(saveFileOf(game, this.id))) this.saved = undefined;
  }

  /** If another terminal has moved in this match, or finished it, this one goes on as a copy. */
  private forkIfTaken(game: string): void {
    if (this.history.folder.read(saveFileOf(game, this.id)) === this.saved) return;
    this.id = newId();
    this.saved = undefined;
  }

  /** Moves all but the newest saves of one kind to the history, as unfinished. */
  private retireOldSaves(snapshot: MatchSnapshot): void {
    const { game } = snapshot;
    const { folder } = this.history;
    folder.sweep(SAVES);
    if (saveFilesOf(folder, game).length <= SAVES_PER_KIND) return;
    const others = listSaves(folder, game).filter(
      ({ save }) => save.id !== this.id && kindOf(save) === kindOf(snapshot),
    );
    for (const old of others.slice(SAVES_PER_KIND - 1)) {
      const keeper = new MatchSaver(this.history, old);
      if (keeper.latest) keeper.addLine(keeper.latest);
      if (keeper.flushHistory(game)) folder.remove(old.file);
    }
  }

  private sharedMoves({ moves }: MatchSnapshot): number {
    const differs = moves.findIndex((move, at) => move !== this.last.moves[at]);
    return differs < 0 ? moves.length : differs;
  }

  private stored(
    snapshot: MatchSnapshot,
    version: number,
    from = 0,
  ): StoredGame & { redo: undefined } {
    const moves = snapshot.moves.slice(from).join(' ');
    return { ...snapshot, version, id: this.id, after: this.last.key, moves, redo: undefined };
  }
}

/** Each mode and the dailies count apart, so that many tries at a puzzle push no storm out. */
function kindOf({ daily, options }: Pick<MatchSnapshot, 'daily' | 'options'>): string {
  return daily ? 'daily' : (options.mode ?? '');
}
