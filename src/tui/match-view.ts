import { countPieces } from '../engine/board/board';
import type { TurnEvent } from '../engine/board/events';
import { Refusal } from '../engine/errors';
import type { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';
import { eventsOf, type Turn } from '../engine/match/turn';
import type { Aim, MovePicker } from '../engine/picking/picking';
import type { Field, View } from '../engine/view/view';
import { isOnCourse } from '../store/course';
import type { BoardPosition } from './board/board-frame';
import { BoardView } from './board/board-view';
import type { AnimationClock } from './motion/board-animation';
import { drawConfetti } from './motion/particles';
import type { Canvas } from './paint/canvas';
import { layOut } from './panel/layout';
import { drawPanel, type Panel } from './panel/panel';
import { drawCard, type ResultCard } from './panel/result-card';
import { drawWinBanner } from './panel/win-banner';
import type { MoveOutcome, Seat, PlayArea } from './seats/seat';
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
export class MatchView implements PlayArea<GameState, unknown> {
  readonly board: BoardView;
  readonly picker: MovePicker<GameState, unknown>;
  /** The last thing that happened, in words. */
  story = '';
  /** A preview can be costly on a large board, so the last one is kept. */
  private cached: { state: GameState; aim?: Aim; position: BoardPosition } | undefined;

  constructor(
    private readonly match: Match,
    clock: AnimationClock,
  ) {
    this.board = new BoardView(match.game.view.art, clock);
    this.picker = match.game.view.picking;
  }

  get state(): GameState {
    return this.match.state;
  }

  get canMove(): boolean {
    return this.state.status === 'playing';
  }

  play(move: unknown, wasDragged = false): MoveOutcome {
    const { game, state } = this.match;
    const turn = this.match.play(game.notation.format(move));
    const events = eventsOf(game, state, move);
    this.show(state, turn, wasDragged ? events.map(withoutRoll) : events);
    return { refusal: turn instanceof Refusal ? turn : undefined, isShown: events.length > 0 };
  }

  /** Plays the word that goes on after a level. */
  proceed(word: string): void {
    this.show(this.state, this.match.play(word));
  }

  /** Plays the last undone move again; false if there is none. */
  redo(): boolean {
    const { state } = this;
    const turn = this.match.redo();
    if (turn) this.show(state, turn);
    return turn !== undefined;
  }

  /** Takes moves back, without any motion; false if there were none. */
  undo(count = 1): boolean {
    this.board.animation.stop();
    return this.match.undo(count);
  }

  /** Draws the whole window, with the aim of whoever is in the seat. */
  draw(canvas: Canvas, now: number, { aim }: Seat, extras: PanelExtras): void {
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
      isScoreMinor: isOnCourse(game, options),
      ...extras,
      fields: fields.filter(({ value }) => typeof value !== 'object' || value.length > 0),
      message: extras.message ?? { text: frame.event ? '' : frame.preview?.text || this.story },
    });
  }

  private show(
    before: GameState,
    turn: Turn | Refusal,
    events = turn instanceof Refusal ? [] : turn.events(),
  ): void {
    const isWin = !(turn instanceof Refusal) && turn.state.status.endsWith('won');
    if (events.length > 0) this.board.animation.play(this.positionOf(before), events, isWin);
    if (!(turn instanceof Refusal)) this.story = turn.story();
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
    const board = animation.frameAt(now)?.counted ?? state.board;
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
