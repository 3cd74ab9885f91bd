/** Pieces that popped together, and what they earned. */
export interface Pop {
  readonly count: number;
  readonly points: number;
  /** What set it off, such as "bomb", where that was not a plain match. */
  readonly cause?: string;
}

/** The points of some pops together. */
export function totalPoints(pops: readonly Pick<Pop, 'points'>[]): number {
  return pops.reduce((sum, pop) => sum + pop.points, 0);
}

/** The pieces of some pops together. */
export function totalCount(pops: readonly Pop[]): number {
  return pops.reduce((sum, pop) => sum + pop.count, 0);
}
