/** How solutions are judged at one stage of annealing. All but the weight are in points. */
export interface Cooling {
  /** A mutation that loses this much is accepted half of the time. */
  readonly temperature: number;
  /** Charged for each bubble left over, on top of the rules, to steer toward clearing the board. */
  readonly leftoverPenalty: number;
  /**
   * How much of the end bonus counts. It starts at 0, or the search would never leave the first
   * solution that clears the board.
   */
  readonly bonusWeight: number;
}

/**
 * The cooling schedule, tuned on generated boards. `progress` is the share of the budget that is
 * spent, and `scale` is what one more bubble adds to the biggest possible pop. Where pops earn
 * nothing, `scale` is 0 and only the bubbles left over count.
 */
export function coolingAt(progress: number, scale: number): Cooling {
  if (scale <= 0) return { temperature: 0.75, leftoverPenalty: 1, bonusWeight: 0 };
  const toGo = 1 - progress;
  return {
    temperature: scale * (0.05 + 0.24 * toGo * toGo),
    leftoverPenalty: scale * (0.085 + 0.085 * progress),
    bonusWeight: 0.4 * progress * progress * progress,
  };
}
