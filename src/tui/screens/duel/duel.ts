import type { Cell } from '../../../engine/board/board';
import { describePlayers, forBothSeats, otherSeat, YOU } from '../../../engine/match/versus';
import { clamp } from '../../../engine/range';
import { soonest } from '../../../play/clock';
import type { Keymap } from '../../../play/player/keymap';
import type { Session } from '../../../play/session/session';
import { leaveWarning } from '../../../play/session/warnings';
import { describeGoal } from '../../../play/table/result-words';
import { CONFETTI_MS } from '../../motion/particles';
import type { Canvas } from '../../paint/canvas';
import type { Point, Size } from '../../paint/geometry';
import type { App, Screen } from '../../screen';
import type { MouseInput } from '../../terminal/mouse';
import { AnswerDelay } from '../../widgets/answer-delay';
import type { Button } from '../../widgets/buttons';
import { MenuScreen } from '../menu/menu';
import { showBanner } from '../online/banner';
import { ResultDialog } from '../play/result-dialog';
import { DuelKeys } from './keys';
import { drawSigns, messageOf } from './messages';
import { DuelHelpScreen } from './pages/help';
import { LadderScreen } from './pages/ladder';
import { LeaveScreen } from './pages/leave';
import { Round } from './round';
import type { SkyPlayer } from './sky-player';
import { drawOutcome } from './view/signs';
import { keymapFor } from './words';

/** How often the seconds that are left are read. */
const COUNTDOWN_MS = 500;
/** How long a duel by turns shows who plays, if it has broken into another game. */
const ARRIVAL_MS = 3000;

/** A duel being played, round after round: against a rival, at one keyboard, or over the network. */
export class DuelScreen implements Screen {
  readonly scope = 'duel';
  readonly isGame = true;
  private round: Round;
  private result: ResultDialog | undefined;
  private resultShownAt = 0;
  private readonly stopWatching: () => void;
  private readonly stopBackgroundWork: () => void;
  /** Whether the player cannot see it, so that the other side must not go on without them. */
  private isAway = false;
  private isClosed = false;

  constructor(
    private readonly app: App,
    private readonly session: Session,
  ) {
    const { table } = session;
    // A live duel asks who is ready instead.
    const breaksIn = session.seating && !table.isLive && app.screens.at(-1)?.isGame;
    this.round = new Round(app, session, breaksIn ? new AnswerDelay(app, ARRIVAL_MS) : undefined);
    let isWaitedFor = false;
    this.stopWatching = table.watch(({ kind }) => {
      // A player who has been ready for long may be looking elsewhere.
      if (isWaitedFor && !table.awaitsReady) app.ring();
      isWaitedFor = table.awaitsReady && !table.unready.has(session.seats[0]);
      if (kind === 'round') this.beginRound();
      if (this.isAway) table.setPaused(true);
      if (this.isAway && table.result && table.deadline) this.callBack();
      app.redraw();
    }, session.seating && app.context.supervisor);
    this.stopBackgroundWork = session.startBackgroundWork(() => app.redraw());
    table.start();
  }

  get keymap(): Keymap {
    return keymapFor(this.app.player.keymap, this.round.session);
  }

  get smallest(): Size {
    return this.round.duelView.smallest;
  }

  tick(now: number): number | undefined {
    const { app, round, session } = this;
    this.isAway = false;
    if (app.banner?.run === this.comeBack) app.banner = undefined;
    const wait = round.tick();
    if (!round.isOver) this.dropResult();
    else if (!this.result) {
      [this.result, this.resultShownAt] = [new ResultDialog(app, session), now];
    }

    const confetti = this.confettiMs === undefined ? undefined : 0;
    return soonest(
      wait,
      this.result?.tick(),
      confetti,
      session.table.secondsLeft === undefined ? undefined : COUNTDOWN_MS,
    );
  }

  draw(canvas: Canvas): void {
    const { round, result, session } = this;
    const { duelView, table, players } = round;
    const { winner } = table;
    duelView.draw(canvas, {
      state: table.state,
      // A guest plays on the right, so over the network each player is shown which sky is theirs.
      names: forBothSeats((side) =>
        session.isShared && side === session.soleSeat ? YOU : table.names[side],
      ),
      aiming: forBothSeats((side) => players[side].aiming),
      // The count of rounds does not give away the end before it is seen.
      roundWins: result ? table.roundWins : table.earlier,
      isHidden: table.hidesBoards,
      message: round.isPlayable
        ? messageOf(round)
        : [
            { text: describeGoal(table), tone: 'dim' },
            { text: session.seating?.ratingLine() ?? '', tone: 'dim' },
          ],
      buttons: this.buttons(),
      result: result?.card([]),
    });
    if (!result) drawSigns(canvas, round);
    else if (table.hasRoundsToGo) {
      drawOutcome(canvas, duelView.skies, winner, { isRoundOnly: true });
    } else drawOutcome(canvas, duelView.skies, winner, { confettiMs: this.confettiMs });
  }

