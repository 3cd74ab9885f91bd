import type { BubbleRules } from '../../../engine/board/bubbles';

/** The rules and the score that a search of a bubble game plays for. */
export interface SearchGoal extends BubbleRules {
  /**
   * The score of a game whose pops have earned `points`. `left` counts the bubbles that are left of
   * each colour, and at 0 of all colours.
   */
  finalScore(points: number, left: ArrayLike<number>): number;
  /** A score that nothing can beat, at which the search stops. */
  readonly perfect?: number;
}
