import type { Cell } from '../engine/board/board';
import type { Winner } from '../engine/match/versus';
import type { ReviewRoute } from '../play/session/route';
import type { Session } from '../play/session/session';
import type { Supervisor } from '../play/supervisor';
import type { Table } from '../play/table/table';
import type { AnimationClock } from './motion/board-animation';
import type { Canvas } from './paint/canvas';
import type { Size } from './paint/geometry';
import type { ResultCard } from './panel/result-card';
import type { App, Screen } from './screen';
import type { Button } from './widgets/buttons';

/** Where a replay or a watched game stands, and what can be done with it. */
export interface ReplayPanel {
  /** "Replay", or what else is being played back. */
  readonly title: string;
  /** Such as "12 of 30". */
  readonly progress: string;
  /** How fast a replay goes, in words. A game that is being played has none. */
  readonly pace?: string;
  readonly buttons: readonly Button[];
  /** Set once the last move has been seen. */
  readonly card?: ResultCard;
  readonly winner?: Winner;
}

/** Watches a table and shows it in the whole window. Each layout has one. */
export interface Stage {
  /** The least window that it can be shown in, if that is more than most screens need. */
  readonly smallest?: Size;
  /** Whether the pieces stand still: all of them, or those that a move would play on. */
  isAtRest(move?: string): boolean;
  /** Lets time pass. Returns the milliseconds until it looks different, if it will. */
  tick(): number | undefined;
  /** Ends all motion at once. */
  stop(): void;
  /** Stops watching the table. */
  close(): void;
  scrollBy?(by: Cell): void;
  /** Draws the table with its next redo aimed. */
  drawReplay(canvas: Canvas, panel: ReplayPanel): void;
}

/** The screens of a game that has a layout of its own. */
export interface Layout {
  readonly play: (app: App, session: Session, origin?: ReviewRoute) => Screen;
  readonly stage: (table: Table, clock: AnimationClock, owner?: Supervisor) => Stage;
}
