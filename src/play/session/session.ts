import { isOnCourse } from '../../engine/match/course';
import type { Match } from '../../engine/match/match';
import { recordOf } from '../../engine/match/record';
import { isFinal } from '../../engine/match/state';
import type { Tip } from '../../engine/match/tip';
import { PROCEED } from '../../engine/match/turn';
import { otherSeat, type Rival, type Seat } from '../../engine/match/versus';
import { isVisible, NO_NAME } from '../../engine/text/names';
import type { Lesson } from '../../engine/view/view';
import { bestLevels, type HistoryEntry } from '../../store/entries';
import type { MatchMeta, StoredRound } from '../../store/formats';
import { MatchSaver, type MatchSnapshot, snapshotOf } from '../../store/match-saver';
import type { SaveFile } from '../../store/saves';
import { withOtherTries } from '../daily/tries';
import { findTip } from '../jobs/job-queue';
import { findPar } from '../jobs/par';
import type { Par } from '../jobs/par-rule';
import type { Seating } from '../online/online-duel';
import type { PlayContext } from '../play-context';
import type { Player } from '../player/player';
import { starsWon } from '../results/results';
import { bestScore, firstTry, ranksOf } from '../results/standing';
import type { Table } from '../table/table';
import { freshMeta, storedRoundOf } from './meta';

/** Par waits this long, so that dealing game after game starts no search for each. */
const PAR_DELAY_MS = 50;

/** Where a player sits, and what is known of their match beside its moves. */
export interface SessionSetup {
  readonly meta: MatchMeta;
  /** The save that it goes on from, and goes on writing to. */
  readonly save?: SaveFile;
  /** The seats that are played at this player's keyboard. By default, `a`. */
  readonly seats?: readonly Seat[];
  /** Once the table is closed, resolves when the moves that were on their way have come. */
  readonly drained?: () => Promise<void>;
  /** In a duel with another player of a server. */
  readonly seating?: Seating;
}

/**
 * A player at a table. It watches the table, hands the match to its `saver` after every move and
 * undo, and ranks it at every ending.
 */
export class Session {
  /** The place in the high scores that the ending now on the board has earned. */
  rank: number | undefined;
  /** Its place among the wins against par. */
  parRank: number | undefined;
  /** The score to beat, once `startBackgroundWork` has looked it up. */
  best: number | undefined;
  meta: MatchMeta;
  saver: MatchSaver;
  readonly seats: readonly Seat[];
  readonly drained: SessionSetup['drained'];
  readonly seating: SessionSetup['seating'];
  /** The name that this match's scores go under, once it is known. */
  private matchName: string | undefined;
  private readonly lessons = new Set<string>();
  private parMoves: Par['moves'] | undefined;
  /** Whether the last change was an undo. Several in a row begin only one new try. */
  private isUndoing: boolean;
  private isBreakKept = false;

  constructor(
    readonly context: PlayContext,
    readonly table: Table,
    { meta, save: resumed, seats = ['a'], drained, seating }: SessionSetup,
  ) {
    const { match } = table;
    const { player } = context;
    this.meta = meta;
    this.seats = seats;
    this.drained = drained;
    this.seating = seating;
    this.saver = new MatchSaver(player.history, resumed);
    this.isUndoing = match.canRedo;
    context.online?.follow(this);
    context.exitSummary.follow(this);
    table.watch(({ kind }) => {
      if (kind === 'change' || seating?.isReplaced()) return;
      if (kind === 'round') return this.beginRound();
      if (kind === 'result') return this.afterResult();
      // A game that was saved without a time stays untimed, since its time would be only a part.
      if (this.meta.seconds !== undefined) {
        this.meta = { ...this.meta, seconds: table.stopwatch.seconds };
      }
      if (kind === 'undo') this.afterUndo();
      else this.afterMove();
      this.isUndoing = kind === 'undo';
    }, seating && context.supervisor);

    const { name = NO_NAME } = resumed?.save ?? {};
    if (!player.isNamed && ![NO_NAME, player.name].includes(name) && isVisible(name)) {
      this.matchName = name;
    }
    // The moves that practice begins with are stored already, and so is a round that ended before a cut.
    const hasNewMoves = match.moves.length > 0 && !meta.practice && !seating;
    if (this.saver.hasPendingHistory) {
      this.saver.flush();
      this.findRanks();
    } else if (resumed ? isFinal(match.state.status) : hasNewMoves) this.afterMove();
    else if (this.hasUnsavedChanges) this.save(false);
  }

  get player(): Player {
    return this.context.player;
  }

  get match(): Match {
    return this.table.match;
  }

  /** This player's seat, unless two play at this keyboard. */
  get soleSeat(): Seat | undefined {
    return this.seats.length === 1 ? this.seats[0] : undefined;
  }

  /** The computer's player across the table, if there is one. */
  get rival(): Rival | undefined {
    const { level } = this.table.players[otherSeat(this.seats[0])];
    return this.match.game.versus?.rivals.find((rival) => rival.level === level);
  }

