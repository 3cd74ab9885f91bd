import type { Cell } from '../engine/board/board';
import type { Player } from '../play/player';
import type { Session } from '../play/session';
import type { Command } from './draw/buttons';
import type { Canvas } from './draw/canvas';
import type { Look } from './draw/look';
import type { MouseInput } from './terminal/input';

/** One full-window page. The keys of its commands and the clicks on its buttons are done for it. */
export interface Screen {
  draw(canvas: Canvas): void;
  commands(): Command[];
  /** Sees each key before the commands do; true if it has used it. */
  key?(key: string): boolean;
  /** Sees what the mouse does away from buttons. */
  mouse?(input: MouseInput): void;
  /** Stops its timers and workers, since another screen takes over. */
  leave?(): void;
}

/** What a screen can ask of the program around it. */
export interface Host {
  readonly player: Player;
  readonly look: Look;
  /** The commands that nearly every screen ends with: Back, where there is a way back, and Quit. */
  exits(): Command[];
  /** Quit alone, on another key where q is a letter to type. */
  quitCommand(key: string): Command;
  /** Opens a screen on top of this one. */
  open(screen: Screen): void;
  /** Returns to the screen below. */
  back(): void;
  /** Makes a game the only screen; with `isNew`, under its title page if it has one. */
  play(session: Session, isNew?: boolean): void;
  /** Asks for a frame after a change that no input has caused. */
  redraw(): void;
}

const STEPS = new Map<string, Cell>([
  ...['up', 'k'].map((key) => [key, { row: -1, col: 0 }] as const),
  ...['down', 'j'].map((key) => [key, { row: 1, col: 0 }] as const),
  ...['left', 'h'].map((key) => [key, { row: 0, col: -1 }] as const),
  ...['right', 'l'].map((key) => [key, { row: 0, col: 1 }] as const),
  ['pageup', { row: -10, col: 0 }],
  ['pagedown', { row: 10, col: 0 }],
  ['home', { row: 0, col: -100 }],
  ['end', { row: 0, col: 100 }],
]);

/** The step of an arrow key or of h, j, k or l, or the jump of a paging key. */
export function stepOf(key: string): Cell | undefined {
  return STEPS.get(key.toLowerCase());
}

/** The lines that a turn of the wheel scrolls; 0 for any other input. */
export function wheelOf({ kind }: MouseInput): number {
  return kind === 'wheel-up' ? -1 : kind === 'wheel-down' ? 1 : 0;
}

/** The value, kept from 0 to `count - 1`. */
export function within(value: number, count: number): number {
  return Math.max(0, Math.min(value, count - 1));
}
