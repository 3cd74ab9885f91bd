import type { BubbleRules } from '../engine/board/bubbles';

/** What a search of a game of popping groups is after. */
export interface SearchGoal extends BubbleRules {
  /**
   * The score of a game whose pops have earned `points`. `left` counts the bubbles that are left of
   * each colour, and at 0 of all colours.
   */
  finalScore(points: number, left: ArrayLike<number>): number;
  /** A score that nothing can beat, at which the search stops. */
  readonly perfect?: number;
}
