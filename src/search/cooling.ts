/** How lines are judged at some stage of a search, in points. */
export interface CoolingSchedule {
  /** The loss that a variation gets away with one time in two. */
  readonly heat: number;
  /** Leftovers cost more than the rules say, which gives the search a slope toward clearing. */
  readonly leftoverCost: number;
  /** The end's bonus comes in late, or the first line to clear the board would never be left. */
  readonly bonusShare: number;
}

/**
 * The temper once a share of the budget is spent, tuned on generated boards. `step` is the scale of
 * the game's points; where pops earn nothing, it is 0 and the scale is one bubble left over.
 */
export function coolingAt(progress: number, step: number): CoolingSchedule {
  if (step <= 0) return { heat: 0.75, leftoverCost: 1, bonusShare: 0 };
  const toGo = 1 - progress;
  return {
    heat: step * (0.05 + 0.24 * toGo * toGo),
    leftoverCost: step * (0.085 + 0.085 * progress),
    bonusShare: 0.4 * progress * progress * progress,
  };
}
