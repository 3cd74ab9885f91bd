import type { Ratings } from '../../../engine/match/game';
import {
  type Estimate,
  Lookahead,
  type RatedColumn,
  type Strategy,
} from '../../shared/sky/lookahead';
import { BalloonSearchBoard } from '../../shared/sky/search-board';
import { flightRulesOf } from '../launch';
import { explainTip } from '../words';
import { StormEvaluator } from './evaluator';
import {
  CLEAR_SKY_POINTS,
  fullCount,
  inView,
  missesAfter,
  type StormProgress,
  type StormState,
} from './rules';

/** In the search, losing outweighs any points. */
const LOST = -100_000;

/** Rates columns by the points that they are expected to lead to. */
export function rate(state: StormState, columns: readonly number[]): Ratings<number> {
  const search = new Lookahead(new StormStrategy(state));
  const move = search.ranking[0].col;
  const [bestValue, ...values] = [move, ...columns].map((col) => search.valueOf(col));
  return { best: { move, why: explainTip(state, move) }, bestValue, values };
}

/** Aims for the most points, through the two balloons in view, one beyond and the coming wave. */
class StormStrategy implements Strategy {
  readonly widths = [4, 3, 1];
  readonly lost = LOST;
  readonly writeCost = 1;
  readonly sky: BalloonSearchBoard;
  readonly inView: readonly number[];
  private readonly evaluator: StormEvaluator;
  /** How far the storm has got before each release of the search. */
  private readonly progress: StormProgress[];
  private latest: Estimate = { value: LOST, colors: 0 };

  constructor(private readonly state: StormState) {
    this.sky = new BalloonSearchBoard(state.board, flightRulesOf(state.options));
    this.inView = inView(state);
    this.evaluator = new StormEvaluator(this.sky);
    this.progress = [state];
  }

  get work(): number {
    return this.evaluator.work;
  }

  endTurn(ply: number): number {
    const { sky } = this;
    let { wave } = this.progress[ply];
    let waveIn = missesAfter(this.progress[ply], sky.links);
    // A second wave is out of sight, so the coming row stands in for it.
    if (waveIn === 0 && sky.pushDown(this.state.comingRow)) waveIn = fullCount(++wave);
    this.progress[ply + 1] = { wave, waveIn };
    this.latest = this.judge(waveIn);
    return sky.points;
  }

  estimate(): Estimate {
    return this.latest;
  }

  compare(a: RatedColumn, b: RatedColumn): number {
    return b.value - a.value;
  }

  private judge(waveIn: number): Estimate {
    if (waveIn === 0 || !this.sky.hasOpenColumn()) return { value: LOST, colors: 0 };
    const value = this.evaluator.worth(waveIn);
    const { colors } = this.evaluator;
    return { value: colors === 0 ? CLEAR_SKY_POINTS : value, colors };
  }
}
