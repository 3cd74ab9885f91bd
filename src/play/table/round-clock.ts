import type { Seat } from '../../engine/match/versus';
import type { Clock } from '../clock';

/** Each step of the count of three. */
const COUNT_STEP_MS = 750;
const COUNT_FROM = 3;
/** A seat's next balloon comes to hand this long after its last release. */
export const NEXT_BALLOON_MS = 1000;
/** A balloon that is held for this long goes where it is aimed. */
export const HOLD_MS = 6000;

/** The time of one live round. It stands still during a halt, and during the count that follows. */
export class RoundClock {
  private counted: number;
  /** When the latest count ends, or has ended; undefined while the round is halted. */
  private countEndsAt: number | undefined;
  private readonly releasedAt: Partial<Record<Seat, number>> = {};

  /** `startsAt` is the time that a resumed round has run already. */
  constructor(
    private readonly clock: Clock,
    private readonly startsAt = 0,
  ) {
    this.counted = startsAt;
  }

  /** The milliseconds that have been played. */
  get now(): number {
    return this.counted + Math.max(0, this.clock.now - (this.countEndsAt ?? Infinity));
  }

  /** Whether the count is over, and the round has not been halted since. */
  get isRunning(): boolean {
    return this.clock.now >= (this.countEndsAt ?? Infinity);
  }

  /** The number that the count has reached, while it runs. */
  get count(): number | undefined {
    const left = this.countLeft;
    return left && Math.min(COUNT_FROM, Math.ceil(left / COUNT_STEP_MS));
  }

  /** The milliseconds until the count's next step, while it runs. */
  get untilCountStep(): number | undefined {
    const left = this.countLeft;
    return left && (left % COUNT_STEP_MS || COUNT_STEP_MS);
  }

  /** Halts the round, or lets it go on after a count. */
  run(goesOn: boolean): void {
    if (goesOn === (this.countEndsAt !== undefined)) return;
    this.counted = this.now;
    this.countEndsAt = goesOn ? this.clock.now + COUNT_FROM * COUNT_STEP_MS : undefined;
  }

  /** Takes note that a seat has released a balloon. */
  noteRelease(seat: Seat): void {
    this.releasedAt[seat] = this.now;
  }

  /** The milliseconds since a seat's last release, or since the round began. */
  sinceRelease(seat: Seat): number {
    return this.now - (this.releasedAt[seat] ?? this.startsAt);
  }

  /** The milliseconds until a seat's next balloon is ready; 0 once it is. */
  untilReady(seat: Seat): number {
    return seat in this.releasedAt ? Math.max(0, NEXT_BALLOON_MS - this.sinceRelease(seat)) : 0;
  }

  /** The milliseconds until the balloon that a seat holds goes by itself. */
  holdLeft(seat: Seat): number {
    return (seat in this.releasedAt ? NEXT_BALLOON_MS : 0) + HOLD_MS - this.sinceRelease(seat);
  }

  private get countLeft(): number | undefined {
    const left = (this.countEndsAt ?? 0) - this.clock.now;
    return left > 0 ? left : undefined;
  }
}
