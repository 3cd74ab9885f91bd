import { clamp } from '../engine/range';
import { type Speed, SPEEDS } from '../layout/preferences';
import type { Table } from '../play/table/table';
import type { AnimationClock } from './motion/board-animation';
import type { App } from './screen';
import type { Layout, Stage } from './stage';
import type { Button } from './widgets/buttons';

/** How long each move is aimed before it is made. */
const AIM_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200, instant: 60 };

/** How many times as fast as it was played a timed game can be watched. */
const RATES = [0.5, 1, 2, 4, 8];
const LATE_MS = 100;

/** Plays a recorded game back at a speed of its own, with the buttons to pause, step and rewind. */
export class Playback implements AnimationClock {
  /** It starts as the player's. */
  speed: Speed;
  isPaused = false;
  /** Shows the table, at the speed of the playback. */
  readonly stage: Stage;
  /** When the next move is made, once the last one has come to rest. */
  private dueAt: number | undefined;

  private rate = 1;

  /** The moves to come are those that the table can redo. With `times`, they come as they were made. */
  constructor(
    private readonly app: App,
    private readonly table: Table,
    stageOf: Layout['stage'],
    private readonly times?: readonly number[],
  ) {
    this.speed = app.speed;
    this.stage = stageOf(table, this);
  }

  get now(): number {
    return this.app.now;
  }

  /** How fast it plays, in words. */
  get pace(): string {
    if (!this.times) return this.speed;
    return this.rate === 1 ? 'real time' : `${this.rate}× real time`;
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
    const { dueAt, times, table } = this;
    const isDue = dueAt !== undefined && !this.isPaused && now >= dueAt;
    if (isDue) this.move(1);
    const {
      nextRedo: next,
      moves: { length: made },
    } = table.match;
    if (this.isPaused || next === undefined) this.dueAt = undefined;
    else if (times) {
      // A frame that comes a little late must not make all that follows late.
      const last = isDue && now - dueAt < LATE_MS ? dueAt : now;
      this.dueAt ??= last + (times[made] - (times[made - 1] ?? 0)) / this.rate;
    } else {
      this.dueAt = this.stage.isAtRest(next) ? (this.dueAt ?? now + AIM_MS[this.speed]) : undefined;
    }
    return this.dueAt && Math.max(0, this.dueAt - now);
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
    const beside = <T>(all: readonly T[], one: T): T =>
      all[clamp(all.indexOf(one) + by, 0, all.length - 1)];
    if (this.times) this.rate = beside(RATES, this.rate);
    else this.speed = beside(SPEEDS, this.speed);
  }
}
