import type { Cell } from '../../engine/board/board';
import type { GameState } from '../../engine/match/state';
import type { Gesture } from '../../engine/picking/picking';
import type { Table } from '../../play/table/table';
import { Controls } from '../controls/controls';
import { MatchView } from '../match-view';
import type { Point } from '../paint/geometry';
import type { App } from '../screen';
import type { MouseInput } from '../terminal/mouse';
import { arrowsButton, type Button } from '../widgets/buttons';

/**
 * A screen on which one person plays a board. Keys and clicks go to the `controls`, which make a
 * move of them. The `view` hands that move to the table, and animates what the table reports.
 */
export abstract class MatchScreen {
  protected readonly view: MatchView;
  protected readonly controls: Controls<GameState, unknown>;

  constructor(
    protected readonly app: App,
    protected readonly table: Table,
  ) {
    this.view = new MatchView(table, app);
    this.controls = new Controls(this.view, () => this.onMove?.());
  }

  /** Called before a key or a click is acted on. */
  protected beforeInput?(): void;

  /** Called after each move that the player makes on the board. */
  protected onMove?(): void;

  step(by: Cell): void {
    this.handleGesture({ kind: 'step', by });
  }

  number(index: number): void {
    this.handleGesture({ kind: 'number', index });
  }

  /** In Balloon Bash, a click in the bottom row releases the balloon from that column. */
  handleMouseClick(point: Point): void {
    this.beforeInput?.();
    this.controls.click(point, this.app.player.clickReleases);
  }

  handleMouse(input: MouseInput): void {
    this.controls.handleMouse(input);
  }

  protected aimButton(): Button {
    const { app, view } = this;
    return arrowsButton(app.player.keymap, view.picker.verbs.step, () =>
      this.step({ row: 0, col: 1 }),
    );
  }

  /** The button that releases a balloon, or picks or places a piece. */
  protected actButton(extra?: Pick<Button, 'isMain' | 'isHidden'>): Button {
    const { verbs } = this.view.picker;
    const verb = (this.controls.aim.picked && verbs.picked) ?? verbs.act;
    return this.app.button('act', verb, () => this.handleGesture({ kind: 'act' }), extra);
  }

  private handleGesture(gesture: Gesture): void {
    this.beforeInput?.();
    this.controls.handleGesture(gesture);
  }
}