  buttons(): Button[] {
    const { app, round, result, keys } = this;
    const { table, allowsHelp, seats, seating } = this.session;
    const isEnded = result !== undefined || table.status.kind !== 'seated';
    const hidden = { isHidden: true };
    const pause = (): void => round.togglePause();
    const leave = (): void => this.onQuit(() => this.leave());
    // Any game that is chosen in the menu would end a shared duel.
    const menu = this.endsForBoth ? leave : (): void => this.openMenu();
    const back =
      !isEnded && table.canPause && (table.isPaused || table.hasPausesLeft) ? pause : leave;
    // The key that quits is next to the left player's keys.
    const isQuitRisky = table.isOpen && table.canPause && seats.length > 1;
    return [
      ...(result?.buttons() ?? []),
      ...(isEnded ? [] : keys.playButtons()),
      ...keys.hiddenKeys(),
      ...(allowsHelp ? keys.helpButtons(isEnded) : []),
      app.button('back', seating ? 'lobby' : 'duels', back, { isHidden: !isEnded }),
      app.button('menu', 'menu', menu, { isHidden: isEnded || allowsHelp }),
      app.button('help', 'help', () => app.open(new DuelHelpScreen(app)), { isHidden: isEnded }),
      app.button('options', 'options', () => app.show({ kind: 'options' }), hidden),
      ...(isQuitRisky ? [app.button('quit', 'quit', pause, hidden)] : app.exitButtons()),
    ];
  }

  step(by: Cell): void {
    this.keys.step(by);
  }

  number(index: number): void {
    this.keys.number(index);
  }

  /** In a live duel there is no time to go down to the bottom row, so any click releases. */
  handleMouseClick(point: Point): void {
    const player = this.playerAt(point);
    const isEager = this.session.table.isLive || this.app.player.clickReleases;
    this.result?.delay.extend();
    if (player && this.session.table.awaitsReady) this.round.sayReady();
    else if (player && this.session.table.isPaused) this.round.togglePause();
    else if (!this.round.holdsBack()) player?.person?.click(within(player, point), isEager);
  }

  handleMouse(input: MouseInput): void {
    const player = this.playerAt(input);
    if (input.kind === 'hover' || input.kind === 'drag') {
      player?.person?.handleMouse({ kind: 'hover', ...within(player, input) });
    }
  }

  onHidden(): void {
    this.result?.review?.pause();
    this.isAway = true;
    if (!this.session.seating?.isReplaced()) this.session.table.setPaused(true);
  }

  onQuit(quit: () => void): void {
    if (this.endsForBoth) this.app.open(new LeaveScreen(this.app, this.session, quit));
    else quit();
  }

  onClosed(): void {
    this.isClosed = true;
    this.stopWatching();
    this.stopBackgroundWork();
    this.round.close();
    this.session.leave();
  }

  /** Whether leaving would end a match that someone at another keyboard is still playing. */
  private get endsForBoth(): boolean {
    return leaveWarning(this.session) !== '';
  }

  /** For how long confetti has been falling, if it is. It falls only for a person at this keyboard. */
  private get confettiMs(): number | undefined {
    const { app, session, result } = this;
    const isWon = result && session.seats.some((side) => side === session.table.winner);
    const ms = app.now - this.resultShownAt;
    return isWon && app.speed !== 'instant' && ms < CONFETTI_MS ? ms : undefined;
  }

  private get keys(): DuelKeys {
    return new DuelKeys(this.app, this.round, () => this.result?.delay.extend());
  }

  private openMenu(): void {
    const { names, winner, status } = this.session.table;
    const isUnderWay = !winner && status.kind !== 'closed';
    const detail = isUnderWay ? `Duel, ${describePlayers(names)}` : undefined;
    this.app.open(new MenuScreen(this.app, undefined, detail));
  }

  /** Ends this duel, and any connection with it, and goes to the choice of another. */
  private leave(): void {
    const { app } = this;
    const { wish: waited } = app.context.online ?? {};
    const wish = waited?.challenges ? undefined : waited;
    while (!this.isClosed) app.back();
    app.open(new MenuScreen(app));
    // Whoever has played a rival while they wait goes on waiting.
    if (this.session.seating ?? wish) app.show({ kind: 'lobby', wish });
    else app.open(new LadderScreen(app));
  }

  /** Tells a player who is in a review or a replay that the next round will not wait for ever. */
  private callBack(): void {
    const { app, session } = this;
    const { table, seats } = session;
    if (table.wantsRematch.has(seats[0])) return;
    const other = table.names[otherSeat(seats[0])];
    const text = `${other} is ready. Go back to the duel within ${table.secondsLeft ?? 0} s.`;
    app.ring();
    showBanner(app, text, this.comeBack);
  }

  private readonly comeBack = (): void => {
    while (!this.isClosed && this.app.screens.at(-1) !== this) this.app.back();
  };

  private beginRound(): void {
    this.round.close();
    this.round = new Round(this.app, this.session);
    this.dropResult();
  }

  private dropResult(): void {
    this.result?.review?.pause();
    this.result = undefined;
  }

  private playerAt(point: Point): SkyPlayer | undefined {
    const { duelView, players, table } = this.round;
    const side = duelView.sideAt(point);
    return side && !table.state.winner && !table.result ? players[side] : undefined;
  }
}

/** The nearest point of a player's sky, so that a hasty click beside or below it still counts. */
function within({ board }: SkyPlayer, point: Point): Point {
  const { x, y, width, height } = board.viewport.rect;
  return { x: clamp(point.x, x, x + width - 1), y: clamp(point.y, y, y + height - 1) };
}
