import type { Match } from '../../engine/match/match';
import { isFinal } from '../../engine/match/state';
import type { MatchSaver } from '../../store/match-saver';
import { dailyLine, type PlayedMatch, totalLine } from './results';

interface SavedMatch extends PlayedMatch {
  readonly saver: MatchSaver;
  /** Called when the player has left it, for another game or for good. */
  leave?(): void;
  /** Waits for whatever may still change it, before the program ends. */
  settle?(): Promise<void>;
  /** What to print in place of its total. */
  resultLines?(): string[];
}

/** Collects what is printed when the player leaves. Of earlier games it holds only what it needs. */
export class ExitSummary {
  private last: SavedMatch | undefined;
  private readonly dailies = new Set<string>();
  private readonly copied = new Set<string>();
  private readonly replaced = new Set<string>();
  /** The savers of earlier games that have yet to write something. */
  private unfinishedSavers: MatchSaver[] = [];

  /** Notes that a game is now the one in play. Every session does so itself. */
  follow(game: SavedMatch): void {
    const { last } = this;
    this.last = game;
    if (!last) return;
    last.leave?.();
    this.dailies.add(dailyLine(last));
    this.unfinishedSavers = [...this.unfinishedSavers, last.saver].filter(hasWritesLeft);
  }

  /** Has a copied text printed too, since not every terminal copies. It may replace a line. */
  repeat(text: string, inPlaceOf = ''): void {
    this.replaced.add(inPlaceOf);
    this.copied.add(text);
  }

  /** Resolves once the last game can change no more. */
  async settle(): Promise<void> {
    await this.last?.settle?.();
  }

  /** Tries once more to save what is not saved, and describes what still is not. */
  saveProblems(): string[] {
    this.last?.leave?.();
    const savers = [...this.unfinishedSavers, ...(this.last ? [this.last.saver] : [])].filter(
      hasWritesLeft,
    );
    for (const saver of savers) saver.flush();
    return savers.flatMap(describeSaveProblem);
  }

  /** The last game's total, the results to pass on, and how things stand with saving. */
  lines(): string[] {
    const { last } = this;
    if (!last) return [...this.copied];
    const problems = this.saveProblems();
    return [
      ...(last.resultLines?.() ?? [totalLine(last.match)]),
      ...[...new Set([...this.dailies, dailyLine(last)])].filter(
        (line) => !this.replaced.has(line),
      ),
      ...this.copied,
      ...problems,
      isResumable(last.match, last.saver) ? 'Saved. Go on with: balloon-bash resume' : '',
    ].filter(Boolean);
  }
}

function hasWritesLeft({ hasUnsavedChanges, hasPendingHistory }: MatchSaver): boolean {
  return hasUnsavedChanges || hasPendingHistory;
}

function isResumable({ state }: Match, saver: MatchSaver): boolean {
  return saver.isSaveOnDisk && !isFinal(state.status);
}

function describeSaveProblem(saver: MatchSaver): string[] {
  const { id, latest, hasUnsavedChanges, hasPendingHistory } = saver;
  if (hasUnsavedChanges && latest) {
    return [
      'This game could not be saved. To keep it, put the next line in a file. Then',
      '"balloon-bash resume FILE" goes on with it, and "balloon-bash replay FILE" shows it.',
      saver.saveText(latest),
    ];
  }
  const advice = `"balloon-bash resume ${id}" enters it once the history can be written`;
  return hasPendingHistory
    ? [`A score is saved, but is not in the high scores yet: ${advice}.`]
    : [];
}
