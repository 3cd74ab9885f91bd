/** An error with the place that threw it, on one line of the log. */
export function describeError(error: unknown): string {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return text
    .split('\n', 4)
    .map((line) => line.trim())
    .join(' ');
}
