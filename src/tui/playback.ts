import { clamp } from '../engine/range';
import type { Table } from '../play/table/table';
import { type Speed, SPEEDS } from '../layout/preferences';
import type { AnimationClock } from './motion/board-animation';
import type { App } from './screen';
import type { Layout, Stage } from './stage';
import type { Button } from './widgets/buttons';

/** How long each move is aimed before it is made. */
const AIM_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** Plays a recorded game back at a speed of its own, with the buttons to pause, step and rewind. */
export class Playback implements AnimationClock {
  /** It starts as the player's. */
  speed: Speed;
  isPaused = false;
  /** Shows the table, at the speed of the playback. */
  readonly stage: Stage;
  /** When the next move is made, once the last one has come to rest. */
  private dueAt: number | undefined;

  /** The moves to come are those that the table can redo. */
  constructor(
    private readonly app: App,
    private readonly table: Table,
    stageOf: Layout['stage'],
  ) {
    this.speed = app.speed;
    this.stage = stageOf(table, this);
  }

  get now(): number {
    return this.app.now;
  }

  buttons(): Button[] {
    const { app } = this;
    const { match } = this.table;
    const toggle = !match.canRedo ? 'watch again' : this.isPaused ? 'play' : 'pause';
    return [
      app.button('act', toggle, () => this.toggle(), { isMain: true }),
      app.button('left', 'rewind', () => this.step(-1), { isAvailable: match.moves.length > 0 }),
      app.button('right', 'step', () => this.step(1), { isAvailable: match.canRedo }),
      app.button('slower', 'slower', () => this.changeSpeed(-1)),
      app.button('faster', 'faster', () => this.changeSpeed(1)),
      app.button('pause', toggle, () => this.toggle(), { isHidden: true }),
    ];
  }

  /** Makes any move that is due. Returns the milliseconds until the next one, if that is known. */
  tick(now: number): number | undefined {
    if (!this.isPaused && now >= (this.dueAt ?? Infinity)) this.move(1);
    const next = this.table.match.nextRedo;
    const isAiming = !this.isPaused && next !== undefined && this.stage.isAtRest(next);
    this.dueAt = isAiming ? (this.dueAt ?? now + AIM_MS[this.speed]) : undefined;
    return this.dueAt && this.dueAt - now;
  }

  /** Pauses, and goes some moves on or back. */
  step(by: number): void {
    this.isPaused = true;
    this.move(by);
  }

  /** Of several moves forward, only the last is shown in motion. */
  private move(by: number): void {
    const { table, stage } = this;
    this.dueAt = undefined;
    if (by < 0) table.undo(-by);
    for (let skipped = 1; skipped < by; skipped++) table.redo();
    if (by !== 1 || !table.match.canRedo) stage.stop();
    if (by > 0) table.redo();
  }

  private toggle(): void {
    const { match } = this.table;
    this.isPaused = !this.isPaused && match.canRedo;
    if (!match.canRedo) this.move(-match.moves.length);
  }

  private changeSpeed(by: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + by, 0, SPEEDS.length - 1)];
  }
}
