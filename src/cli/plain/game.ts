import { Refusal } from '../../engine/errors';
import { isFinal } from '../../engine/match/state';
import type { Seat } from '../../engine/match/versus';
import { type Notation, splitMoves } from '../../engine/text/notation';
import { rulesOf } from '../../engine/view/view';
import type { PlayContext } from '../../play/play-context';
import type { Action } from '../../play/player/keymap';
import { AT_THE_START, RESTARTED } from '../../play/results/results';
import { shareText } from '../../play/results/share';
import { withOwnCommands } from '../../play/results/shell-quoting';
import { newSessionLike, nextStep } from '../../play/session/new-game';
import type { Route } from '../../play/session/route';
import { today } from '../../play/session/seeds';
import type { Session } from '../../play/session/session';
import { helpWarning, leaveWarning } from '../../play/session/warnings';
import { isTerminal, print, waitForOutput } from '../output';
import { printBoards } from '../print';
import { describeRecords, describeScores } from '../scores';
import type { Announcer } from './announcer';
import { askName } from './ask-name';
import { describePosition, printReplay } from './describe';
import type { InputLine, Prompt } from './prompt';
import { PlainReview } from './review';
import { SoloAnnouncer } from './solo-announcer';
import { playTutorial } from './tutorial';
import { VersusAnnouncer } from './versus-announcer';

/** Any game, played line by line. */
export class PlainGame {
  private readonly announcer: Announcer;
  private readonly review: PlainReview;
  private hasOfferedName = false;
  /** The help that the last line asked for, and was warned of. */
  private warnedOf: Action | undefined;
  /** The word for leaving that the last line was, and was warned of. */
  private warnedOfLeaving: string | undefined;
  /** The moves that were typed on one line and have yet to be played, the next one last. */
  private typed: string[] = [];
  /** Ends a wait for the other seat. */
  private wake: (() => void) | undefined;

  private readonly commands: Partial<Record<Action, () => unknown>> = {
    board: () => print(this.context, ...this.announcer.position()),
    grid: () => printBoards(this.context, this.session.match),
    undo: () => this.undo(),
    redo: () => this.session.table.redo() ?? print(this.context, 'There is nothing to redo.'),
    restart: () => this.restart(),
    new: () => this.session.table.askRematch(this.session.seats),
    tip: () => this.tip(),
    scores: () => this.scores(),
    share: () => this.share(),
    watch: () => this.watch(),
    review: () => this.review.print(),
    help: () => print(this.context, ...this.announcer.help()),
  };

  constructor(
    private readonly session: Session,
    private readonly prompt: Prompt,
  ) {
    const { versus } = session.match.game;
    this.announcer = versus
      ? new VersusAnnouncer(session, prompt, versus)
      : new SoloAnnouncer(session, prompt);
    this.review = new PlainReview(session.context, session, prompt.keyOf('review'));
  }

  /** Plays until the player leaves or the input ends, and resolves to what they chose next. */
  async run(isNew: boolean): Promise<Route | undefined> {
    const { session, prompt, announcer } = this;
    const { table } = session;
    table.start({ byTurns: true });
    const stopWork = session.startBackgroundWork(() => print(this.context, ...announcer.news()));
    const stopWatching = table.watch((event) => {
      if (!prompt.isClosed) print(this.context, ...announcer.tell(event));
      this.wake?.();
    }, session.seating && this.context.supervisor);
    try {
      let pending = await this.introduce(isNew);
      while (true) {
        this.review.update();
        if (table.state.status === 'playing') table.stopwatch.start();
        const { line, action } = pending ?? (await this.nextInput());
        pending = undefined;
        const isLobby = line === 'lobby' && this.context.online !== undefined;
        const isLeaving = isLobby || action === 'quit' || action === 'menu';
        if (this.asksBeforeLeaving(isLeaving ? line : '')) continue;
        if (action === 'quit') return undefined;
        if (isLeaving) return { kind: isLobby ? 'lobby' : 'menu' };
        const next = await this.nextGame({ line, action });
        if (next) return next;
        const refusal = announcer.refusalOf(action ?? 'move') ?? this.warningBefore(action);
        if (refusal) this.refuse(refusal);
        else if (action === 'learn') break;
        else if (action !== 'rename') await (action ? this.commands[action]?.() : this.play(line));
        if (this.typed.length > 0) continue;
        pending = await (action === 'rename' && !refusal
          ? askName(this.context, session, prompt)
          : this.offerNameForScore());
        if (!pending) print(this.context, ...announcer.reminder());
      }
    } finally {
      prompt.hasFailed ||= table.status.kind === 'closed' && table.status.isFailure;
      stopWatching();
      stopWork();
      table.stopwatch.stop();
      session.leave();
      this.review.stop();
    }
    return playTutorial(session.context, prompt);
  }

