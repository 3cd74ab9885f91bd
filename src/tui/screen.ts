import type { Cell } from '../engine/board/board';
import type { Game } from '../engine/match/game';
import type { Options } from '../engine/options/option';
import type { Answers, Question } from '../engine/options/questions';
import type { EditorSource } from '../play/editor/document';
import type { PlayContext } from '../play/play-context';
import type { Action, Keymap, Scope } from '../play/player/keymap';
import type { Player } from '../play/player/player';
import type { PlayedMatch } from '../play/results/results';
import type { Route } from '../play/session/route';
import type { Session } from '../play/session/session';
import type { AnimationClock } from './motion/board-animation';
import type { Banner } from './notices';
import type { Appearance } from './paint/appearance';
import type { Canvas } from './paint/canvas';
import type { Point, Size } from './paint/geometry';
import type { KeyInput, PasteInput } from './terminal/input';
import type { MouseInput } from './terminal/mouse';
import type { Button } from './widgets/buttons';

/** One full-window page. The app runs its buttons when their keys are pressed or they are clicked. */
export interface Screen {
  readonly scope: Scope;
  /** In place of the player's usual keys. */
  readonly keymap?: Keymap;
  /** Set on a game, which takes the place of every other screen when it opens. */
  readonly isGame?: boolean;
  /** The least window that it can be shown in, if that is more than most screens need. */
  readonly smallest?: Size;
  /** Lets time pass before a frame. Returns the milliseconds until it needs the next, if it does. */
  tick?(now: number): number | undefined;
  draw(canvas: Canvas, now: number): void;
  /** All that a key can do here, whether or not it is drawn. */
  buttons(): Button[];
  /** Sees each key and paste first; true if it has used it. */
  type?(input: KeyInput | PasteInput): boolean;
  /** An arrow, or a jump. */
  step?(by: Cell): void;
  /** One of the digit keys, counted from 0. */
  number?(index: number): void;
  /** A press of the left button, away from any button on the screen. */
  handleMouseClick?(point: Point): void;
  /** Whatever else the mouse does. Without this, the wheel acts as the arrows do. */
  handleMouse?(input: MouseInput): void;
  /** Does the slow work that its first frame must not wait for. */
  onShown?(): void;
  /** The player cannot see it: another screen covers it, the window is too small, or Ctrl-Z has stopped the program. */
  onHidden?(): void;
  onClosed?(): void;
  /** Is asked when the player quits, here or on a page on top. It calls `quit` if they mean it. */
  onQuit?(quit: () => void): void;
}

/** The questions that come before a game, and the way to start it with their answers. */
export interface SizeRequest {
  readonly kind: 'size';
  readonly game: Game;
  readonly given: Options;
  readonly questions: readonly Question[];
  start(answers: Answers): Promise<Route>;
}

/** One of the pages about duels. */
export type DuelRequest =
  | { readonly kind: 'duel-page'; readonly page: 'ladder' | 'record' | 'help' }
  | Extract<Route, { kind: 'invitation' }>;

/** The page that starts a voyage, or its rules. */
export interface VoyageRequest {
  readonly kind: 'voyage-page';
  readonly page: 'start' | 'help';
}

/** The puzzle editor, or the list of the player's own puzzles. */
export type EditorRequest =
  { readonly kind: 'editor'; readonly source?: EditorSource } | { readonly kind: 'my-puzzles' };

/** A page that can be opened on top of a game, or by itself. */
export type PageRequest =
  | { readonly kind: 'menu'; readonly playing?: Session }
  | { readonly kind: 'setup' | 'scores' | 'name' | 'rules'; readonly session: Session }
  | { readonly kind: 'tutorial' }
  | { readonly kind: 'options'; readonly session?: Session }
  | SizeRequest
  | DuelRequest
  | VoyageRequest
  | EditorRequest
  | { readonly kind: 'share'; readonly text: string }
  | Extract<Route, { kind: 'course' | 'calendar' | 'review' | 'replay' | 'lobby' | 'watch' }>;

/** What a screen can ask of the app that shows it. */
export interface App extends AnimationClock {
  readonly context: PlayContext;
  readonly player: Player;
  readonly look: Appearance;
  /** The screens that are open, from the bottom up. */
  readonly screens: readonly Screen[];
  banner: Banner | undefined;
  /** A button that shows the player's key for an action. */
  button(
    action: Action,
    label: string,
    run: () => void,
    extra?: Pick<Button, 'isMain' | 'isAvailable' | 'isHidden'>,
  ): Button;
  /** The buttons that nearly every screen ends with: Back, where there is a way back, and Quit. */
  exitButtons(): Button[];
  /** Quit, shown as Ctrl-C, for screens on which letters are typed as text. */
  ctrlCButton(): Button;
  /** Opens a screen on top of this one. */
  open(screen: Screen): void;
  /** Returns to the screen below. */
  back(): void;
  /** Opens a page on top, or makes a game the only screen. */
  show(route: Route | PageRequest): void;
  /** Rings the terminal's bell. */
  ring(): void;
  /** Offers a text to the clipboard. */
  copy(text: string): void;
  /** Offers a result to the clipboard, and has it printed at exit. Returns the page that shows it. */
  share(played: PlayedMatch): PageRequest;
  /** Queues input for a screen that is about to open. Returns a function that delivers it. */
  holdInput(): () => void;
  /** Asks for a frame after a change that no input has caused. */
  redraw(): void;
}

/** Leaves work that nobody awaits to the supervisor, and asks for a frame when it is done. */
export function redrawAfter(app: App, work: Promise<unknown>): void {
  app.context.supervisor.watch(work.then(() => app.redraw()));
}

/** The step that an action takes, if it is one. */
export const STEPS: Partial<Record<Action, Cell>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  pageUp: { row: -10, col: 0 },
  pageDown: { row: 10, col: 0 },
  first: { row: 0, col: -100 },
  last: { row: 0, col: 100 },
};

/** The lines that a turn of the wheel scrolls; 0 for any other input. */
export function wheelOf({ kind }: MouseInput): number {
  return kind === 'wheel-up' ? -1 : kind === 'wheel-down' ? 1 : 0;
}
