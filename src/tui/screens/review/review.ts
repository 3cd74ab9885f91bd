import type { Cell } from '../../../engine/board/board';
import { accepted, Refusal } from '../../../engine/errors';
import type { Match } from '../../../engine/match/match';
import type { GameState } from '../../../engine/match/state';
import { takeTurn } from '../../../engine/match/turn';
import { clamp } from '../../../engine/range';
import type { Judge } from '../../../engine/review/judge';
import { describeHabit, isMarked, type Review } from '../../../engine/review/review';
import { judgeOf } from '../../../games/judges';
import { ReviewTask } from '../../../play/jobs/review-task';
import { practiceFrom } from '../../../play/session/new-game';
import type { BoardPosition } from '../../board/board-frame';
import { BoardView } from '../../board/board-view';
import { positionOf } from '../../match-view';
import type { Canvas } from '../../paint/canvas';
import { layOut } from '../../panel/layout';
import { type App, type Screen, wheelOf } from '../../screen';
import type { MouseInput } from '../../terminal/input';
import { arrowsButton, type Button, keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { openWhenReady } from '../waiting';
import { verdictColor } from './chart';
import { drawLit, drawMoveTags } from './move-tags';
import { drawReviewPanel, type MoveRow } from './review-panel';

/** How long the board stays as a watched move has left it. */
const OUTCOME_MS = 1300;

/** A game's moves one at a time: what was played, what was better, and why. */
export class ReviewScreen implements Screen {
  readonly scope = 'review';
  private readonly board: BoardView;
  private work = new AbortController();
  /** Undefined until every move is reviewed. */
  private review: Review | 'failed' | undefined;
  private selected = 0;
  /** The state before the selected move, and that state with each move aimed that was asked for. */
  private state: GameState;
  private readonly aimed = new Map<string, BoardPosition>();
  private showsPlayed = false;
  /** Until the player goes somewhere, the screen goes to the first mistake by itself. */
  private hasNavigated = false;
  private watched: { after: BoardPosition; until?: number } | undefined;

  /** A `task` brings the work that was done for the result card. */
  constructor(
    private readonly app: App,
    private readonly match: Match,
    private readonly task = new ReviewTask(app.context.jobs, match),
    startAt?: number,
  ) {
    this.board = new BoardView(match.game.view.art, app);
    this.state = match.stateAfter(0);
    this.show(this.ownMoveAt(0, 1));
    if (startAt === undefined) this.goToFirstMistake();
    else this.select(startAt);
    this.startWork();
  }

  buttons(): Button[] {
    const { app } = this;
    const hasMistake = this.nextMistake() !== undefined;
    return [
      arrowsButton(app.player.keymap, 'move', () => this.step({ row: 0, col: 1 })),
      {
        ...app.button('down', 'compare', () =>
          this.step({ row: this.showsPlayed ? -1 : 1, col: 0 }),
        ),
        keyLabel: (['up', 'down'] as const)
          .map((way) => keyLabelOf(app.player.keymap, way))
          .join(''),
      },
      app.button('act', 'watch', () => this.watch(this.showsPlayed)),
      ...(this.match.game.versus
        ? []
        : [app.button('practice', 'try again from here', () => this.tryAgain())]),
      app.button('mistake', 'next mistake', () => this.select(this.nextMistake()), {
        isAvailable: hasMistake,
      }),
      ...app.exitButtons(),
    ];
  }

  tick(now: number): number | undefined {
    const { watched, board } = this;
    if (watched && board.animation.isAtRest(now)) watched.until ??= now + OUTCOME_MS;
    if (now >= (watched?.until ?? Infinity)) this.stopWatching();
    if (board.animation.isMovingAt(now)) return 0;
    return this.watched?.until && this.watched.until - now;
  }

  draw(canvas: Canvas, now: number): void {
    const { board, watched, task, selected, match } = this;
    const rows = this.rows();
    const chosenFirst = rows.toSorted((a, b) => Number(b.isChosen) - Number(a.isChosen));
    const frame = board.frameAt(now, watched?.after ?? chosenFirst[0].position);
    const layout = layOut(canvas, board.viewport, frame.board, true);
    board.drawScenery(canvas, frame);
    board.draw(canvas, now, frame);
    if (!watched) {
      drawLit(canvas, board.viewport, task.moves.at(selected)?.lit ?? []);
      drawMoveTags(canvas, board.viewport, frame.art, chosenFirst);
    }
    drawReviewPanel(canvas, layout, {
      moves: task.moves,
      selected,
      select: (index) => this.select(index),
      unit: this.judge?.unit,
      summary: this.summary(),
      habit: typeof this.review === 'object' ? describeHabit(this.review) : '',
      coming:
        this.judge?.fields?.(this.state) ??
        match.game.view
          .fields(this.state)
          .filter(({ value, meter }) => (typeof value === 'object' ? value.length > 1 : meter)),
      art: frame.art,
      rows,
      buttons: this.buttons(),
    });
  }

  /** Left and right go through the game. Up and down choose between the two moves. */
  step({ row, col }: Cell): void {
    if (col !== 0) return this.select(this.ownMoveAt(this.selected + col, col));
    this.stopWatching();
    this.showsPlayed = row > 0;
  }

  handleMouse(input: MouseInput): void {
    if (wheelOf(input)) this.board.scrollBy({ row: 3 * wheelOf(input), col: 0 });
  }

  onClosed(): void {
    this.work.abort();
  }

  private get judge(): Judge | undefined {
    return judgeOf(this.match.game, this.match.options);
  }

  /** Reviews the moves that are left, from the selected one outward. */
  private startWork(): void {
    const { task, app } = this;
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    const onProgress = (): void => {
      this.goToFirstMistake();
      app.redraw();
    };
    const reviewing = task
      .run({ from: this.selected, signal, onProgress })
      .catch(() => 'failed' as const)
      .then((review) => {
        this.review ??= review;
        app.redraw();
      });
    app.context.supervisor.watch(reviewing);
  }

  private summary(): Note | number {
    const { review, task } = this;
    if (review === 'failed') return { text: 'The review could not be finished.', tone: 'bad' };
    if (!review) return task.progress;
    return { text: task.summaryOf(review), tone: review.moves.some(isMarked) ? 'accent' : 'good' };
  }

  /** The better move, if there is one, and the move that was played. */
  private rows(): MoveRow[] {
    const { look } = this.app;
    const played = this.match.moves[this.selected];
    const { best = played, verdict } = this.task.moves.at(this.selected) ?? {};
    const rowOf = (move: string, isPlayed: boolean): MoveRow => ({
      tag: isPlayed ? 'Yours' : 'Better',
      color: verdictColor(isPlayed ? (verdict ?? 'good') : 'best', look),
      label: this.labelOf(move),
      position: this.aimedAt(move),
      isChosen: best === played || isPlayed === this.showsPlayed,
      watch: () => this.watch(isPlayed),
    });
    return best === played ? [rowOf(played, true)] : [rowOf(best, false), rowOf(played, true)];
  }

  private labelOf(move: string): string {
    const { aim, preview } = this.aimedAt(move);
    const { notation, view } = this.match.game;
    const label = aim && this.judge?.label?.(this.state, notation.parse(move));
    const where =
      label ?? (aim && !aim.picked && view.picking.picksColumn ? `column ${move}` : move);
    return preview?.points ? `${where}  +${preview.points}` : where;
  }

  private aimedAt(text: string): BoardPosition {
    const { state, aimed } = this;
    const { notation, view } = this.match.game;
    const move = notation.parse(text);
    // The words that go on after a level have no place on the board, nor has a move in a shop.
    const isOnBoard = !(move instanceof Refusal) && !this.judge?.leavesOut?.(state, move);
    const aim = isOnBoard ? view.picking.aimAt(state, move) : undefined;
    const position = aimed.get(text) ?? positionOf(view, state, aim);
    aimed.set(text, position);
    return position;
  }

  /** The move at an index or, if that is the other player's, the nearest own one onward. */
  private ownMoveAt(index: number, direction: number): number {
    const {
      game: { versus, notation },
      moves,
    } = this.match;
    if (!versus) return index;
    const own = [...moves.keys()].filter((at) => versus.seatOf(notation.parse(moves[at])) === 'a');
    const onward =
      direction > 0
        ? (own.find((at) => at >= index) ?? own.at(-1))
        : (own.findLast((at) => at <= index) ?? own.at(0));
    return onward ?? this.selected;
  }

  /** The next marked move, going round to the first after the last. */
  private nextMistake(): number | undefined {
    const marked = this.task.moves.flatMap((move, index) => (move && isMarked(move) ? index : []));
    return marked.find((index) => index > this.selected) ?? marked.at(0);
  }

  private goToFirstMistake(): void {
    if (this.hasNavigated) return;
    const first = this.task.moves.findIndex((move) => move && isMarked(move));
    if (first >= 0) this.show(first);
  }

  private select(index = this.selected): void {
    this.hasNavigated = true;
    this.show(clamp(index, 0, this.match.moves.length - 1));
    if (!this.task.moves[this.selected]) this.startWork();
  }

  private show(index: number): void {
    if (index === this.selected) return;
    this.selected = index;
    this.state = this.match.stateAfter(index);
    this.aimed.clear();
    this.showsPlayed = false;
    this.stopWatching();
  }

  private watch(isPlayed: boolean): void {
    const { state, match, selected } = this;
    const played = match.moves[selected];
    const move = isPlayed ? played : (this.task.moves[selected]?.best ?? played);
    const turn = accepted(takeTurn(match.game, state, move));
    this.hasNavigated = true;
    this.showsPlayed = isPlayed;
    this.board.follow('keys');
    this.board.animation.play(positionOf(match.game.view, state), turn.events());
    this.watched = { after: positionOf(match.game.view, turn.state) };
  }

  private stopWatching(): void {
    this.watched = undefined;
    this.board.animation.stop();
    this.board.follow('keys');
  }

  private tryAgain(): void {
    const { app, match, task, selected } = this;
    openWhenReady(app, async (work) => ({
      kind: 'resume',
      session: await practiceFrom(app.context, match, selected, work),
      origin: { kind: 'review', match, task, move: selected },
    }));
  }
}
