import { Dice } from '../../../../engine/dice';
import { IDEAS } from '../grades';
import type { Puzzle } from '../rules';
import { build, type Built } from './builder';
import { drawDesign } from './design';

/** The dealer keeps the most fun of this many puzzles, or of as many as its tries give. */
const CANDIDATES = 5;
const TRIES = 16;

/**
 * The puzzle of a grade for a seed, the same on every machine. It is proved, and needs the idea of
 * one of the chapters. `checkIn` is called often, and now and then with the part that is done.
 */
export function dealPuzzle(
  grade: number,
  seed: string,
  checkIn: (done?: number) => void = () => undefined,
): Puzzle {
  const dice = Dice.fromSeed(`puzzle ${grade} ${seed}`);
  // Grade 2 needs a release that pops nothing, which the first chapter's idea rules out.
  const ideas = IDEAS.filter((idea) => grade !== 2 || idea !== 'pops');
  const found: Built[] = [];
  do {
    const idea = dice.pick(ideas);
    for (let tried = 0; tried < TRIES && found.length < CANDIDATES; tried++) {
      checkIn(Math.max(tried / TRIES, found.length / CANDIDATES));
      const built = build(drawDesign(grade, idea, dice), dice, checkIn);
      if (built) found.push(built);
    }
  } while (found.length === 0);
  return found.reduce((best, other) => (other.funScore > best.funScore ? other : best)).puzzle;
}
