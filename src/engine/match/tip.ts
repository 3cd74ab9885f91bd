/** A good move, and a few words of why, such as "pops 6 for 300". */
export interface Tip<M = string> {
  readonly move: M;
  readonly why: string;
  /** Set where no good move is left, so that `why` is the advice and the move only a legal one. */
  readonly isLastResort?: boolean;
}
