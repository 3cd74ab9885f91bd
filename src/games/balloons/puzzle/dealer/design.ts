import { COLORS } from '../../../../engine/board/board';
import type { Dice } from '../../../../engine/dice';
import type { FlightRules } from '../../../shared/sky/rules';
import { flightRulesOf } from '../../launch';
import { GRADES, type Idea } from '../grades';
import type { Puzzle } from '../rules';
import { DEEPEST, drawOutline, type Outline } from './outline';

/** All that is chosen before a puzzle is built. */
export interface Design {
  readonly grade: number;
  /** The idea that the puzzle must need. */
  readonly idea: Idea;
  readonly switches: Omit<Puzzle, 'board' | 'next'>;
  readonly rules: FlightRules;
  /** The length of the queue. */
  readonly balloons: number;
  readonly palette: readonly number[];
  readonly outline: Outline;
  /** How many pieces the outline holds. */
  readonly pieces: number;
}

const SWITCHES_OF: Partial<Record<Idea, Design['switches']>> = {
  diagonals: { diagonal: true },
  items: { items: true },
  chains: { chains: true },
};

/** About how many pieces each balloon of the queue has to clear. */
const PIECES_PER_BALLOON: Record<Idea, number> = {
  pops: 3.4,
  building: 2.1,
  hanging: 2.2,
  diagonals: 2.4,
  items: 2.8,
  chains: 3,
};
/** The pieces beyond those. With fewer at grade 1, seeds would often deal the same puzzle. */
const SPARE_PIECES = 2;
const SPARE_AT_GRADE_ONE = 6;

/**
 * For each grade, the widths to choose from. A short queue in a narrow sky allows too few different
 * puzzles, and a long queue in a wide sky is slow to prove.
 */
const WIDTHS = [
  [6, 7, 7, 8],
  [5, 6, 7],
  [5, 6, 7],
  [5, 6, 6, 7],
  [5, 6, 6],
];
/** With chains, a sky with more sequences of releases than this takes too long to prove. */
const MOST_CHAIN_LINES = 80_000;

/** Chooses the size, the shape and the colours of a puzzle. */
export function drawDesign(grade: number, idea: Idea, dice: Dice): Design {
  const least = GRADES[grade - 1].balloons;
  const cols = dice.pick(
    WIDTHS[grade - 1].filter((width) => idea !== 'chains' || width ** least < MOST_CHAIN_LINES),
  );
  const mayBeLonger = grade === GRADES.length && idea !== 'chains' && cols === 5;
  const balloons = least + Number(mayBeLonger && dice.below(2) === 0);
  const switches = SWITCHES_OF[idea] ?? {};
  const spare = grade === 1 ? SPARE_AT_GRADE_ONE : SPARE_PIECES;
  const wanted = spare + balloons * PIECES_PER_BALLOON[idea];
  const outline = drawOutline(cols, Math.min(wanted, cols * DEEPEST - 2), idea === 'hanging', dice);
  return {
    ...{ grade, idea, switches, balloons, outline },
    rules: flightRulesOf(switches),
    palette: dice.sample(COLORS.slice(0, 5), grade < 3 ? 3 : 4),
    pieces: outline.flat().filter(Boolean).length,
  };
}
