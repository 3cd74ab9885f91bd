import type { Cell } from '../../../engine/board/board';
import { Refusal } from '../../../engine/errors';
import { clamp } from '../../../engine/range';
import { voyage } from '../../../games/voyage';
import { refuseShopMove } from '../../../games/voyage/shop';
import type { ShopMove, VoyageMove, VoyageState } from '../../../games/voyage/state';
import { soonest } from '../../../play/clock';
import type { Help } from '../../../play/online/standings';
import type { Action } from '../../../play/player/keymap';
import type { ReviewRoute } from '../../../play/session/route';
import type { Session } from '../../../play/session/session';
import { Controls, type MoveOutcome } from '../../controls/controls';
import { type TipFinder, tipFinder } from '../../controls/tip-request';
import type { Canvas } from '../../paint/canvas';
import type { Point } from '../../paint/geometry';
import { type App, redrawAfter, type Screen, wheelOf } from '../../screen';
import type { KeyInput, PasteInput } from '../../terminal/input';
import type { MouseInput } from '../../terminal/mouse';
import { AnswerDelay } from '../../widgets/answer-delay';
import { arrowsButton, type Button, keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { helpQuestion } from '../play/help-question';
import { NOT_SAVED } from '../play/progress';
import { ResultDialog } from '../play/result-dialog';
import { VoyageHelpScreen } from './help';
import { drawLastCard } from './last-card';
import { nextLesson } from './lessons';
import { drawShop, type ShopChoice } from './shop-view';
import { SMALLEST_WINDOW } from './sky-layout';
import { releaseAimedAt } from './sky-view';
import { drawKeyLine, VoyageStage, type VoyageTable } from './stage';

/** A shop takes no answer until it has been shown for this long, so that a key meant for the sky buys nothing. */
const SHOP_SHOWN_MS = 300;

/** A voyage being played, from its first sky to its last card. `origin` is the review that it was begun from. */
export class VoyageScreen implements Screen {
  readonly scope = 'voyage';
  readonly isGame = true;
  readonly smallest = SMALLEST_WINDOW;
  private readonly table: VoyageTable;
  private readonly stage: VoyageStage;
  private readonly controls: Controls<VoyageState, VoyageMove>;
  private readonly stopWatching: () => void;
  private stopBackgroundWork: (() => void) | undefined;
  private result: ResultDialog | undefined;
  private shopDelay: AnswerDelay | undefined;
  private chosen: ShopChoice = { kind: 'buy', index: 0 };
  /** The slot of the charm that is being explained by keys. */
  private explained: number | undefined;
  /** The kind of help that has been asked for once, and is given if it is asked for again. */
  private warned: Action | undefined;
  private lesson: { state: VoyageState; text?: string } | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly origin?: ReviewRoute,
  ) {
    const table = (this.table = session.table as VoyageTable);
    this.stage = new VoyageStage(table, app);
    this.controls = new Controls({
      get state() {
        return table.state;
      },
      get canMove() {
        return table.state.status === 'playing' && table.state.phase === 'sky';
      },
      picker: voyage.view.picking,
      board: this.stage.sky.board,
      play: (move) => this.play(move),
    });
    this.stopWatching = table.watch(({ kind }) => kind !== 'change' && this.afterChange());
  }

  tick(): number | undefined {
    const { app, session, stage, table } = this;
    const { scene } = stage;
    if (scene === 'end') this.result ??= new ResultDialog(app, session);
    else table.stopwatch.start();
    this.shopDelay =
      scene === 'shop' ? (this.shopDelay ?? new AnswerDelay(app, SHOP_SHOWN_MS)) : undefined;
    if (stage.isAtRest() && scene !== 'end' && this.lesson?.state !== table.state) {
      this.lesson = { state: table.state, text: nextLesson(app.player, table.state) };
    }
    return soonest(stage.tick(), this.result?.tick());
  }

  draw(canvas: Canvas): void {
    const { stage, result, explained, note } = this;
    const { state } = this.table;
    const buttons = this.buttons();
    if (result) {
      const shared = result.isAskingName ? ['quit'] : ['undo', 'back', 'menu', 'quit'];
      const card = result.card(buttons.filter(({ action }) => shared.includes(action)));
      return drawLastCard(
        canvas,
        state,
        { ...card, notes: [note ?? { text: '' }, ...card.notes] },
        explained,
      );
    }
    if (stage.scene === 'shop') {
      drawShop(canvas, state, {
        chosen: this.chosen,
        note,
        explained,
        click: (choice) => this.clickInShop(choice),
      });
    } else {
      stage.sky.draw(canvas, state, {
        aim: this.controls.aim,
        note,
        explained,
        chooseSlot: (slot) => this.chooseSlot(slot),
      });
    }
    drawKeyLine(canvas, buttons);
  }

  buttons(): Button[] {
    const { app, session, result, origin } = this;
    if (result?.isAskingName) return [...result.buttons(), app.ctrlCButton()];
    const hidden = { isHidden: true };
    const isShop = this.stage.scene === 'shop';
    return [
      ...(result?.buttons() ?? (isShop ? this.shopButtons() : this.skyButtons())),
      app.button('inspect', 'charms', () => this.explainNext(), {
        isHidden: isShop || this.table.state.charms.length === 0,
      }),
      app.button('undo', 'undo', () => this.askForHelp('undo'), {
        isAvailable: session.match.moves.length > 0,
      }),
      app.button('redo', 'redo', () => this.redo(), { isHidden: !session.match.canRedo }),
      app.button('tip', 'tip', () => this.askForHelp('tip')),
      app.button('scores', 'scores', () => app.show({ kind: 'scores', session }), hidden),
      app.button('options', 'options', () => app.show({ kind: 'options', session }), hidden),
      app.button('menu', 'menu', () => app.show({ kind: 'menu', playing: session })),
      app.button('help', 'help', () => app.open(new VoyageHelpScreen(app, session.match))),
      origin
        ? app.button('back', 'review', () => app.show(origin))
        : app.button('back', 'let go', () => (this.explained = undefined), hidden),
      ...app.exitButtons(),
    ];
  }

  /** Any key skips ahead. If that leads out of the sky, the key has done all that it should. */
  type(input: KeyInput | PasteInput): boolean {
    const action =
      input.kind === 'key' ? this.app.player.keymap.actionOf(input.key, this.scope) : undefined;
    this.table.stopwatch.noteActivity();
    if (action !== this.warned) this.dropWarning();
    if (action !== 'inspect') this.explained = undefined;
    const isSwallowed = this.skipAhead() || this.shopDelay?.left !== undefined;
    if (isSwallowed && (action === 'act' || action === 'column')) {
      this.shopDelay?.extend();
      return true;
    }
    return this.result?.type(input) ?? false;
  }

  step(by: Cell): void {
    if (this.stage.scene !== 'shop') {
      return this.controls.handleGesture({
        kind: 'step',
        by: { row: Math.sign(by.row), col: by.col },
      });
    }
    const { kind, index } = this.chosen;
    this.choose({ kind: by.row === 0 ? kind : by.row < 0 ? 'buy' : 'sell', index: index + by.col });
  }

  number(index: number): void {
    if (this.stage.scene === 'shop') this.choose({ kind: 'buy', index });
    else this.controls.handleGesture({ kind: 'number', index });
  }

  handleMouseClick(point: Point): void {
    this.dropWarning();
    if (!this.skipAhead()) this.controls.click(point, this.app.player.clickReleases);
  }

  /** The wheel chooses the balloon. */
  handleMouse(input: MouseInput): void {
    this.table.stopwatch.noteActivity();
    if (wheelOf(input) !== 0) this.step({ row: wheelOf(input), col: 0 });
    else if (input.kind === 'hover' || input.kind === 'drag') this.controls.handleMouse(input);
  }

  onShown(): void {
    this.stopBackgroundWork = this.session.startBackgroundWork(() => this.app.redraw());
  }

  onHidden(): void {
    this.stage.stop();
    this.controls.tip.clear();
    this.table.stopwatch.stop();
    this.result?.review?.pause();
  }

  onClosed(): void {
    this.stopBackgroundWork?.();
    this.stopWatching();
    this.stage.close();
    this.session.leave();
  }

  /** What there is to say: a failed save, a refusal, a tip, or else the lesson. */
  private get note(): Note | undefined {
    const { session, controls, lesson, table } = this;
    if (session.hasUnsavedChanges && !this.result) return NOT_SAVED;
    const text = lesson?.state === table.state ? lesson.text : undefined;
    return controls.message ?? controls.tip.note ?? (text ? { text, tone: 'good' } : undefined);
  }

  private skyButtons(): Button[] {
    const { app, controls } = this;
    const { keymap } = app.player;
    const keyLabel = keyLabelOf(keymap, 'up') + keyLabelOf(keymap, 'down');
    return [
      arrowsButton(keymap, 'aim', () => this.step({ row: 0, col: 1 })),
      { action: 'down', keyLabel, label: 'hand', run: () => this.step({ row: 1, col: 0 }) },
      app.button('act', 'go', () => controls.handleGesture({ kind: 'act' })),
    ];
  }

  private shopButtons(): Button[] {
    const { app, chosen } = this;
    const { state } = this.table;
    const button = (action: Action, label: string, move: ShopMove): Button =>
      app.button(action, label, () => this.shop(move), {
        isAvailable: !refuseShopMove(state, move),
        isMain: move.kind === 'next',
      });
    return [
      button('act', chosen.kind, chosen),
      button('reroll', `new offers $${state.rerollPrice}`, { kind: 'reroll' }),
      button('nextSky', 'next sky', { kind: 'next' }),
    ];
  }

  /** Ends the motion of the last release. True if that has led out of the sky. */
  private skipAhead(): boolean {
    if (this.stage.isAtRest()) return false;
    this.stage.stop();
    return this.stage.scene !== 'sky';
  }

  private play(move: VoyageMove): MoveOutcome {
    const turn = this.table.play('a', voyage.notation.format(move));
    return turn instanceof Refusal ? { refusal: turn, isShown: false } : { isShown: true };
  }

  private shop(move: ShopMove): void {
    const { refusal } = this.play(move);
    if (refusal) this.controls.refuse(refusal.reason);
  }

  private afterChange(): void {
    this.result?.review?.pause();
    this.result = this.warned = undefined;
    this.controls.letGo();
    this.choose({
      kind: 'buy',
      index: this.shopDelay && this.chosen.kind === 'buy' ? this.chosen.index : 0,
    });
  }

  private chooseSlot(slot: number): void {
    const { controls } = this;
    controls.handleGesture({
      kind: 'step',
      by: { row: slot - releaseAimedAt(controls.aim).slot, col: 0 },
    });
  }

  /** Points at an offer or a charm, or at the nearest that there is. */
  private choose({ kind, index }: ShopChoice): void {
    const { offers, charms } = this.table.state;
    const isSale = kind === 'sell' && charms.length > 0;
    this.chosen = {
      kind: isSale ? 'sell' : 'buy',
      index: clamp(index, 0, (isSale ? charms : offers).length - 1),
    };
    this.controls.message = undefined;
  }

  /** The first click points, and a second one buys or sells. */
  private clickInShop(choice: ShopChoice): void {
    if (this.shopDelay?.left) return;
    if (choice.kind === this.chosen.kind && choice.index === this.chosen.index) this.shop(choice);
    else this.choose(choice);
  }

  private explainNext(): void {
    const next = (this.explained ?? -1) + 1;
    this.explained = next < this.table.state.charms.length ? next : undefined;
  }

  private redo(): void {
    if (!this.table.redo()) this.controls.refuse('There is nothing to redo.');
  }

  private dropWarning(): void {
    if (this.warned) this.warned = this.controls.message = undefined;
  }

  /** Undo and tips mark a voyage as helped, so the first of them must be asked for twice. */
  private askForHelp(help: Help): void {
    const { app, session, controls } = this;
    if (help === 'undo' && session.match.moves.length === 0) {
      return controls.refuse('There is nothing to undo.');
    }
    if (help === 'tip' && this.table.state.status !== 'playing') return;
    const question = this.warned === help ? '' : helpQuestion(session, help);
    if (question) {
      this.warned = help;
      controls.message = { text: question, tone: 'accent' };
    } else if (help === 'undo') session.undo();
    else redrawAfter(app, this.showTip());
  }

  private async showTip(): Promise<void> {
    const { session, controls } = this;
    const find = tipFinder(voyage, (signal) => session.tip(signal)) as TipFinder<VoyageMove>;
    this.dropWarning();
    if (this.table.state.phase === 'sky') return controls.askTip(find);
    const move = await controls.tip.ask(find);
    const { note } = controls.tip;
    if (move && 'index' in move) this.choose(move);
    else if (move && note) {
      // Enter plays every other tip, but here it would buy a card that the tip has turned down.
      const key = keyLabelOf(this.app.player.keymap, move.kind === 'next' ? 'nextSky' : 'reroll');
      controls.tip.note = { ...note, text: `${note.text} Press ${key}.` };
    }
  }
}
