import type { Annealer } from './annealer';
import type { PopOrder } from './pop-order';

/** For each line, how often in a search the worst line gives way to a copy of a good one. */
const CULLS = 3;
/** How many crossings a line tries after each sweep. */
const CROSSINGS = 5;
/** The weight of the latest sweep in a line's standing, which evens out its luck. */
const RECENCY = 0.4;

/** How long a search may take, and on how many lines. */
export interface Schedule {
  /** How many lines are improved side by side. */
  readonly width: number;
  /** The share of the budget that is spent. */
  readonly spent: () => number;
  /** Called after the first line, each sweep that found a better game, and each round of sweeps. */
  readonly tell?: () => void;
}

interface Member {
  readonly line: PopOrder;
  standing: number;
}

/**
 * Cools several lines at once, since a single one tends to settle on its first good idea. They all
 * start from an order of bubbles, by default from one side of the board to the other.
 */
export function anneal(
  annealer: Annealer,
  { width, spent, tell }: Schedule,
  order = annealer.deal.bubbles(),
): void {
  // A small board has so few games that more playouts would only repeat them.
  const enough = order.length < 60 ? 60 * (1 << (order.length >> 1)) : Infinity;
  const progress = (): number => Math.max(spent(), annealer.playouts / enough);
  const isOver = (): boolean => annealer.isPerfect || progress() >= 1;

  const { colorsToSave, dice } = annealer;
  const members: Member[] = [];
  do {
    const color = colorsToSave[members.length % colorsToSave.length];
    members.push({ line: annealer.newLine(order, color), standing: 0 });
    if (members.length === 1) tell?.();
  } while (members.length < width && !isOver());

  for (let culls = 0; !isOver(); tell?.()) {
    const now = Math.min(1, progress());
    annealer.coolTo(now);
    members.sort((a, b) => b.standing - a.standing);
    for (let last = width - 1; culls + 1 <= now * CULLS * width && last >= width / 2; culls++) {
      const [loser, winner] = [members[last--], members[dice.below(width >> 1)]];
      loser.line.copyFrom(winner.line);
      loser.standing = winner.standing;
    }
    for (const member of members) {
      const before = annealer.bestScore;
      annealer.sweep(member.line, isOver);
      if (isOver()) break;
      for (let count = 0; count < CROSSINGS; count++) {
        annealer.cross(member.line, members[dice.below(width)].line);
      }
      member.standing += RECENCY * (annealer.worth(member.line) - member.standing);
      if (annealer.bestScore > before) tell?.();
    }
  }
  tell?.();
}
