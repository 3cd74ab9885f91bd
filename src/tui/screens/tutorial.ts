import { Match } from '../../engine/match/match';
import type { GameState } from '../../engine/match/state';
import type { TutorialPart, TutorialStep } from '../../engine/view/teaching';
import { MAIN_GAME } from '../../games';
import { rightMove, TUTORIAL } from '../../games/teaching';
import { newGame } from '../../play/session/new-game';
import { Table } from '../../play/table/table';
import { drawLabel } from '../board/bursts';
import type { Canvas } from '../paint/canvas';
import { centered, centerOf, inset } from '../paint/geometry';
import { drawGlass } from '../paint/panes';
import type { App, Screen } from '../screen';
import { type Button, drawButtons } from '../widgets/buttons';
import { drawStack, gap, heightOf, noteBlock } from '../widgets/stack';
import { MatchScreen } from './match-screen';

/** How long a wrong move stays in view before it is taken back. */
const WRONG_MOVE_MS = 700;
const SUMMARY_WIDTH = 41;

/** One part of the lesson by playing. Its match is nobody's session, so nothing is stored. */
export class TutorialScreen extends MatchScreen implements Screen {
  readonly scope = 'play';
  private readonly part: TutorialPart;

  /** The right moves so far. The match is one move ahead while a wrong one is in view. */
  private done = 0;
  /** The position that the task is about. */
  private asked: GameState;
  private hasMissed = false;
  private lastMotion = 0;

  constructor(
    app: App,
    private readonly index = 0,
  ) {
    super(app, new Table(new Match(MAIN_GAME, TUTORIAL[index].options, ''), app.context.clock));
    this.part = TUTORIAL[index];
    this.asked = this.table.state;
  }

  tick(now: number): number | undefined {
    const { animation } = this.view.board;
    if (!animation.isAtRest(now)) this.lastMotion = now;
    const wait = this.lastMotion + WRONG_MOVE_MS - now;
    if (wait <= 0 || this.app.speed === 'instant') this.takeBackWrongMove();
    if (animation.isMovingAt(now)) return 0;
    return this.table.match.moves.length > this.done ? wait : undefined;
  }

  draw(canvas: Canvas, now: number): void {
    const { view, controls, part, index, task } = this;
    const isAtRest = view.board.animation.isAtRest(now);
    const isFirstMove = index === 0 && this.done === 0;
    const advice = isFirstMove ? { text: MAIN_GAME.view.guide.start } : undefined;
    const hint = task && this.hasMissed ? `${task.hint} Try again.` : undefined;

    const [act, ...exits] = this.buttons();
    view.draw(canvas, now, controls.aim, {
      subtitle: `Lesson ${index + 1} of ${TUTORIAL.length}: ${part.title}`,
      fields: [],
      // The next task waits until the last move has been seen.
      lesson: (isAtRest || this.hasMissed ? task : part.steps[this.done - 1])?.task,
      message: controls.message ?? (hint ? { text: hint, tone: 'accent' } : advice),
      buttons: task ? [this.aimButton(), act, ...exits] : exits,
    });
    if (task && this.hasMissed && this.table.match.moves.length === this.done) {
      this.point(canvas, task);
    }
    if (!task && isAtRest) this.drawSummary(canvas, act);
  }

  buttons(): Button[] {
    const { app } = this;
    const onward = this.isLast ? 'play a real game' : 'next';
    return [
      this.task ? this.actButton() : app.button('act', onward, () => this.goOn(), { isMain: true }),
      ...app.exitButtons(),
    ];
  }

  private get task(): TutorialStep | undefined {
    return this.part.steps.at(this.done);
  }

  private get isLast(): boolean {
    return this.index === TUTORIAL.length - 1;
  }

  protected override beforeInput(): void {
    this.takeBackWrongMove();
  }

  protected override onMove(): void {
    const { moves, game } = this.table.match;
    const isRight = this.task?.isRight(this.asked, game.notation.parse(moves[moves.length - 1]));
    if (isRight) [this.done, this.asked] = [this.done + 1, this.table.match.state];
    this.hasMissed = !isRight;
    this.lastMotion = this.app.now;
    this.view.story = '';
  }

  private takeBackWrongMove(): void {
    if (this.table.match.moves.length > this.done) this.table.undo();
  }

  /** The first press ends the motion, so that the summary is not missed. */
  private goOn(): void {
    const { app } = this;
    const { animation } = this.view.board;
    if (!animation.isAtRest(app.now)) return animation.skipToEnd();
    app.back();
    if (this.isLast) app.show(newGame(app.context, MAIN_GAME));
    else app.open(new TutorialScreen(app, this.index + 1));
  }

  /** Marks the place to release from. */
  private point(canvas: Canvas, task: TutorialStep): void {
    const { picker, board, state } = this.view;
    const { accent, background } = canvas.look.palette;
    const cell = board.viewport.rectOf(picker.aimAt(state, rightMove(task, state)).cursor);
    const at = { x: centerOf(cell).x, y: cell.y - 1 };
    drawLabel(canvas, canvas, at, '↓ here', { ink: background, paper: accent });
  }

  /** What was learned stands in the sky that has just been cleared. */
  private drawSummary(canvas: Canvas, onward: Button): void {
    const { rect } = this.view.board.viewport;
    const area = rect.width < SUMMARY_WIDTH - 8 ? canvas : rect;
    const width = Math.min(SUMMARY_WIDTH, area.width);
    const text = inset(centered(area, { width, height: 1 }), 2, 0);
    const heading = this.isLast ? 'You are ready!' : 'Well done!';
    const blocks = [
      gap(),
      noteBlock(canvas, text, { text: heading, tone: 'good' }, { isCentered: true, bold: true }),
      gap(),
      noteBlock(canvas, text, { text: this.part.summary }, { isCentered: true }),
      gap(),
      { height: 1, draw: (y: number) => drawButtons(canvas, { ...text, y, height: 1 }, [onward]) },
      gap(),
    ];
    const pane = centered(area, { width, height: Math.min(area.height, heightOf(blocks)) });
    drawGlass(canvas, pane);
    drawStack(canvas, pane, blocks);
  }
}
