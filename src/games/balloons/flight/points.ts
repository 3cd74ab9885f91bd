/** The fewest balloons that pop. */
export const SMALLEST_POP = 3;
export const PRESENT_POINTS = 100;
export const POINTS_PER_BURST_BALLOON = 10;

/** The points for a region: 10 a balloon for 3 or 4, 50 for 5 to 9, 100 from 10, and 0 below 3. */
export function calcPoints(balloons: number): number {
  if (balloons < SMALLEST_POP) return 0;
  return balloons * (balloons < 5 ? 10 : balloons < 10 ? 50 : 100);
}
