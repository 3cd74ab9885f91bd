import { describePlayers } from '../../../duel/setup';
import { forBothSides } from '../../../duel/state';
import { YOU } from '../../../duel/words';
import type { Cell } from '../../../engine/board/board';
import { clamp } from '../../../engine/range';
import type { DuelSession } from '../../../play/duel/session';
import type { Keymap } from '../../../play/player/keymap';
import type { Canvas } from '../../paint/canvas';
import type { Point, Size } from '../../paint/geometry';
import type { Host, Screen } from '../../screen';
import type { MouseInput } from '../../terminal/mouse';
import type { Button } from '../../widgets/buttons';
import { MenuScreen } from '../menu/menu';
import { DuelKeys } from './keys';
import { soonest } from './pausable-clock';
import { drawSigns, messageOf } from './messages';
import { DuelHelpScreen } from './pages/help';
import { LobbyScreen } from './pages/lobby';
import { DuelResult } from './result';
import { Round } from './round';
import type { SkyPlayer } from './sky-player';
import { smallestWindow } from './view/layout';
import { drawPanel } from './view/panel';
import { drawOutcome } from './view/signs';
import { keymapFor } from './words';

/** A duel being played, round after round: against a rival, at one keyboard, or over the network. */
export class DuelScreen implements Screen {
  readonly scope = 'duel';
  readonly isGame = true;
  private round: Round;
  private result: DuelResult | undefined;
  /** Whether the player cannot see it, so that the other side must not go on without them. */
  private isAway = false;

  constructor(
    private readonly host: Host,
    session: DuelSession,
  ) {
    this.round = new Round(host, session);
    const { link } = session;
    link?.onChange(() => {
      if (link.session && link.session !== this.round.session) this.begin(link.session);
      if (this.isAway) this.round.setPaused(true);
      this.round.syncClocks();
      host.redraw();
    });
  }

  get keymap(): Keymap {
    return keymapFor(this.host.player.keymap, this.round.session);
  }

  get smallest(): Size {
    return smallestWindow(this.round.session.state.options);
  }

  tick(): number | undefined {
    const { host, round } = this;
    const { session } = round;
    this.isAway = false;
    const wait = round.tick();
    if (!round.isOver) this.result = undefined;
    else this.result ??= new DuelResult(host, session, (next) => this.begin(next));
    const isReconnecting = session.link?.status.kind === 'reconnecting';
    return soonest(wait, this.result?.tick(), isReconnecting ? 500 : undefined);
  }

  draw(canvas: Canvas): void {
    const { round, result } = this;
    const { duelView, session, players } = round;
    const { state, tally, match, link, localSides } = session;
    // A guest plays on the right, so over the network each player is shown which sky is theirs.
    const names = forBothSides((side) =>
      link && side === localSides[0] ? YOU : session.names[side],
    );
    const aiming = forBothSides((side) => players[side].aiming);
    const { winner } = match.state;
    // The tally does not give away the end before it is seen.
    const shown = winner && !result ? { ...tally, [winner]: tally[winner] - 1 } : tally;
    duelView.draw(canvas, state, aiming, (rect) =>
      drawPanel(canvas, rect, duelView, {
        state,
        names,
        aiming,
        tally: shown,
        message: round.isOpen ? messageOf(round) : [],
        buttons: this.buttons(),
        result: result?.card(),
      }),
    );
    if (result && winner) drawOutcome(canvas, duelView, winner, result.confettiMs);
    else drawSigns(canvas, round);
  }

  buttons(): Button[] {
    const { host, round, result, controls } = this;
    const { link, allowsHelp, localSides } = round.session;
    const isEnded =
      result !== undefined || (link !== undefined && link.status.kind !== 'connected');
    const hidden = { isHidden: true };
    const pause = (): void => round.togglePause();
    const menu = (): void => this.openMenu();
    const leave = (): void => this.leave();
    // Leaving a duel over the network ends it for both, which is too much for one stray key.
    const back = isEnded ? leave : round.canPause ? pause : link ? menu : leave;
    // The key that quits is next to the left player's keys.
    const isQuitRisky = round.isOpen && round.canPause && localSides.length > 1;
    return [
      ...(result?.buttons() ?? []),
      ...(isEnded ? [] : controls.playButtons()),
      ...controls.hiddenKeys(),
      ...(allowsHelp ? controls.helpButtons(isEnded) : []),
      host.button('back', 'duels', back, { isHidden: !isEnded }),
      host.button('menu', 'menu', menu, { isHidden: isEnded || allowsHelp }),
      host.button('help', 'help', () => host.open(new DuelHelpScreen(host)), { isHidden: isEnded }),
      host.button('options', 'options', () => host.show({ kind: 'options' }), hidden),
      ...(isQuitRisky ? [host.button('quit', 'quit', pause, hidden)] : host.exitButtons()),
    ];
  }

  step(by: Cell): void {
    this.controls.step(by);
  }

  number(index: number): void {
    this.controls.number(index);
  }

  /** In a live duel there is no time to go down to the bottom row, so any click releases. */
  handleMouseClick(point: Point): void {
    const player = this.playerAt(point);
    const isEager = this.round.session.isLive || this.host.player.clickReleases;
    this.result?.delay.extend();
    if (player && this.round.isPaused) this.round.togglePause();
    else player?.person?.click(within(player, point), isEager);
  }

  handleMouse(input: MouseInput): void {
    const player = this.playerAt(input);
    if (input.kind === 'hover' || input.kind === 'drag') {
      player?.person?.handleMouse({ kind: 'hover', ...within(player, input) });
    }
  }

  onHidden(): void {
    this.isAway = true;
    this.round.setPaused(true);
  }

  onClosed(): void {
    this.round.close();
    this.round.session.link?.close();
  }

  private get controls(): DuelKeys {
    return new DuelKeys(this.host, this.round, () => this.result?.delay.extend());
  }

  private openMenu(): void {
    const { names, state, link } = this.round.session;
    const isUnderWay = !state.winner && link?.status.kind !== 'closed';
    const detail = isUnderWay ? `Duel, ${describePlayers(names.a, names.b)}` : undefined;
    this.host.open(new MenuScreen(this.host, undefined, detail));
  }

  /** Ends this duel, and any connection with it, and goes to the choice of another. */
  private leave(): void {
    const { host } = this;
    host.back();
    host.open(new MenuScreen(host));
    host.open(new LobbyScreen(host));
  }

  private begin(session: DuelSession): void {
    this.round.close();
    this.round = new Round(this.host, session);
    this.result = undefined;
  }

  private playerAt(point: Point): SkyPlayer | undefined {
    const { duelView, players, session } = this.round;
    const side = duelView.sideAt(point);
    return side && !session.state.winner ? players[side] : undefined;
  }
}

/** The nearest point of a player's sky, so that a hasty click beside or below it still counts. */
function within({ board }: SkyPlayer, point: Point): Point {
  const { x, y, width, height } = board.viewport.rect;
  return { x: clamp(point.x, x, x + width - 1), y: clamp(point.y, y, y + height - 1) };
}
