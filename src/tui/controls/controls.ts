import { isInside, sameCell } from '../../engine/board/board';
import type { Refusal } from '../../engine/errors';
import {
  type Aim,
  type Gesture,
  type MovePicker,
  stepWithin,
  type WithBoard,
} from '../../engine/picking/picking';
import type { BoardView } from '../board/board-view';
import type { Point } from '../paint/geometry';
import { wheelOf } from '../screen';
import type { MouseInput } from '../terminal/input';
import type { Note } from '../widgets/stack';
import { type TipFinder, TipRequest } from './tip-request';

const WHEEL_ROWS = 3;

/** Supplies the moves of a person at this terminal, from their keys and their mouse. */
export class Controls<S extends WithBoard, M> {
  aim: Aim;
  /** A refusal or a word of advice, until the player does something else. */
  message: Note | undefined;
  readonly tip = new TipRequest<M>();
  /** Enter that comes before the tip has arrived is meant for the tip. */
  private playsTip = false;

  constructor(
    private readonly area: PlayArea<S, M>,
    private readonly onMove?: () => void,
  ) {
    this.aim = area.picker.start(area.state);
  }

  /** Aims or moves. Aiming leaves an animation running; anything that may be a move ends it first. */
  handleGesture(gesture: Gesture): void {
    const { board, picker, state, canMove } = this.area;
    const { kind } = gesture;
    if (kind === 'act' || kind === 'press' || kind === 'number') board.animation.skipToEnd();
    if (!canMove) return;
    if (kind === 'act' && this.tip.isThinking) return void (this.playsTip = true);
    const { aim, move, refusal, advice, wasDragged } = picker.answer(state, this.aim, gesture);
    const hasCursorMoved = !sameCell(aim.cursor, this.aim.cursor);
    if (hasCursorMoved) {
      board.follow(kind === 'step' || kind === 'number' ? 'keys' : 'mouse');
      this.tip.clear();
    }
    if (hasCursorMoved || kind === 'press' || kind === 'act') {
      this.message = advice ? { text: advice, tone: 'accent' } : undefined;
    }
    this.aimAt(aim);
    if (refusal) this.refuse(refusal.reason);
    if (move !== undefined) this.play(move, wasDragged);
  }

  /** A press of the left button. An eager one releases a balloon from any row. */
  click(point: Point, isEager: boolean): void {
    const cell = this.area.board.viewport.cellMeantBy(point, this.aim.cursor);
    if (cell) this.handleGesture({ kind: 'press', cell, isEager });
  }

  /** Whatever else the mouse does. */
  handleMouse(input: MouseInput): void {
    const { board } = this.area;
    const { kind } = input;
    const cell = board.viewport.cellMeantBy(input, this.aim.cursor);
    if (kind === 'cancel') this.letGo();
    else if (kind === 'release') this.handleGesture({ kind, cell });
    else if (kind === 'hover' || kind === 'drag') {
      if (cell) this.handleGesture({ kind, cell });
    } else if (wheelOf(input)) board.scrollBy({ row: WHEEL_ROWS * wheelOf(input), col: 0 });
  }

  /** Drops whatever is picked, the tip and the message. Call it whenever the position has changed. */
  letGo(): void {
    // Another level may have a smaller board.
    this.aimAt({ cursor: stepWithin(this.area.state.board, this.aim.cursor, { row: 0, col: 0 }) });
    this.tip.clear();
    this.message = undefined;
  }

  /** Says why nothing happens, and shakes the piece at the cursor. */
  refuse(reason: string): void {
    this.message = { text: reason, tone: 'bad' };
    this.area.board.animation.shake();
  }

  /** Finds a tip and aims at it, so that Enter plays it. */
  async askTip(find: TipFinder<M>): Promise<void> {
    const { area } = this;
    area.board.animation.skipToEnd();
    this.message = undefined;
    this.playsTip = false;
    const move = area.canMove ? await this.tip.ask(find) : undefined;
    if (move !== undefined) this.takeTip(move);
  }

  private takeTip(move: M): void {
    const { area } = this;
    this.aimAt(area.picker.aimAt(area.state, move));
    area.board.follow('keys');
    if (this.playsTip) this.handleGesture({ kind: 'act' });
  }

  private play(move: M, wasDragged?: boolean): void {
    const { refusal, isShown } = this.area.play(move, wasDragged);
    // A ball without a path stays picked, but a candy that was swapped and swapped back does not.
    if (refusal && !isShown) return this.refuse(refusal.reason);
    this.letGo();
    if (refusal) this.message = { text: refusal.reason, tone: 'bad' };
    else this.onMove?.();
  }

  private aimAt(aim: Aim): void {
    const { picked } = aim;
    if (!picked || !sameCell(picked, this.aim.picked)) {
      this.area.board.animation.bounce(
        picked !== undefined && isInside(this.area.state.board, picked),
      );
    }
    this.aim = aim;
  }
}

/** What came of a move. */
export interface MoveOutcome {
  readonly refusal?: Refusal;
  /** Whether the board shows it. A swap that makes no combo is refused, but shown. */
  readonly isShown: boolean;
}

/** One player's side of a game: what they see, and the way to make a move there. */
export interface PlayArea<S extends WithBoard, M> {
  readonly state: S;
  readonly canMove: boolean;
  readonly picker: MovePicker<S, M>;
  readonly board: BoardView;
  /** Makes a move and shows it, or says why not. A dragged piece is already where it was going. */
  play(move: M, wasDragged?: boolean): MoveOutcome;
}
