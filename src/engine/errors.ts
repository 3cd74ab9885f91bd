/** Bad options or bad input. The message is one line that names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A fault in one row of a given board. Whoever read the board can name the row's line. */
export class BoardError extends InputError {
  constructor(
    message: string,
    readonly row: number,
  ) {
    super(message);
  }
}

/** The answer to a move that cannot be made. The reason is a sentence for the player. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** The result of a move that is known to be legal. Throws if it was refused after all. */
export function accepted<T>(result: T | Refusal): T {
  if (result instanceof Refusal) throw new Error(`An illegal move was played. ${result.reason}`);
  return result;
}

/** Does something, and returns the message of the `InputError` that it throws, if it does. */
export function refusalOf(run: () => void): string | undefined {
  try {
    run();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
