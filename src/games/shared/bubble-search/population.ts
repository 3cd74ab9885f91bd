import type { SearchTeam } from '../../../engine/match/game';
import type { Annealer } from './annealer';
import type { PopOrder } from './pop-order';

/** Over a whole search, this many times the population is replaced by copies of fitter members. */
const REPLACEMENTS = 3;
/** How many crossovers a member tries after each sweep. */
const CROSSOVERS = 5;
/** The weight of the latest sweep in a member's average fitness. */
const RECENCY = 0.4;

/** The share of its members that a thread shows to the others in each generation. */
const SHARED = 1 / 4;

/** The size and the budget of a search. */
export interface AnnealOptions {
  /** The size of the population. */
  readonly width: number;
  /** The share of the budget that is spent. */
  readonly spent: () => number;
  /** Called after the first solution, each sweep that finds a better one, and each generation. */
  readonly onProgress?: () => void;
  /** Other threads, whose members can be parents too, so that all form one population. */
  readonly team?: SearchTeam<Member>;
}

/** A solution in the population. */
export interface Member {
  readonly solution: PopOrder;
  averageFitness: number;
}

/**
 * Anneals a population of solutions, since a single one tends to settle on its first good idea. In
 * each generation the least fit are replaced, and every member is mutated and crossed with others.
 * All start from one order of popping, by default from left to right.
 */
export function anneal(
  annealer: Annealer,
  { width, spent, onProgress, team }: AnnealOptions,
  order = annealer.deal.bubbles(),
): void {
  // A small board has so few games that more playouts would only repeat them.
  const enough = order.length < 60 ? 60 * (1 << (order.length >> 1)) : Infinity;
  const progress = (): number => Math.max(spent(), annealer.playouts / enough);
  const isOver = (): boolean => annealer.isPerfect || progress() >= 1;

  const { colorsToSave, random } = annealer;
  const members: Member[] = [];
  do {
    const color = colorsToSave[members.length % colorsToSave.length];
    members.push({ solution: annealer.newSolution(order, color), averageFitness: 0 });
    if (members.length === 1) onProgress?.();
  } while (members.length < width && !isOver());

  let guests: Member[] = [];
  for (let replaced = 0; !isOver(); onProgress?.()) {
    const now = Math.min(1, progress());
    annealer.coolTo(now);
    members.sort(fitterFirst);
    if (team) {
      const shown = members.filter(() => random.fraction() < SHARED);
      guests = [...team.exchange(shown), ...guests].slice(0, width * (team.size - 1));
    }
    const parents = [...members, ...guests].sort(fitterFirst);
    for (
      let last = width - 1;
      replaced + 1 <= now * REPLACEMENTS * width && last >= width / 2;
      replaced++
    ) {
      const [loser, winner] = [members[last--], parents[random.below(parents.length >> 1)]];
      loser.solution.copyFrom(winner.solution);
      loser.averageFitness = winner.averageFitness;
    }
    for (const member of members) {
      const before = annealer.bestScore;
      annealer.sweep(member.solution, isOver);
      if (isOver()) break;
      for (let count = 0; count < CROSSOVERS; count++) {
        annealer.cross(member.solution, parents[random.below(parents.length)].solution);
      }
      member.averageFitness +=
        RECENCY * (annealer.fitness(member.solution) - member.averageFitness);
      if (annealer.bestScore > before) onProgress?.();
    }
  }
  onProgress?.();
}

function fitterFirst(a: Member, b: Member): number {
  return b.averageFitness - a.averageFitness;
}
