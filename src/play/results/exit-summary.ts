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
  readonly seating?: { ratingLine(): string };
  leave(): void;
  keepIfBrokenOff(): void;
}

/** What the summary needs of a context. */
interface Whereabouts {
  /** What the player types before a command. */
  readonly commandName: string;
  readonly online?: { readonly isGuest: boolean; readonly isShutOut: boolean };
}

const NOT_KEPT =
  "A guest's games are not kept. To keep yours, come with a key: ssh-keygen makes one.";

/** Collects what is printed when the player leaves. Of earlier games it holds only what it needs. */
export class ExitSummary {
  private last: FollowedGame | undefined;
  private readonly dailies = new Set<string>();
  private readonly copied = new Set<string>();
  private readonly replaced = new Set<string>();
  /** The savers of earlier games that have yet to write something. */
  private unfinishedSavers: MatchSaver[] = [];

  constructor(private readonly context: Whereabouts) {}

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
    return savers.flatMap((saver) => describeSaveProblem(saver, this.context));
  }

  /** The last game's total, the results to pass on, and how things stand with saving. */
  lines(): string[] {
    const { last } = this;
    if (!last) return [...this.copied];
    const problems = this.saveProblems();
    const { commandName, online } = this.context;
    return [
      last.match.game.versus ? describeRounds(last) : totalLine(last.match),
      last.seating?.ratingLine() ?? '',
      ...[...new Set([...this.dailies, dailyLine(last)])].filter(
        (line) => !this.replaced.has(line),
      ),
      ...this.copied,
      ...problems,
      online?.isGuest ? NOT_KEPT : online?.isShutOut ? '' : describeWayBack(last, commandName),
    ].filter(Boolean);
  }
}

/** How a game for two stands. */
function describeRounds({ table, match }: FollowedGame): string {
  const { result, names } = table;
  return sentences(
    ...describeResult(match, result, names).slice(0, result?.cause === 'rules' ? 1 : 2),
    describeMatchWin(table, names),
    describeRoundWins(table.roundWins, names),
    `Seed: ${showSeed(match.seed)}`,
  );
}

/** The command that goes on with a game. A shared one has no save, so its replay is named. */
function describeWayBack({ match, saver, isShared }: FollowedGame, commandName: string): string {
  if (isShared && saver.latest && !saver.hasPendingHistory) {
    return `Watch it again with: ${commandName} replay ${saver.id}`;
  }
  const isResumable = saver.isSaveOnDisk && !isFinal(match.state.status);
  return isResumable ? `Saved. Go on with: ${commandName} resume` : '';
}

function hasWritesLeft({ hasUnsavedChanges, hasPendingHistory }: MatchSaver): boolean {
  return hasUnsavedChanges || hasPendingHistory;
}

function describeSaveProblem(saver: MatchSaver, { commandName, online }: Whereabouts): string[] {
  const { id, latest, hasUnsavedChanges, hasPendingHistory } = saver;
  if (hasUnsavedChanges && latest) {
    // A server reads no file of the player's, but it reads what is piped to it.
    const withFile = (command: string): string =>
      `"${online ? `${commandName.replace(' -t', '')} ${command} - <` : `${commandName} ${command}`} FILE"`;
    return [
      'This game could not be saved. To keep it, put the next line in a file. Then',
      `${withFile('resume')} goes on with it, and ${withFile('replay')} shows it.`,
      saver.saveText(latest),
    ];
  }
  const advice = `"${commandName} resume ${id}" enters it once the history can be written`;
  return hasPendingHistory
    ? [`A score is saved, but is not in the high scores yet: ${advice}.`]
    : [];
}
