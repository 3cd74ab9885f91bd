import type { Match } from '../../engine/match/match';

/** A deal's par, and the moves that reach it. */
export interface Par {
  readonly value: number;
  readonly moves: readonly string[];
}

/** The par of a match's deal, worked out on this thread; null if it has none. */
export function parOf(match: Match, checkIn?: () => void): Par | null {
  const { par, notation } = match.game;
  const found = par?.appliesTo(match.options)
    ? par.find(match.rewound().state, checkIn)
    : undefined;
  return found ? { ...found, moves: found.moves.map((move) => notation.format(move)) } : null;
}
