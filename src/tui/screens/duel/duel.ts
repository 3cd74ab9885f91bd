import { forBothSides } from '../../../duel/state';
import type { Cell } from '../../../engine/board/board';
import type { Tip } from '../../../engine/match/game';
import type { Gesture } from '../../../engine/picking/picking';
import { clamp } from '../../../engine/range';
import type { DuelSession } from '../../../play/duel/session';
import type { Canvas } from '../../paint/canvas';
import type { Point, Size } from '../../paint/geometry';
import type { Host, Screen } from '../../screen';
import type { MouseInput } from '../../terminal/mouse';
import type { Button } from '../../widgets/buttons';
import { MenuScreen } from '../menu/menu';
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
import { keysOfSeat } from './words';

const [LEFT, RIGHT] = [-1, 1].map((col): Gesture => ({ kind: 'step', by: { row: 0, col } }));
const RELEASE: Gesture = { kind: 'act' };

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
    const { state, names, tally, match } = session;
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
        message: round.isOpen ? messageOf(round) : { text: '' },
        buttons: this.buttons(),
        result: result?.card(),
      }),
    );
    if (result && winner) drawOutcome(canvas, duelView, winner, result.confettiMs);
    else drawSigns(canvas, round);
  }

  buttons(): Button[] {
    const { host, round, result } = this;
    const { session } = round;
    const isEnded = result !== undefined || session.link?.status.kind === 'closed';
    const hidden = { isHidden: true };
    return [
      ...(result?.buttons() ?? []),
      ...(isEnded ? [] : this.playButtons()),
      ...this.releaseKeys(),
      ...(session.allowsHelp ? this.helpButtons() : []),
      host.button(
        'back',
        'duels',
        () => (isEnded || !round.canPause ? this.leave() : this.togglePause()),
        {
          isHidden: !isEnded,
        },
      ),
      host.button('menu', 'menu', () => host.show({ kind: 'menu' }), {
        isHidden: isEnded || (session.allowsHelp && !round.isPaused),
      }),
      host.button('help', 'help', () => host.open(new DuelHelpScreen(host)), { isHidden: isEnded }),
      host.button('options', 'options', () => host.show({ kind: 'options' }), hidden),
      // The key that quits is next to the left player's keys.
      ...(round.isOpen && round.canPause && session.localSides.length > 1
        ? [host.button('quit', 'quit', () => this.togglePause(), hidden)]
        : host.exitButtons()),
    ];
  }

  /** The arrow up releases too. */
  step({ row, col }: Cell): void {
    if (col !== 0) this.steer('right', { kind: 'step', by: { row, col } });
    else if (row === -1) this.steer('right', RELEASE);
  }

  /** Where two play at once, a digit could be either's. */
  number(index: number): void {
    const { isLive, localSides, state } = this.round.session;
    if (isLive && localSides.length > 1) return;
    this.steer(state.toMove === 'a' ? 'left' : 'right', { kind: 'number', index });
  }

  /** In a live duel there is no time to go down to the bottom row, so any click releases. */
  handleMouseClick(point: Point): void {
    const player = this.playerAt(point);
    const isEager = this.round.session.isLive || this.host.player.clickReleases;
    this.result?.delay.extend();
    if (player && this.round.isPaused) this.togglePause();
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

  private playButtons(): Button[] {
    const { host, round } = this;
    const { isLive, localSides, state } = round.session;
    const toggle = (): void => this.togglePause();
    if (round.isPaused) {
      return [
        host.button('pause', 'go on', toggle, { isMain: true }),
        host.button('act', 'go on', toggle, { isHidden: true }),
      ];
    }
    if (isLive) return [host.button('pause', 'pause', toggle)];
    const hand = localSides.length > 1 && state.toMove === 'a' ? 'left' : 'right';
    const { aim, release } = keysOfSeat(host.player.keymap, hand === 'left');
    const action = hand === 'left' ? 'leftPlayerRelease' : 'act';
    return [
      { action: 'right', keyLabel: aim, label: 'aim', run: () => this.steer(hand, RIGHT) },
      { action, keyLabel: release, label: 'release', run: () => this.steer(hand, RELEASE) },
    ];
  }

  private releaseKeys(): Button[] {
    const keys = [
      ['act', 'right', RELEASE],
      ['leftPlayerRelease', 'left', RELEASE],
      ['leftPlayerLeft', 'left', LEFT],
      ['leftPlayerRight', 'left', RIGHT],
    ] as const;
    return keys.map(([action, hand, gesture]) =>
      this.host.button(action, '', () => this.steer(hand, gesture), { isHidden: true }),
    );
  }

  private helpButtons(): Button[] {
    const { host, round, result } = this;
    const { session, players } = round;
    const { person } = players.a;
    const undo = (): void => {
      if (!session.undo()) person?.refuse('There is nothing to undo.');
    };
    const find = async (signal: AbortSignal): Promise<Tip<number> | undefined> => {
      const tip = await session.tip(signal);
      return tip && { ...tip, move: tip.move.col };
    };
    const askTip = (): void => {
      if (players.a.isToMove) void person?.askTip(find).then(() => host.redraw());
    };
    return [
      host.button('undo', 'undo', undo, {
        isAvailable: session.match.moves.length > 0,
        isHidden: result !== undefined && session.match.state.winner === 'a',
      }),
      host.button('tip', 'tip', askTip, { isHidden: result !== undefined }),
    ];
  }

  private togglePause(): void {
    this.round.setPaused(!this.round.isPaused);
  }

  /** Each of two people has one side of the keyboard. A person who plays alone has both. */
  private steer(hand: 'left' | 'right', gesture: Gesture): void {
    const { session, players } = this.round;
    const side = session.localSides.at(hand === 'left' ? 0 : -1) ?? 'a';
    this.result?.delay.extend();
    if (!session.state.winner) players[side].person?.handleGesture(gesture);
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
