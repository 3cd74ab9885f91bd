// The published types. They pick the engine's members by name, so that the engine can gain a member
// without asking it of a game that someone wrote by hand.
import type { Board, Cell } from '../engine/board/board';
import type { Refusal } from '../engine/errors';
import type { Frame } from '../engine/match/frames';
import type { Game as EngineGame, Tip } from '../engine/match/game';
import type { MatchReport as EngineReport } from '../engine/match/record';
import type { GameState as EngineState } from '../engine/match/state';
import type { Turn as EngineTurn } from '../engine/match/turn';
import type { OptionDescriptor, Options } from '../engine/options/option';
import type { Setup } from '../engine/options/setup';
import type { MovePicker } from '../engine/picking/picking';
import type { Art, Decor } from '../engine/view/art';
import type { ModeInfo, View } from '../engine/view/view';
import type { PuzzleFacts } from '../games/balloons/puzzle';
import type { StormFacts } from '../games/balloons/storm';
import type { BreakerFacts } from '../games/breaker';
import type { DuelFacts } from '../games/duel';

/** A state whose board can be passed wherever a `number[][]` is wanted. */
export type Published<S extends EngineState> = Omit<S, 'board'> & { readonly board: Board };

/** What every game's state holds. A state is plain data, and is never changed once made. */
export type GameState = Published<EngineState>;

/** A move that was made. Its events, frames and story are worked out only when asked for. */
export type Turn<S extends GameState = GameState> = EngineTurn<S>;

/** What `--json` prints. The fields that only some games or modes have are optional. */
export interface MatchReport
  extends
    EngineReport,
    Partial<
      PuzzleFacts & Omit<StormFacts, 'queue'> & BreakerFacts & Pick<DuelFacts, 'winner' | 'skies'>
    > {}

/** What the board shows beside its pieces. */
export interface BoardDecor extends Decor {
  readonly backdrop?: 'plain' | 'checked' | 'festive';
}

/** The members of a view that every game has. */
interface BaseView<S extends GameState, M> extends Pick<
  View<S, M>,
  | ('rules' | 'guide' | 'fields' | 'preview' | 'tell' | 'ending')
  | ('introPages' | 'lesson' | 'deadEnd' | 'subtitle' | 'tellDecor')
> {
  /** One for each mode. */
  readonly ways?: readonly ModeInfo[];
  decor?(state: S): BoardDecor;
}

/** The members of a game that every game has. */
interface BaseGame<S extends GameState, M> extends Pick<
  EngineGame<S, M>,
  | ('id' | 'title' | 'summary' | 'notation' | 'deal' | 'moves' | 'proceed' | 'facts')
  | ('par' | 'course' | 'scoreSheet' | 'solutions' | 'isEndless' | 'search')
> {
  /** A tip for a state whose status is `playing`. */
  hint(state: S): Tip<M>;
}

/** How a game is drawn and how its moves are picked, as the terminal's screen asks for them. */
interface ScreenView<S, M> {
  readonly art: Pick<Art, 'place' | 'shapes' | 'items' | 'picture'>;
  readonly picking: Pick<MovePicker<S, M>, 'verbs' | 'start' | 'answer' | 'aimAt'>;
}

/** The members that a game written by hand may leave out. */
type EventRules<S extends GameState, M> = Pick<EngineGame<S, M>, 'revision' | 'turn'>;

/** What `defineGame` makes a game of, with `S` its state and `M` its move. */
export interface GameDefinition<S extends GameState, M>
  extends BaseGame<S, M>, Pick<EngineGame<S, M>, 'turn'> {
  /** Raised whenever a seed and moves would no longer give the same game. By default, 1. */
  readonly revision?: number;
  readonly setup: Setup;
  readonly view: BaseView<S, M> & ScreenView<S, M>;
}

type OptionKind = Pick<OptionDescriptor, 'type' | 'label'>;

/** What a game can be started with. An option without a `type` leaves defaults to `withDefaults`. */
export interface GameSetup<O extends Options, Option> extends Pick<Setup, 'complete'> {
  readonly options: Partial<Record<string, Omit<OptionDescriptor, keyof OptionKind> & Option>>;
  readonly board: Omit<Setup['board'], 'check'> & { check?(board: Board): void };
  /** Whether the player is asked for rows and columns that were not given. */
  readonly asksSize?: boolean;
  withDefaults(given: Options): O;
}

/** How a game looks and reads. */
export interface GameView<S extends GameState, M> extends BaseView<S, M> {
  /** The shape of each colour in turn; the last one serves for the rest. */
  readonly shapes: readonly string[];
  /** What `*` and `+` are called, where the game has them. */
  readonly items?: { readonly star: string; readonly plus: string };
  /** A small board for a menu. */
  readonly picture: Board;
  /** Whether the cursor runs along the bottom row or roams the board. */
  readonly cursor: 'column' | 'cell';
  /** The label of the button that confirms a selection, where the game asks for that. */
  readonly confirm?: string;
  /** Whether the game opens with a page that asks the player's name. */
  readonly titlePage?: boolean;
  /** The result of acting on a cell: a move, a new selection (or none), or a refusal. */
  choose(
    state: S,
    cell: Cell,
    picked: Cell | undefined,
  ): { readonly move: M } | { readonly picked: Cell | undefined } | Refusal;
  /** Where a piece that is dragged from `from` follows the pointer to, if anywhere. */
  dragTo?(state: S, from: Cell, pointer: Cell): Cell | undefined;
  /** The cells that a player picks to make the move. */
  cellsOf(state: S, move: M): Cell[];
}

/** The members that every game has once it is ready to be played. */
interface ReadyGame<S extends GameState, M> extends BaseGame<S, M> {
  /** The text file in the data folder that lists each player's best level scores, if any. */
  readonly levelScoreFile?: string;
  /** Plays a move in a state whose status is `playing`, and shows its frames to any watcher. */
  play(state: S, move: M, show?: (frame: Frame) => void): S | Refusal;
}

/** Any game that the library's functions take. */
export interface PlayableGame<S extends GameState = GameState, M = unknown>
  extends ReadyGame<S, M>, Partial<EventRules<S, M>> {
  readonly setup: GameSetup<S['options'], Partial<OptionKind>>;
  readonly view: GameView<S, M> & Partial<ScreenView<S, M>>;
}

/** A game that is sure to have every member: a built-in one, or one made by `defineGame`. */
export interface DefinedGame<S extends GameState = GameState, M = unknown>
  extends ReadyGame<S, M>, EventRules<S, M>, Assumed<EventRules<S, M>> {
  readonly setup: GameSetup<S['options'], OptionKind> & Pick<Setup, 'board'>;
  readonly view: ScreenView<S, M> & Game<S, M>['view'];
}

/**
 * Members that an object may leave out, and that are read without a check for `undefined`. Programs
 * do both with a `Game`, which optional members would not allow. Index signatures do.
 */
type Assumed<T> = { readonly [Name in keyof T & string as `${Name}${string}`]: T[Name] };

/** A game, with `S` its state and `M` its move. A class implements `PlayableGame` instead. */
export interface Game<S extends GameState = GameState, M = unknown>
  extends ReadyGame<S, M>, Assumed<EventRules<S, M>> {
  readonly setup: GameSetup<S['options'], Assumed<OptionKind>>;
  readonly view: GameView<S, M> & Assumed<ScreenView<S, M>>;
}