  private get context(): PlayContext {
    return this.session.context;
  }

  /** The seat that is played at this keyboard and is to move, if there is one. */
  private get seat(): Seat | undefined {
    const { seats, table } = this.session;
    return seats.find((seat) => table.isToMove(seat));
  }

  /** How a move is typed here. */
  private get notation(): Notation<unknown> {
    const { versus, notation } = this.session.match.game;
    return versus?.notationFor(this.seat ?? 'a') ?? notation;
  }

  /** The next move or command. While another seat is to move, it waits for that. */
  private async nextInput(): Promise<InputLine> {
    const { session, prompt } = this;
    const { table } = session;
    while (table.status.kind !== 'closed' && !prompt.isClosed) {
      const isAsked = table.winner
        ? !table.wantsRematch.has(session.seats[0])
        : table.isOpen && this.seat !== undefined;
      const line = isAsked ? this.typed.pop() : undefined;
      if (line !== undefined) return { line };
      const change = new Promise<undefined>((resolve) => (this.wake = () => resolve(undefined)));
      const input = await (isAsked || session.isShared
        ? prompt.nextUnless(change, isAsked)
        : change);
      if (input) return input;
    }
    return { line: '', action: 'quit' };
  }

  private async introduce(isNew: boolean): Promise<InputLine | undefined> {
    const { session, prompt, announcer } = this;
    const { match, player } = session;
    const pages = (isNew && match.game.view.introPages) || [];
    const asksName = pages.includes('name') && !player.isNamed;
    const isKnown = player.name !== '';
    print(this.context, ...announcer.title());
    const pending = asksName && !isKnown ? await askName(this.context, session, prompt) : undefined;
    const playing = `Playing as ${session.name}.`;
    if (pages.includes('name')) {
      print(this.context, asksName && isKnown ? this.withHowToRename(playing) : playing);
    }
    if (pages.includes('rules')) print(this.context, ...rulesOf(match.game.view, match.options));
    print(this.context, ...announcer.start());
    this.hasOfferedName = asksName;
    return pending;
  }

  /** Once in a game, when a score has entered a table, says whose it is or else asks. */
  private async offerNameForScore(): Promise<InputLine | undefined> {
    const { session, prompt } = this;
    const hasPlace = session.rank !== undefined && !session.isSetback;
    if (this.hasOfferedName || session.player.isNamed || !hasPlace) return undefined;
    this.hasOfferedName = true;
    if (session.wantsName) return askName(this.context, session, prompt);
    print(this.context, this.withHowToRename(`The score is entered for ${session.name}.`));
    return undefined;
  }

  private withHowToRename(sentence: string): string {
    return `${sentence} Type ${this.prompt.keyOf('rename')} to change the name.`;
  }

  /** Where help asks first, the question. The answer is to ask for the same help again. */
  private warningBefore(action: Action | undefined): string | undefined {
    const { session, warnedOf } = this;
    const { moves, state } = session.match;
    const isHelp =
      (action === 'tip' && state.status === 'playing') ||
      (action === 'undo' && moves.length > 0) ||
      (action === 'restart' && session.movesSinceDeal > 0);
    const warning = isHelp ? helpWarning(session, action === 'tip' ? 'tip' : 'undo') : '';
    this.warnedOf = warning !== '' && action !== warnedOf ? action : undefined;
    return (
      this.warnedOf && `${warning} Type ${this.prompt.keyOf(this.warnedOf)} again to go ahead.`
    );
  }

