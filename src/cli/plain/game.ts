import { Refusal } from '../../engine/errors';
import { isFinal } from '../../engine/match/state';
import { PROCEED, type Turn } from '../../engine/match/turn';
import { formatBoard } from '../../engine/text/board-text';
import { splitMoves } from '../../engine/text/notation';
import { rulesOf } from '../../engine/view/view';
import { newSessionLike, nextStep } from '../../play/session/new-game';
import type { Opening } from '../../play/session/opening';
import type { Action } from '../../play/player/keymap';
import type { Session } from '../../play/session/session';
import { AT_THE_START, RESTARTED } from '../../play/results/results';
import { shareText } from '../../play/results/share';
import { today } from '../../play/session/seeds';
import { print, waitForOutput } from '../output';
import { describeScores } from '../scores';
import { Announcer } from './announcer';
import { askName } from './ask-name';
import type { Prompt, InputLine } from './prompt';
import { describePosition, describeStatus, printReplay } from './describe';
import { ResultReview } from './review';
import { playTutorial } from './tutorial';

/** The actions that are for a result. The help lists them apart from the others. */
const ON_A_RESULT: readonly Action[] = ['share', 'rename', 'watch', 'review'];

/** One game, played line by line. */
export class PlainGame {
  private readonly announcer: Announcer;
  private readonly review: ResultReview;
  private hasOfferedName = false;
  private readonly commands: Partial<Record<Action, () => unknown>> = {
    board: () =>
      print(...describePosition(this.session.match), ...describeStatus(this.session.match)),
    grid: () => print(formatBoard(this.session.match.state.board)),
    undo: () => this.undo(),
    redo: () =>
      this.printTurn(this.session.match.redo() ?? new Refusal('There is nothing to redo.')),
    restart: () => this.restart(),
    tip: () => this.tip(),
    scores: () => this.scores(),
    share: () => this.share(),
    watch: () => this.watch(),
    review: () => this.review.print(),
    help: () => this.help(),
  };

  constructor(
    private readonly session: Session,
    private readonly prompt: Prompt,
  ) {
    this.announcer = new Announcer(session);
    this.review = new ResultReview(session.match, prompt.keyOf('review'));
  }

  /** Plays until the player leaves or the input ends, and resolves to what they chose next. */
  async run(isNew: boolean): Promise<Opening | undefined> {
    const { session, prompt, announcer } = this;
    const stop = session.startBackgroundWork(() => print(...announcer.news()));
    try {
      let pending = await this.introduce(isNew);
      while (true) {
        this.review.update();
        if (session.match.state.status === 'playing') session.stopwatch.start();
        const { line, action } = pending ?? (await prompt.next());
        if (action === 'quit') return undefined;
        if (action === 'learn') break;
        if (action === 'menu') return { kind: 'menu' };
        if (action === 'new' || (line === 'next' && this.hasNextLevel())) return await this.next();
        if (action !== 'rename') await (action ? this.commands[action]?.() : this.play(line));
        pending = await (action === 'rename' ? askName(session, prompt) : this.offerNameForScore());
        if (session.match.state.status !== 'playing' && !pending) print(this.howToMove());
      }
    } finally {
      stop();
      session.stopwatch.stop();
      this.review.stop();
    }
    return playTutorial(session.player, prompt);
  }

  private async introduce(isNew: boolean): Promise<InputLine | undefined> {
    const { session, prompt, announcer } = this;
    const { match, player } = session;
    const pages = (isNew && match.game.view.opening) || [];
    const asksName = pages.includes('name') && !player.isNamed;
    const isKnown = player.name !== '';
    print(...announcer.title());
    const pending = asksName && !isKnown ? await askName(session, prompt) : undefined;
    const playing = `Playing as ${session.name}.`;
    if (pages.includes('name')) {
      print(asksName && isKnown ? this.withHowToRename(playing) : playing);
    }
    if (pages.includes('rules')) print(...rulesOf(match.game.view, match.options));
    print(...describePosition(match), ...describeStatus(match), ...announcer.remarks());
    print(`${this.howToMove()} ${prompt.keyOf('help')} gives help.`);
    this.hasOfferedName = asksName;
    return pending;
  }

