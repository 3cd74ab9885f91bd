import type { Cell } from '../../../engine/board/board';
import type { GameState } from '../../../engine/match/state';
import { newSessionLike } from '../../../play/session/new-game';
import type { Action } from '../../../play/player/keymap';
import type { Session } from '../../../play/session/session';
import type { Canvas } from '../../paint/canvas';
import { type Host, type Screen, wheelOf } from '../../screen';
import { Stage } from '../../panel/stage';
import type { KeyInput, PasteInput } from '../../terminal/input';
import type { MouseInput } from '../../terminal/mouse';
import { type Button, keyLabel } from '../../widgets/buttons';
import { MoveController } from './move-controller';
import { NOT_SAVED, progressFields, starsStillOpen, subtitleOf } from './progress';
import { ResultDialog } from './result-dialog';

/** Any of the games, being played. */
export class PlayScreen implements Screen {
  readonly scope = 'play';
  private readonly stage: Stage;
  private readonly hand: MoveController;
  private result: ResultDialog | undefined;
  /** What the game has to say about the position, which is asked once for each. */
  private said: { state: GameState; lesson?: string; deadEnd?: string } | undefined;
  private stopAttending: (() => void) | undefined;

  constructor(
    private readonly host: Host,
    readonly session: Session,
    greeting: string,
  ) {
    this.stage = new Stage(session.match);
    this.hand = new MoveController(host, session, this.stage);
    if (greeting) this.hand.message = { text: greeting, tone: 'dim' };
  }

  tick(now: number): number | undefined {
    const { motion } = this.stage;
    const { state } = this.session.match;
    const isSettled = !motion.momentAt(now);
    if (this.said?.state !== state) {
      this.result = undefined;
      // A lesson about a move waits until the move has been seen.
      if (isSettled) {
        this.said = {
          state,
          lesson: this.session.lesson()?.text,
          deadEnd: this.session.match.game.view.deadEnd?.(state),
        };
      }
    }
    if (isSettled && state.status !== 'playing') {
      this.result ??= new ResultDialog(this.host, this.session, (word) => this.hand.proceed(word));
    }
    const wait = this.result?.tick(now);
    return motion.isMovingAt(now) ? 0 : wait;
  }

  draw(canvas: Canvas, now: number): void {
    const { session, hand, ending, said } = this;
    const { match, meta } = session;
    const all = this.buttons();
    const shown = (...actions: Action[]): Button[] =>
      actions.flatMap((action) => all.find((button) => button.action === action) ?? []);
    const isPlaying = match.state.status === 'playing';
    const deadEnd = said?.state === match.state ? said.deadEnd : undefined;
    const ways = shown('undo', 'scores', 'menu', 'quit');
    this.stage.draw(canvas, now, {
      subtitle: meta.daily
        ? `Daily ${meta.daily}${session.isPractice ? ' · practice' : ''}`
        : subtitleOf(match),
      best: session.best,
      fields: [
        ...progressFields(session),
        ...(match.game.view.opening?.includes('name')
          ? [{ label: 'Player', value: session.name }]
          : []),
      ],
      prospect: session.hasUnsavedChanges ? NOT_SAVED : starsStillOpen(session),
      lesson:
        isPlaying && !deadEnd
          ? (said?.lesson ?? hand.coach.text(hand.aim.picked !== undefined))
          : undefined,
      aim: hand.aim,
      message:
        hand.message ??
        hand.tipRequest.note ??
        (deadEnd ? { text: deadEnd, tone: 'bad' } : undefined),
      story: hand.story,
      buttons: [
        this.arrows(),
        ...shown('act', 'undo', deadEnd ? 'new' : 'redo', 'tip', 'menu', 'help', 'quit'),
      ],
      card: ending?.card(ways),
    });
  }

  buttons(): Button[] {
    const { host, session, hand, ending } = this;
    const { match } = session;
    if (ending?.isAskingName) return [...ending.buttons(), host.interrupt()];
    const { verbs } = match.game.view.picking;
    const verb = (hand.aim.picked && verbs.picked) ?? verbs.act;
    const open = (kind: 'scores' | 'setup' | 'options' | 'rules') => () =>
      host.show({ kind, session });
    return [
      ...(ending?.buttons() ?? [
        host.button('act', verb, () => hand.do({ kind: 'act' }), {
          isMain: hand.aim.picked !== undefined,
        }),
      ]),
      host.button('undo', 'undo', () => hand.undo(), { isAvailable: match.moves.length > 0 }),
      host.button('redo', 'redo', () => hand.redo(), { isAvailable: match.canRedo }),
      host.button('tip', 'tip', () => hand.askTip()),
      host.button('new', 'new', () =>
        host.show({ kind: 'resume', session: newSessionLike(session) }),
      ),
      host.button('scores', 'scores', open('scores')),
      host.button('setup', 'set up', open('setup')),
      host.button('options', 'options', open('options')),
      host.button('menu', 'menu', () => host.show({ kind: 'menu', playing: session })),
      host.button('help', 'help', open('rules')),
      host.button('back', 'let go', () => hand.cancel()),
      ...host.exits(),
    ];
  }

  type(input: KeyInput | PasteInput): boolean {
    return this.ending?.type(input) ?? false;
  }

  step(by: Cell): void {
    const { game, state } = this.session.match;
    // Where no cursor can go, the arrows scroll.
    const canAim =
      state.status === 'playing' && (by.row === 0 || game.view.picking.verbs.step !== 'aim');
    if (canAim) this.hand.do({ kind: 'step', by });
    else this.stage.scrollBy(by);
  }

  number(index: number): void {
    this.hand.do({ kind: 'number', index });
  }

  handleMouseClick(input: MouseInput): void {
    const { hand, stage } = this;
    const { kind } = input;
    const cell = stage.viewport.cellAt(input);
    if (kind === 'cancel') hand.cancel();
    else if (kind === 'release') hand.do({ kind, cell });
    else if (kind === 'wheel-up' || kind === 'wheel-down') {
      stage.scrollBy({ row: 3 * wheelOf(input), col: 0 });
    } else if (cell && kind === 'press') {
      hand.do({ kind, cell, isEager: this.host.player.clickReleases });
    } else if (cell) hand.do({ kind, cell });
  }

  onShown(): void {
    this.stopAttending = this.session.startBackgroundWork(() => this.host.redraw());
  }

  onHidden(): void {
    this.stage.motion.stop();
    this.hand.tipRequest.clear();
  }

  onClosed(): void {
    this.stopAttending?.();
  }

  /** The result of the position on the board; an undo in the same read has already ended it. */
  private get ending(): ResultDialog | undefined {
    return this.said?.state === this.session.match.state ? this.result : undefined;
  }

  /** Only a reminder: the arrows are no button. */
  private arrows(): Button {
    const { step } = this.session.match.game.view.picking.verbs;
    const caps = (['left', 'right'] as const).map((action) =>
      keyLabel(this.host.player.keymap.keysOf(action)[0]),
    );
    return {
      action: 'right',
      keyLabel: caps.join(''),
      label: step,
      run: () => this.step({ row: 0, col: 1 }),
    };
  }
}
