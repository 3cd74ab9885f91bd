import { colorName } from '../../../engine/board/board';
import type { Ratings } from '../../../engine/match/game';
import {
  type Estimate,
  Lookahead,
  type RatedColumn,
  type Strategy,
} from '../../shared/sky/lookahead';
import { BalloonSearchBoard } from '../../shared/sky/search-board';
import { flightRulesOf } from '../launch';
import type { BalloonsState } from '../state';
import { explainTip } from '../words';
import { balloonToRescue, rescueColumn } from './endgame';
import { ClassicEvaluator } from './evaluator';

/** Rates columns by the moves in which they are expected to win. */
export function rate(state: BalloonsState, columns: readonly number[]): Ratings<number> {
  const sky = new BalloonSearchBoard(state.board, flightRulesOf(state.options));
  // With chains, any pop lifts the low balloons.
  const low = sky.rules.hasChains ? undefined : balloonToRescue(state.board, state.next);
  const rescue = low && rescueColumn(sky, low);
  const search = new Lookahead(new ClassicStrategy(sky, [state.next]));
  const move = rescue ?? search.ranking[0].col;

  const color = colorName(state.next);
  let why = explainTip(state, move);
  if (rescue !== undefined) why = explainTip(state, move, `builds down to the lowest ${color}`);
  else if (low) why = `finds no way to pop the lowest ${color}`;
  const [bestValue, ...values] = [move, ...columns].map((col) => search.valueOf(col));
  return { best: { move, why }, bestValue, values };
}

/** Aims for the earliest win. Every move costs 1, so that tips never put a win off. */
class ClassicStrategy implements Strategy {
  readonly widths = [4, 2, 2, 2];
  readonly lost = -Infinity;
  readonly writeCost: number;
  private readonly evaluator: ClassicEvaluator;

  constructor(
    readonly sky: BalloonSearchBoard,
    readonly inView: readonly number[],
  ) {
    this.evaluator = new ClassicEvaluator(sky);
    // Writing a cell takes twice as long as looking at it, but only chains write enough to matter.
    this.writeCost = sky.rules.hasChains ? 2 : 0;
  }

  get work(): number {
    return this.evaluator.work;
  }

  endTurn(): number {
    return -1;
  }

  estimate(): Estimate {
    const value = -this.evaluator.movesLeft();
    const { colors } = this.evaluator;
    return { value, colors: this.sky.hasOpenColumn() ? colors : 0, isWon: colors === 0 };
  }

  /** The sooner win first, and of equals the larger pop. */
  compare(a: RatedColumn, b: RatedColumn): number {
    return Math.abs(b.value - a.value) > 1e-9 ? b.value - a.value : b.cleared - a.cleared;
  }
}
