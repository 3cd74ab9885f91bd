import { type Board, type Cell, countPieces } from '../engine/board/board';
import type { TurnEvent } from '../engine/board/events';
import { Refusal } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { resultRulesOf } from '../engine/match/results';
import type { GameState } from '../engine/match/state';
import { eventsOf } from '../engine/match/turn';
import type { Aim, MovePicker } from '../engine/picking/picking';
import type { Field, View } from '../engine/view/view';
import type { Supervisor } from '../play/supervisor';
import type { MoveMade } from '../play/table/events';
import type { Table } from '../play/table/table';
import type { BoardPosition } from './board/board-frame';
import { BoardView } from './board/board-view';
import type { MoveOutcome, PlayArea } from './controls/controls';
import type { AnimationClock } from './motion/board-animation';
import { drawConfetti } from './motion/particles';
import type { Canvas } from './paint/canvas';
import { layOut } from './panel/layout';
import { drawPanel, type Panel } from './panel/panel';
import { drawCard, type ResultCard } from './panel/result-card';
import { drawWinBanner } from './panel/win-banner';
import { subtitleOf } from './screens/play/progress';
import type { ReplayPanel, Stage } from './stage';
import type { Note } from './widgets/stack';

/** What a screen adds to the match's own panel. */
export interface PanelExtras extends Pick<
  Panel,
  'subtitle' | 'best' | 'notice' | 'lesson' | 'buttons'
> {
  /** Shown below the score. */
  readonly fields: readonly Field[];
  /** Takes the place of the preview's words. */
  readonly message?: Note;
  /** Takes the place of the whole panel. */
  readonly card?: ResultCard;
}

/** A match for one player, as a board and a panel that fill the window. Its moves are animated. */
export class MatchView implements Stage, PlayArea<GameState, unknown> {
  readonly board: BoardView;
  readonly picker: MovePicker<GameState, unknown>;
  /** The last thing that happened, in words. */
  story = '';
  /** A preview can be costly on a large board, so the last one is kept. */
  private cached: { state: GameState; aim?: Aim; position: BoardPosition } | undefined;

  /** Stops watching the table. */
  readonly close: () => void;
  /** Whether the piece of the move being made was dragged, and so has made its journey already. */
  private wasDragged = false;

  constructor(
    private readonly table: Table,
    private readonly clock: AnimationClock,
    owner?: Supervisor,
  ) {
    const { view } = table.match.game;
    this.board = new BoardView(view.art, clock);
    this.picker = view.picking;
    this.close = table.watch((event) => {
      if (event.kind === 'move') this.show(event);
      else if (event.kind === 'undo') this.stop();
    }, owner);
  }

  get state(): GameState {
    return this.table.state;
  }

  get canMove(): boolean {
    return this.state.status === 'playing';
  }

  play(move: unknown, wasDragged = false): MoveOutcome {
    const { game, state } = this.match;
    this.wasDragged = wasDragged;
    const turn = this.table.play('a', game.notation.format(move));
    this.wasDragged = false;
    if (!(turn instanceof Refusal)) return { isShown: true };
    const events = eventsOf(game, state, move);
    if (events.length > 0) this.board.animation.play(this.positionOf(state), events);
    return { refusal: turn, isShown: events.length > 0 };
  }

  isAtRest(): boolean {
    return this.board.animation.isAtRest(this.clock.now);
  }

  tick(): number | undefined {
    return this.board.animation.isMovingAt(this.clock.now) ? 0 : undefined;
  }

  stop(): void {
    this.board.animation.stop();
    this.story = '';
  }

  scrollBy(by: Cell): void {
    this.board.scrollBy(by);
  }

  drawReplay(canvas: Canvas, { title, progress, pace, ...panel }: ReplayPanel): void {
    const { match } = this;
    const next = match.game.notation.parse(match.nextRedo ?? '');
    const aim = next instanceof Refusal ? undefined : this.picker.aimAt(match.state, next);
    this.draw(canvas, this.clock.now, aim, {
      subtitle: `${title} · ${subtitleOf(match)}`,
      fields: [
        { label: 'Move', value: progress },
        ...(pace ? [{ label: 'Speed', value: pace }] : []),
      ],
      ...panel,
    });
  }

  /** Draws the whole window, with the aim of whoever plays. */
  draw(canvas: Canvas, now: number, aim: Aim | undefined, extras: PanelExtras): void {
    const { board } = this;
    const { card } = extras;
    const frame = board.frameAt(now, this.positionOf(this.state, aim));
    const layout = layOut(canvas, board.viewport, frame.board, card !== undefined);
    board.drawScenery(canvas, frame);
    board.draw(canvas, now, frame);
    const confetti = board.animation.confettiAt(now);
    if (confetti !== undefined) drawConfetti(canvas, canvas, confetti);
    if (card && layout.isBeside && countPieces(frame.board) === 0) {
      const room = { x: 0, y: 0, width: layout.panel.x, height: canvas.height };
      drawWinBanner(canvas, board.viewport.rect, room, card);
    }
    if (card) return drawCard(canvas, layout, card);

    const { game, options } = this.match;
    const { view, title } = game;
    const shown = this.shownStateAt(now);
    const fields = [...view.fields(shown), ...extras.fields.map(asMinor)];
    drawPanel(canvas, layout, {
      title,
      art: view.art,
      score: shown.score,
      isScoreMinor: resultRulesOf({ game, options }).isScoreMinor,
      ...extras,
      fields: fields.filter(({ value }) => typeof value !== 'object' || value.length > 0),
      message: extras.message ?? { text: frame.event ? '' : frame.preview?.text || this.story },
    });
  }

  private get match(): Match {
    return this.table.match;
  }

  private show({ before, turn }: MoveMade): void {
    const events = this.wasDragged ? turn.events().map(withoutRoll) : turn.events();
    const isWin = turn.state.status.endsWith('won');
    if (events.length > 0) this.board.animation.play(this.positionOf(before), events, isWin);
    this.story = turn.story();
  }

  private positionOf(state: GameState, aim?: Aim): BoardPosition {
    if (this.cached?.state !== state || this.cached.aim !== aim) {
      this.cached = { state, aim, position: positionOf(this.match.game.view, state, aim) };
    }
    return this.cached.position;
  }

  /** The state for the panel, whose score rises with the pops although the move has been made. */
  private shownStateAt(now: number): GameState {
    const { state, before } = this.match;
    const { animation } = this.board;
    const { counted, toCome } = animation.pointsAt(now);
    const board = (animation.frameAt(now)?.counted ?? state.board) as Board;
    if (toCome === 0) return { ...state, board };
    return {
      ...state,
      board,
      score: before.score + counted,
      ...(state.levelScore !== undefined && { levelScore: state.levelScore - toCome }),
    };
  }
}

/** A game's state as a board shows it, with the preview of an aim while there is a move to make. */
export function positionOf(view: View, state: GameState, wanted?: Aim): BoardPosition {
  const aim = state.status === 'playing' ? wanted : undefined;
  const preview = aim && view.preview(state, aim.cursor, aim.picked);
  return { board: state.board, decor: view.decor?.(state), aim, preview };
}

function asMinor(field: Field): Field {
  return { isMinor: true, ...field };
}

/** A dragged ball has made its journey already, so its path is its last cell. */
function withoutRoll(event: TurnEvent): TurnEvent {
  if (event.kind !== 'move' || event.motion !== 'roll') return event;
  return {
    ...event,
    movements: event.movements.map((movement) => ({ ...movement, path: [movement.to] })),
  };
}
