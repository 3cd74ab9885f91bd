import type { Match } from '../../engine/match/match';
import { isFinal } from '../../engine/match/state';
import { versionOf } from '../../store/decode';
import { REPLAY } from '../../store/formats';
import { toJson } from '../../store/json';
import type { MatchSaver, MatchSnapshot } from '../../store/match-saver';
import { dailyLine, type PlayedMatch, totalLine } from './results';

interface SavedMatch extends PlayedMatch {
  readonly saver: MatchSaver;
}

/** Collects what is printed when the player leaves. Of earlier games it holds only what it needs. */
export class ExitSummary {
  private last: SavedMatch | undefined;
  private readonly dailies = new Set<string>();
  private readonly copied = new Set<string>();
  private readonly replaced = new Set<string>();
  /** The keepers of earlier games that have yet to write something. */
  private behind: MatchSaver[] = [];

  /** Notes that a game is now the one in play. Every session does so itself. */
  follow(game: SavedMatch): void {
    const { last } = this;
    this.last = game;
    if (!last) return;
    this.dailies.add(dailyLine(last));
    this.behind = [...this.behind, last.saver].filter(isBehind);
  }

  /** Has a copied text printed too, since not every terminal copies. It may stand for a line. */
  repeat(text: string, inPlaceOf = ''): void {
    this.replaced.add(inPlaceOf);
    this.copied.add(text);
  }

  /** Tries once more to save what is not saved, and then tells of what still is not. */
  saveProblems(): string[] {
    const keepers = [...this.behind, ...(this.last ? [this.last.saver] : [])].filter(isBehind);
    for (const keeper of keepers) keeper.flush();
    return keepers.flatMap(describeSaveProblem);
  }

  /** The last game's total, the results to pass on, and how things stand with saving. */
  lines(): string[] {
    const { last } = this;
    if (!last) return [...this.copied];
    return [
      totalLine(last.match),
      ...[...new Set([...this.dailies, dailyLine(last)])].filter(
        (line) => !this.replaced.has(line),
      ),
      ...this.copied,
      ...this.saveProblems(),
      isResumable(last.match, last.saver) ? 'Saved. Go on with: balloon-bash resume' : '',
    ].filter(Boolean);
  }
}

function isBehind({ hasUnsavedChanges, hasPendingHistory }: MatchSaver): boolean {
  return hasUnsavedChanges || hasPendingHistory;
}

function isResumable({ state }: Match, keeper: MatchSaver): boolean {
  return keeper.hasSave && !isFinal(state.status);
}

function describeSaveProblem({
  id,
  latest,
  hasUnsavedChanges,
  hasPendingHistory,
}: MatchSaver): string[] {
  if (hasUnsavedChanges && latest) {
    return [
      'This game could not be saved. To keep it, put the next line in a file. Then',
      '"balloon-bash resume FILE" goes on with it, and "balloon-bash replay FILE" shows it.',
      replayOf(latest),
    ];
  }
  const advice = `"balloon-bash resume ${id}" enters it once the history can be written`;
  return hasPendingHistory
    ? [`A score is saved, but is not in the high scores yet: ${advice}.`]
    : [];
}

function replayOf({ game, revision, seed, options, moves }: MatchSnapshot): string {
  return toJson({ version: versionOf(REPLAY), game, revision, seed, options, moves });
}
