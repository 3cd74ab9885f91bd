/** The least and the most, both allowed. */
export type Range = readonly [min: number, max: number];

/** The value, kept between two others. */
export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}

/** Whether the value is a whole number in the range. */
export function isWithin(value: unknown, [min, max]: Range): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

/** "4 to 100", or just "7". */
export function formatRange([min, max]: Range): string {
  return min === max ? String(min) : `${min} to ${max}`;
}