  /** Warns a person whose word would end a duel for both, unless they have just been. True if it has. */
  private asksBeforeLeaving(word: string): boolean {
    const isAsked =
      word !== '' && word !== this.warnedOfLeaving && this.context.terminal.stdin.isTTY;
    const warning = isAsked ? leaveWarning(this.session) : '';
    this.warnedOfLeaving = warning ? word : undefined;
    if (warning) this.refuse(`${warning} Type ${word} again to leave.`);
    return warning !== '';
  }

  /** The other game that a line asks for, if it does. A rematch stays at this table. */
  private nextGame({ line, action }: InputLine): Route | Promise<Route> | undefined {
    const { session } = this;
    const isNew = action === 'new' && !session.match.game.versus;
    if (!isFinal(session.match.state.status)) {
      return isNew ? { kind: 'resume', session: newSessionLike(session) } : undefined;
    }
    const step = isNew || line === 'next' ? nextStep(session) : undefined;
    return isNew || step?.isOnward ? step?.open() : undefined;
  }

  /** Plays the first move of a line, and keeps the others for their turns. */
  private async play(line: string): Promise<void> {
    const { notation, seat = 'a' } = this;
    const { table, match } = this.session;
    const spaced = line.toLowerCase().split(/\s+/).join(' ');
    const moves = splitMoves(notation, spaced.replace(/ ?([,-]) ?/g, '$1'));
    if (moves.length > 1) this.typed = moves.slice(1).reverse();
    if (moves.length === 0) return;
    const move = match.game.versus && notation.parse(moves[0]);
    const turn =
      move instanceof Refusal
        ? move
        : table.play(seat, move ? match.game.notation.format(move) : moves[0]);
    if (turn instanceof Refusal) this.refuse(turn.reason);
    await waitForOutput(this.context);
  }

  private refuse(reason: string): void {
    this.typed = [];
    print(this.context, reason);
  }

  private undo(): void {
    if (this.session.undo()) print(this.context, 'Move undone.', ...this.announcer.status());
    else print(this.context, 'There is nothing to undo.');
  }

  private restart(): void {
    const { session, announcer } = this;
    if (session.restart()) {
      print(this.context, RESTARTED, ...describePosition(session.match), ...announcer.status());
    } else print(this.context, AT_THE_START);
  }

  private async tip(): Promise<void> {
    const { game } = this.session.match;
    const tip = await this.session.tip();
    const move =
      tip?.move && game.versus ? this.notation.format(game.notation.parse(tip.move)) : tip?.move;
    if (!tip) print(this.context, 'The game has ended, so there is no tip.');
    else print(this.context, move ? `Tip: ${move} (${tip.why}).` : `Tip: ${tip.why}.`);
  }

  private async scores(): Promise<void> {
    const { match, player } = this.session;
    const { history } = player;
    if (match.game.versus) {
      print(
        this.context,
        ...(await import('../duel/scores.js')).describeDuels(history.recordsOf(match.game)),
      );
    } else {
      print(
        this.context,
        ...describeScores(
          match.game,
          history.scoresOf(match.game.id, today()),
          isTerminal(this.context, 'stdout'),
        ),
        ...describeRecords(match.game, history),
      );
    }
  }

  private async share(): Promise<void> {
    const { session } = this;
    const hasResult = session.match.state.status !== 'playing';
    if (hasResult && session.par === undefined) await session.parMatch();
    const text = hasResult ? shareText(session, true) : 'There is no result to share yet.';
    print(this.context, withOwnCommands(text, this.context.commandName));
  }

  private async watch(): Promise<void> {
    const hasEnded = isFinal(this.session.match.state.status);
    const match = hasEnded ? await this.session.parMatch() : undefined;
    if (match) await printReplay(this.context, this.prompt, match);
    else print(this.context, hasEnded ? 'This deal has no par.' : 'Finish the game first.');
  }
}
