import type { Game } from '../../engine/match/game';
import type { Tip } from '../../engine/match/tip';
import type { Note } from '../widgets/stack';

/** Works out a tip for the position as it stands. */
export type TipFinder<M> = (signal: AbortSignal) => Promise<Tip<M> | undefined>;

/** Makes a finder of one whose move is text, as the worker thread gives it. */
export function tipFinder({ notation }: Game, find: TipFinder<string>): TipFinder<unknown> {
  return async (signal) => {
    const tip = await find(signal);
    return tip && { ...tip, move: notation.parse(tip.move) };
  };
}

/** The tip on the screen, from when it is asked for until the player does something else. */
export class TipRequest<M> {
  note: Note | undefined;
  private search: AbortController | undefined;

  get isThinking(): boolean {
    return this.search !== undefined;
  }

  /** Resolves to the move to aim at, unless none is worth playing or the request was cleared. */
  async ask(find: TipFinder<M>): Promise<M | undefined> {
    if (this.search) return undefined;
    const { signal } = (this.search = new AbortController());
    this.note = { text: 'Thinking…', tone: 'dim' };
    // A thread may fail to start on a crowded machine, which is no reason to end the game.
    const tip = await find(signal).catch(() => undefined);
    if (signal.aborted) return undefined;
    this.search = undefined;
    this.note = tip
      ? { text: `Tip: ${tip.why}.`, tone: tip.isLastResort ? 'accent' : 'good' }
      : { text: 'No tip could be worked out.', tone: 'bad' };
    return tip?.isLastResort ? undefined : tip?.move;
  }

  /** Takes the tip away, or stops the search for it. */
  clear(): void {
    this.search?.abort();
    this.search = undefined;
    this.note = undefined;
  }
}
