import type { Cell } from '../engine/board/board';
import type { Refusal } from '../engine/errors';
import type { Match } from '../engine/match/match';
import type { Aim, Gesture } from '../engine/picking/picking';

/** What picking leads to beyond a change of selection. */
export interface PickerEvents {
  onMove(move: unknown, wasDragged: boolean): void;
  onRefusal(refusal: Refusal): void;
}

/** The aim, which gestures change. */
export class Picker {
  private aim: Aim;
  constructor(
    private readonly match: Match,
    private readonly events: PickerEvents,
  ) {
    this.aim = match.game.view.picking.start(match.state);
  }
  get picked(): Cell | undefined {
    return this.aim.picked;
  }
  get cursor(): Cell {
    return this.aim.cursor;
  }
  prepare(move: unknown): Cell[] {
    this.aim = this.match.game.view.picking.aimAt(this.match.state, move);
    return [this.cursor];
  }
  cancel(): void {
    this.aim = { cursor: this.cursor };
  }
  step(by: Cell): void {
    this.do({ kind: 'step', by });
  }
  act(): void {
    this.do({ kind: 'act' });
  }
  hover(cell: Cell): void {
    this.do({ kind: 'hover', cell });
  }
  press(cell: Cell): void {
    this.do({ kind: 'press', cell });
  }
  drag(cell: Cell): void {
    this.do({ kind: 'drag', cell });
  }
  release(cell: Cell | undefined): void {
    this.do({ kind: 'release', cell });
  }
  private do(gesture: Gesture): void {
    const {
      aim,
      move,
      refusal,
      wasDragged = false,
    } = this.match.game.view.picking.answer(this.match.state, this.aim, gesture);
    this.aim = aim;
    if (refusal) this.events.onRefusal(refusal);
    if (move !== undefined) this.events.onMove(move, wasDragged);
  }
}
