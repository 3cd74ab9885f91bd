import type { TurnEvent } from '../../../engine/board/events';
import { clamp } from '../../../engine/range';
import type { VoyageState } from '../../../games/voyage/state';
import type { Sum, SumStep } from '../../../games/voyage/sum';
import type { Speed } from '../../../layout/preferences';
import { TIME_SCALE, Timeline } from '../../motion/timeline';

/** At normal speed: each charm's step, the product standing still, its pouring, and a won sky's banner. */
const CHARM_MS = 420;
const PRODUCT_MS = 450;
const POUR_MS = 650;
const WON_MS = 1100;
/** The steps of one link follow each other this closely. */
const LINK_STEP_MS = 130;

/** A release's sum at one moment. */
export interface SumFrame {
  /** The steps that have been added so far. */
  readonly steps: readonly SumStep[];
  /** How far the last of them has flown toward the sum, from 0 to 1. */
  readonly flown: number;
  /** The product, once it is shown. */
  readonly total?: number;
  /** The share of it that has poured into the target, and the milliseconds since it was shown. */
  readonly poured: number;
  readonly shownMs: number;
}

/** When each step of a sum is added: a link's as it pops, and then the charms' one after another. */
export class SumAnimation {
  /** The milliseconds until all of it has been seen. */
  readonly totalMs: number;
  private readonly times: number[];
  private readonly productAt: number;
  private readonly scale: number;

  constructor(
    readonly before: VoyageState,
    private readonly sum: Sum,
    events: readonly TurnEvent[],
    speed: Speed,
    winsSky: boolean,
  ) {
    const scale = (this.scale = TIME_SCALE[speed]);
    const poppedAt = (link: number): number => {
      const pop = events.findIndex((event) => event.kind === 'pop' && (event.link ?? 1) === link);
      return new Timeline(before.board, events.slice(0, pop + 1), speed).restMs;
    };
    let [time, gap] = [0, 0];
    this.times = sum.steps.map((step) => {
      time =
        'link' in step ? Math.max(poppedAt(step.link), time + LINK_STEP_MS * scale) : time + gap;
      gap = CHARM_MS * scale * ('link' in step ? 0.7 : 1);
      return time;
    });
    this.productAt = time + gap;
    const afterward = PRODUCT_MS + POUR_MS + (winsSky ? WON_MS : 0);
    this.totalMs = sum.steps.length > 0 ? this.productAt + afterward * scale : 0;
  }

  /** The sum some milliseconds after the release; undefined once all of it has been seen. */
  frameAt(ms: number): SumFrame | undefined {
    const { sum, times, scale } = this;
    if (ms >= this.totalMs) return undefined;
    const count = times.filter((time) => time <= ms).length;
    const shownMs = (ms - this.productAt) / scale;
    return {
      steps: sum.steps.slice(0, count),
      flown: count > 0 ? clamp((ms - times[count - 1]) / (CHARM_MS * scale)) : 1,
      total: shownMs >= 0 ? sum.total : undefined,
      poured: clamp((shownMs - PRODUCT_MS) / POUR_MS),
      shownMs,
    };
  }
}
