import { Refusal } from '../engine/errors';
import type { Game, Tip } from '../engine/match/game';
import { Match } from '../engine/match/match';
import { recordOf } from '../engine/match/record';
import { isFinal } from '../engine/match/state';
import type { Turn } from '../engine/match/turn';
import type { Options } from '../engine/options/option';
import type { StoredGame } from '../store/formats';
import { appendHistory, readHistory } from '../store/history';
import { updateLevelScores } from '../store/level-scores';
import { NO_NAME } from '../store/names';
import { retireOldSaves, saveFileOf } from '../store/saves';
import { bestLevels, entriesOf, tablesOf } from '../store/scores';
import type { Player } from './player';
import { dailySeed, randomSeed } from './seeds';
import type { Resumed } from './stored';
import { findTip } from './tips';

/** What a save holds beside its match. */
type Marks = {
  -readonly [
    Mark in keyof Pick<StoredGame, 'id' | 'levels' | 'usedUndo' | 'usedTip' | 'ranked' | 'daily'>
  ]: StoredGame[Mark];
};

/** A match with a player at it: saved after every change, and scored at every ending. */
export class Session {
  /** The place in the high scores that the ending now on the board has earned. */
  rank: number | undefined;
  /** The name that this match's scores go under, once it is known. */
  private signature: string | undefined;
  /** The save's text as this session last saw it. */
  private saved: string | undefined;

  private constructor(
    readonly player: Player,
    readonly match: Match,
    readonly marks: Marks,
  ) {}

  /** Takes up a new match. One with a given board, colours or moves earns no high score. */
  static begin(player: Player, match: Match, daily?: string): Session {
    const ranked = !match.options.board && !match.options.next && match.moves.length === 0;
    const marks = { id: newId(), levels: {}, usedUndo: false, usedTip: false, ranked, daily };
    const session = new Session(player, match, marks);
    if (match.moves.length > 0) session.afterMove();
    return session;
  }

  /** Deals a new match: a random one, or the daily deal of the given day. */
  static deal(player: Player, game: Game, options: Options, daily?: string): Session {
    const match = new Match(game, options, daily ? dailySeed(daily) : randomSeed());
    return Session.begin(player, match, daily);
  }

  /** Takes up a saved match where it was left. */
  static resume(player: Player, { match, save }: Resumed): Session {
    const { id, levels, usedUndo, usedTip, ranked, daily } = save;
    const session = new Session(player, match, { id, levels, usedUndo, usedTip, ranked, daily });
    session.saved = player.folder.read(saveFileOf(save));
    if (!player.isNamed && ![NO_NAME, player.name].includes(save.name)) {
      session.signature = save.name;
    }
    // A finished game is left as a save only when the history could not take it.
    if (isFinal(match.state.status)) session.afterMove();
    return session;
  }

  get name(): string {
    return this.signature ?? (this.player.name || NO_NAME);
  }

  /** Whether a score has entered the table, and nobody has said whose it is. */
  get wantsName(): boolean {
    // A lost level is no time to ask: the player is about to undo or to try again.
    if (this.match.state.status === 'level-lost') return false;
    return this.rank !== undefined && this.signature === undefined && !this.player.isNamed;
  }

  /** Whether the match can be resumed as it stands. */
  get isSaved(): boolean {
    return this.saved !== undefined && !isFinal(this.match.state.status);
  }

  /** A new match of the same game and size. */
  another(): Session {
    const options = { ...this.match.options, board: undefined, next: undefined };
    const session = Session.deal(this.player, this.match.game, options);
    if (this.match.game.view.opening) session.signature = this.signature;
    return session;
  }

  play(move: string): Turn | Refusal {
    const turn = this.match.play(move);
    if (!(turn instanceof Refusal)) this.afterMove();
    return turn;
  }

  undo(): boolean {
    if (!this.match.undo()) return false;
    this.marks.usedUndo = true;
    this.rank = undefined;
    this.save();
    return true;
  }

  redo(): Turn | undefined {
    const turn = this.match.redo();
    if (turn) this.afterMove();
    return turn;
  }

  /** Finds a tip, and marks the match as helped. */
  async tip(signal?: AbortSignal): Promise<Tip | undefined> {
    const isPlaying = this.match.state.status === 'playing';
    const tip = await findTip(this.match, signal);
    if (tip && isPlaying && !this.marks.usedTip) {
      this.marks.usedTip = true;
      if (this.saved !== undefined) this.save();
    }
    return tip;
  }

  /** Puts a name to this match and remembers it. Without one, the present name stands. */
  sign(name?: string): void {
    const before = this.name;
    this.signature = name || before;
    if (name) this.player.remember({ name });
    if (this.name === before) return;
    if (this.rank !== undefined) this.afterMove();
    else if (this.saved !== undefined) this.save();
  }

  /** The score goes into the history before the save goes, so a crash between them loses nothing. */
  private afterMove(): void {
    const { status } = this.match.state;
    this.rank = undefined;
    const isRecorded = status !== 'playing' && this.recordEnding();
    if (isRecorded && isFinal(status)) this.removeSave();
    else this.save();
  }

  private recordEnding(): boolean {
    const { player, marks } = this;
    const { game, state } = this.match;
    if (state.level !== undefined) {
      marks.levels = bestLevels(marks.levels, { [state.level]: state.levelScore ?? 0 });
    }
    this.forkIfTaken();
    if (!appendHistory(player.folder, this.stored())) return false;
    if (game.scoreSheet) updateLevelScores(player.folder, game.id, game.scoreSheet.file);
    for (const { entries } of tablesOf(entriesOf(readHistory(player.folder), game.id))) {
      const place = entries.findIndex(({ id, score }) => id === marks.id && score === state.score);
      if (place >= 0) this.rank = place + 1;
    }
    if (this.rank !== undefined && player.isNamed) player.remember({ name: player.name });
    return true;
  }

  private save(): void {
    const { folder } = this.player;
    this.forkIfTaken();
    const text = `${JSON.stringify({ ...this.stored(), redo: this.match.redoMoves.join(' ') })}\n`;
    if (!folder.write(this.file, text)) return;
    if (this.saved === undefined) retireOldSaves(folder, this.match.game.id);
    this.saved = text;
  }

  private removeSave(): void {
    this.player.folder.remove(this.file);
    this.saved = undefined;
  }

  /** If another terminal has resumed this match and moved, this one goes on as a copy. */
  private forkIfTaken(): void {
    const onDisk = this.player.folder.read(this.file);
    if (onDisk === undefined || onDisk === this.saved) return;
    this.marks.id = newId();
    this.saved = undefined;
  }

  private get file(): string {
    return saveFileOf({ game: this.match.game.id, id: this.marks.id });
  }

  private stored(): StoredGame {
    const { match, name, marks } = this;
    const { status, score } = match.state;
    const facts = { date: new Date().toISOString(), name, status, score };
    const { version, game, seed, options, moves } = recordOf(match);
    const { biggestPop } = match;
    return { version, game, seed, options, ...marks, ...facts, biggestPop, moves: moves.join(' ') };
  }
}

function newId(): string {
  return randomSeed(10);
}