  /** Once in a game, when a score has entered a table, says whose it is or else asks. */
  private async offerNameForScore(): Promise<InputLine | undefined> {
    const { session, prompt } = this;
    const hasPlace = session.rank !== undefined && !session.isSetback;
    if (this.hasOfferedName || session.player.isNamed || !hasPlace) return undefined;
    this.hasOfferedName = true;
    if (session.wantsName) return askName(session, prompt);
    print(this.withHowToRename(`The score is entered for ${session.name}.`));
    return undefined;
  }

  private withHowToRename(sentence: string): string {
    return `${sentence} Type ${this.prompt.keyOf('rename')} to change the name.`;
  }

  private hasNextLevel(): boolean {
    return isFinal(this.session.match.state.status) && nextStep(this.session).isOnward === true;
  }

  private next(): Opening | Promise<Opening> {
    const { session } = this;
    if (isFinal(session.match.state.status)) return nextStep(session).open();
    return { kind: 'resume', session: newSessionLike(session) };
  }

  private howToMove(): string {
    const { game, state } = this.session.match;
    const word = PROCEED[state.status];
    if (word) return `Type ${word} to go on.`;
    if (state.status === 'playing') return `Type a move: ${game.notation.help}.`;
    const [next, undo, quit] = (['new', 'undo', 'quit'] as const).map((action) =>
      this.prompt.keyOf(action),
    );
    return `Type ${next} for ${nextStep(this.session).words}, ${undo} to undo, or ${quit} to quit.`;
  }

  private help(): void {
    const { prompt, session } = this;
    const { game, options } = session.match;
    const always = session.player.keymap.actionsIn('plain').filter((a) => !ON_A_RESULT.includes(a));
    print(...rulesOf(game.view, options), this.howToMove(), prompt.describeKeys(always));
    print(`On a result: ${prompt.describeKeys(ON_A_RESULT)}`);
  }

  private async play(line: string): Promise<void> {
    const spaced = line.toLowerCase().split(/\s+/).join(' ');
    const { notation } = this.session.match.game;
    for (const move of splitMoves(notation, spaced.replace(/ ?([,-]) ?/g, '$1'))) {
      const turn = this.session.match.play(move);
      this.printTurn(turn);
      await waitForOutput();
      if (turn instanceof Refusal || this.prompt.isClosed) return;
    }
  }

  private printTurn(turn: Turn | Refusal): void {
    if (turn instanceof Refusal) return print(turn.reason);
    const { match } = this.session;
    const isNewBoard = Object.values<string>(PROCEED).includes(turn.move);
    print(turn.story(), ...(isNewBoard ? describePosition(match) : []), ...describeStatus(match));
    print(...this.announcer.remarks());
  }

  private undo(): void {
    const { match } = this.session;
    if (!match.undo()) return print('There is nothing to undo.');
    print('Move undone.', ...describeStatus(match), ...this.announcer.currentTry());
  }

  private restart(): void {
    const { match, movesSinceDeal } = this.session;
    if (!match.undo(movesSinceDeal)) return print(AT_THE_START);
    print(RESTARTED, ...describePosition(match), ...describeStatus(match));
    print(...this.announcer.currentTry());
  }

  private async tip(): Promise<void> {
    const tip = await this.session.tip();
    if (!tip) print('The game has ended, so there is no tip.');
    else print(tip.move ? `Tip: ${tip.move} (${tip.why}).` : `Tip: ${tip.why}.`);
  }

  private scores(): void {
    const { match, player } = this.session;
    print(...describeScores(match.game, player.history.scoresOf(match.game.id, today())));
  }

  private async share(): Promise<void> {
    const { session } = this;
    const hasResult = session.match.state.status !== 'playing';
    if (hasResult && session.par === undefined) await session.parMatch();
    print(hasResult ? shareText(session, true) : 'There is no result to share yet.');
  }

  private async watch(): Promise<void> {
    const hasEnded = isFinal(this.session.match.state.status);
    const match = hasEnded ? await this.session.parMatch() : undefined;
    if (match) await printReplay(match);
    else print(hasEnded ? 'This deal has no par.' : 'Finish the game first.');
  }
}
