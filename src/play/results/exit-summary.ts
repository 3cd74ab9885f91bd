import type { Match } from '../../engine/match/match';
import { isFinal } from '../../engine/match/state';
import { sentences } from '../../engine/text/sentences';
import type { MatchSaver } from '../../store/match-saver';
import { describeRoundWins } from '../table/players';
import { describeMatchWin, describeResult } from '../table/result-words';
import type { Table } from '../table/table';
import { dailyLine, type PlayedMatch, totalLine } from './results';
import { showSeed } from './shell-quoting';

/** What the summary needs of a session. */
interface FollowedGame extends PlayedMatch {
  readonly table: Table;
  readonly saver: MatchSaver;
  readonly isShared: boolean;
  readonly drained?: () => Promise<void>;
  leave(): void;
  keepIfBrokenOff(): void;
}

/** Collects what is printed when the player leaves. Of earlier games it holds only what it needs. */
export class ExitSummary {
  private last: FollowedGame | undefined;
  private readonly dailies = new Set<string>();
  private readonly copied = new Set<string>();
  private readonly replaced = new Set<string>();
  /** The savers of earlier games that have yet to write something. */
  private unfinishedSavers: MatchSaver[] = [];

  /** `commandName` is what the player types before a command. */
  constructor(private readonly commandName: string) {}

  /** Notes that a game is now the one in play. Every session does so itself. */
  follow(game: FollowedGame): void {
    const { last } = this;
    this.last = game;
    if (!last) return;
    last.leave();
    last.keepIfBrokenOff();
    this.dailies.add(dailyLine(last));
    this.keep(last.saver);
  }

  /** Keeps the saver of an earlier game or round, for as long as it has something to write. */
  keep(saver: MatchSaver): void {
    this.unfinishedSavers = [...this.unfinishedSavers, saver].filter(hasWritesLeft);
  }

  /** Has a copied text printed too, since not every terminal copies. It may replace a line. */
  repeat(text: string, inPlaceOf = ''): void {
    this.replaced.add(inPlaceOf);
    this.copied.add(text);
  }

  /** Gets up from the last game. */
  leave(): void {
    this.last?.leave();
  }

  /** Resolves once the last game can change no more. */
  async settle(): Promise<void> {
    this.leave();
    await this.last?.drained?.();
  }

  /** Tries once more to save what is not saved, and describes what still is not. */
  saveProblems(): string[] {
    this.last?.keepIfBrokenOff();
    const savers = [...this.unfinishedSavers, ...(this.last ? [this.last.saver] : [])].filter(
      hasWritesLeft,
    );
    for (const saver of savers) saver.flush();
    return savers.flatMap((saver) => describeSaveProblem(saver, this.commandName));
  }

  /** The last game's total, the results to pass on, and how things stand with saving. */
  lines(): string[] {
    const { last } = this;
    if (!last) return [...this.copied];
    const problems = this.saveProblems();
    return [
      ...(last.match.game.versus
        ? describeRounds(last, this.commandName)
        : [totalLine(last.match)]),
      ...[...new Set([...this.dailies, dailyLine(last)])].filter(
        (line) => !this.replaced.has(line),
      ),
      ...this.copied,
      ...problems,
      isResumable(last.match, last.saver) ? `Saved. Go on with: ${this.commandName} resume` : '',
    ].filter(Boolean);
  }
}

/** How a game for two stands. A shared one has no save, so its replay is named. */
function describeRounds(
  { table, match, saver, isShared }: FollowedGame,
  commandName: string,
): string[] {
  const { result, names } = table;
  const ending = describeResult(match, result, names).slice(0, result?.cause === 'rules' ? 1 : 2);
  const isKept = isShared && saver.latest && !saver.hasPendingHistory;
  return [
    sentences(
      ...ending,
      describeMatchWin(table, names),
      describeRoundWins(table.roundWins, names),
      `Seed: ${showSeed(match.seed)}`,
    ),
    isKept ? `Watch it again with: ${commandName} replay ${saver.id}` : '',
  ];
}

function hasWritesLeft({ hasUnsavedChanges, hasPendingHistory }: MatchSaver): boolean {
  return hasUnsavedChanges || hasPendingHistory;
}

function isResumable({ state }: Match, saver: MatchSaver): boolean {
  return saver.isSaveOnDisk && !isFinal(state.status);
}

function describeSaveProblem(saver: MatchSaver, commandName: string): string[] {
  const { id, latest, hasUnsavedChanges, hasPendingHistory } = saver;
  if (hasUnsavedChanges && latest) {
    return [
      'This game could not be saved. To keep it, put the next line in a file. Then',
      '"balloon-bash resume FILE" goes on with it, and "balloon-bash replay FILE" shows it.',
      saver.saveText(latest),
    ];
  }
  const advice = `"${commandName} resume ${id}" enters it once the history can be written`;
  return hasPendingHistory
    ? [`A score is saved, but is not in the high scores yet: ${advice}.`]
    : [];
}