  /** Who plays a game for two, and how the round stands. */
  get round(): StoredRound | undefined {
    return storedRoundOf(this.table, this.seats);
  }

  /** Whether this player has won the match, or a round where rounds have no end. */
  get hasWonMatch(): boolean {
    const { table, soleSeat } = this;
    return (
      soleSeat !== undefined && (table.firstTo ? table.matchWinner : table.winner) === soleSeat
    );
  }

  /** The rival to offer next, once this one is beaten. */
  get nextRival(): Rival | undefined {
    const { rival, match } = this;
    return rival && this.hasWonMatch ? match.game.versus?.rivals.at(rival.level) : undefined;
  }

  /** Whether a person at another keyboard has the other seat. Such a game cannot be resumed. */
  get isShared(): boolean {
    return this.match.game.versus !== undefined && this.soleSeat !== undefined && !this.rival;
  }

  /** Whether there are undo and tips. A game for two has them only against a rival, by turns. */
  get allowsHelp(): boolean {
    const { game, options } = this.match;
    return !game.versus || (this.rival !== undefined && !game.versus.isLive(options));
  }

  get name(): string {
    return this.matchName ?? (this.player.name || NO_NAME);
  }

  /** Whether a score has entered a table, and the player has never been asked for a name. */
  get wantsName(): boolean {
    if (this.isSetback) return false;
    return (this.rank ?? this.parRank) !== undefined && !this.matchName && !this.player.name;
  }

  /** Whether a level or a puzzle has been lost, so that the player is about to undo or try again. */
  get isSetback(): boolean {
    return this.match.state.status === 'level-lost' || this.isLostPuzzle;
  }

  /** Whether a puzzle has been lost. It still has a tip, which says how far to undo. */
  get isLostPuzzle(): boolean {
    const { game, options, state } = this.match;
    return state.status === 'over' && isOnCourse(game, options);
  }

  /** Whether the match can be resumed as it stands. */
  get isSaved(): boolean {
    return this.saver.hasSave && !isFinal(this.match.state.status);
  }

  /** Whether writing has failed, so that leaving now would lose something. */
  get hasUnsavedChanges(): boolean {
    return this.saver.hasUnsavedChanges;
  }

  /** Null where the deal has none, and undefined while it is being worked out. */
  get par(): number | null | undefined {
    return this.meta.par;
  }

  get stars(): number | undefined {
    return starsWon(this);
  }

  /** Whether this daily deal has been finished before. Known after `startBackgroundWork`. */
  get isRepeatedDaily(): boolean {
    return this.meta.daily !== undefined && !this.meta.ranked;
  }

  /** The moves made on this deal, which a restart takes back. Each level is a deal of its own. */
  get movesSinceDeal(): number {
    const { moves } = this.match;
    const words: string[] = Object.values(PROCEED);
    return moves.length - 1 - moves.findLastIndex((move) => words.includes(move));
  }

  /**
   * Does what the first frame must not wait for: reads the history, and starts on par. Calls back
   * when par is known, and when a failed save has succeeded. Returns a function that stops it.
   */
  startBackgroundWork(onChange: () => void): () => void {
    const stop = new AbortController();
    if (!this.match.game.versus) this.best = bestScore(this.player.history, this.match);
    this.checkRepeatedDaily();
    this.saver.onRetry = () => {
      this.findRanks();
      onChange();
    };
    const { clock, supervisor } = this.context;
    const startPar = (): void =>
      supervisor.watch(this.workOutPar(stop.signal, false).then(onChange));
    const cancelPar = this.par === undefined ? clock.after(PAR_DELAY_MS, startPar) : undefined;
    return () => {
      cancelPar?.();
      stop.abort();
      this.saver.onRetry = undefined;
    };
  }

  /** The game that makes par, to watch. After a resume it takes a moment to find again. */
  async parMatch(signal?: AbortSignal): Promise<Match | undefined> {
    if (!this.parMoves && this.par !== null) await this.workOutPar(signal, true);
    return this.parMoves && this.match.rewound().playAll(this.parMoves);
  }

  /** What to teach in this position, unless the player has had it in another match. */
  lesson(): Lesson | undefined {
    const { game, state } = this.match;
    const lesson = game.view.lesson?.(state);
    if (lesson && this.player.learn(game.id, lesson.id)) this.lessons.add(lesson.id);
    return lesson && this.lessons.has(lesson.id) ? lesson : undefined;
  }

  /** Takes back this player's last move, and a rival's answer to it; false if that cannot be done. */
  undo(): boolean {
    const { table, match, soleSeat } = this;
    const last = match.moves.findLastIndex((move) => (table.seatOf(move) ?? 'a') === soleSeat);
    return this.allowsHelp && last >= 0 && table.undo(match.moves.length - last);
  }

  /** Takes back every move of this deal; false if there were none. */
  restart(): boolean {
    return this.table.undo(this.movesSinceDeal);
  }

  /** Gets up from the table. That loses a shared round; any other waits in its save. */
  leave(): void {
    if (this.seating) this.seating.leave();
    else if (this.isShared) this.table.leave(this.seats[0]);
    else if (this.match.game.versus) this.table.close('You have left.');
    else this.context.online?.unfollow(this);
  }

  /** Stores a round in the history if a player left it or its link was lost, since it cannot be resumed. */
  keepIfBrokenOff(): void {
    const { match, table } = this;
    const isBrokenOff = table.result ? table.result.cause !== 'rules' : this.isShared;
    if (!isBrokenOff || match.moves.length === 0 || this.isBreakKept) return;
    if (this.seating?.isReplaced()) return;
    this.isBreakKept = true;
    this.saver.abandon(this.snapshot());
  }

  /** Finds a tip, and records that the match was helped. */
  async tip(signal?: AbortSignal): Promise<Tip | undefined> {
    if (!this.allowsHelp) return undefined;
    const isHelp = this.match.state.status === 'playing' || this.isLostPuzzle;
    const tip = await findTip(this.context.jobs, this.match, signal);
    if (tip && isHelp && !this.meta.usedTip) {
      this.context.online?.noteHelp(this.match);
      this.meta = { ...this.meta, usedTip: true };
      // A daily is saved even before its first move, since it can be begun again.
      if (this.saver.latest ?? this.meta.daily) this.save(false);
    }
    return tip;
  }

  /** Puts a name to this match, and remembers it. Without one, the present name stands. */
  setName(name?: string): void {
    const before = this.name;
    const isRefused = (name || !this.player.name) && !this.player.rename(name || NO_NAME);
    this.matchName = (!isRefused && name) || before;
    if (this.name !== before && this.saver.latest) this.afterMove();
  }

  /** Over the network it waits for the moves still on their way, so that both players store the same round. */
  private afterResult(): void {
    if (!this.drained) this.keepIfBrokenOff();
    else if (this.table.status.kind === 'closed') {
      this.context.supervisor.watch(this.drained().then(() => this.keepIfBrokenOff()));
    }
  }

  private beginRound(): void {
    this.isBreakKept = false;
    this.context.exitSummary.keep(this.saver);
    this.meta = freshMeta(this.match);
    const { onRetry } = this.saver;
    this.saver = new MatchSaver(this.player.history);
    this.saver.onRetry = onRetry;
  }

  private afterMove(): void {
    const { status, level, levelScore = 0 } = this.match.state;
    const isEnding = status !== 'playing';
    if (isEnding) this.checkRepeatedDaily();
    if (isEnding && level !== undefined) {
      this.meta = {
        ...this.meta,
        levels: bestLevels(this.meta.levels, { [level]: levelScore }),
      };
    }
    this.save(isEnding);
    this.context.online?.noteMove(this.saver.id, this);
    this.findRanks();
    if (this.rank !== undefined) this.player.rememberFirstName();
  }

  private afterUndo(): void {
    this.meta = { ...this.meta, usedUndo: true };
    this.countTry();
    this.rank = this.parRank = undefined;
    this.save(false);
  }

  /** An undo begins a new try at a daily puzzle. Once that is solved, any more tries are practice. */
  private countTry(): void {
    const { meta } = this;
    if (meta.tries === undefined || this.isUndoing) return;
    this.meta = this.firstTry() ? { ...meta, ranked: false } : { ...meta, tries: meta.tries + 1 };
  }

  private findRanks(): void {
    const { match, player, saver } = this;
    const ranks =
      match.state.status === 'playing' || match.game.versus
        ? {}
        : ranksOf(player.history, match, saver.key);
    this.rank = ranks.rank;
    this.parRank = ranks.parRank;
  }

  /** Takes in what other matches of the same daily have done. */
  private checkRepeatedDaily(): void {
    const { match, meta, player, saver } = this;
    if (!meta.daily || !meta.ranked) return;
    const first = this.firstTry();
    if (first && !saver.continues(first)) this.meta = { ...meta, ranked: false };
    else if (!first && meta.tries) this.meta = withOtherTries(player, match, meta, saver.id);
  }

  /** The result that counts for this daily, once there is one. */
  private firstTry(): HistoryEntry | undefined {
    const { match, meta, player } = this;
    return firstTry(player.history, match.game, match.options, meta.daily ?? '');
  }

  private async workOutPar(signal: AbortSignal | undefined, isAwaited: boolean): Promise<void> {
    const par = await findPar(this.context.jobs, recordOf(this.match), { signal, isAwaited });
    if (par === undefined) return;
    this.parMoves = par?.moves;
    if (this.par !== undefined) return;
    this.meta = { ...this.meta, par: par && par.value };
    this.saver.savePar(par && par.value);
    this.findRanks();
  }

  private save(isEnding: boolean): void {
    if (isEnding || !this.isShared) this.saver.save(this.snapshot(), isEnding);
  }

  private snapshot(): MatchSnapshot {
    const duel = this.round;
    return snapshotOf(this.match, duel ? { ...this.meta, duel } : this.meta, this.name);
  }
}
