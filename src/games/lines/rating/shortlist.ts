import { EMPTY, isColor, type ReadonlyBoard } from '../../../engine/board/board';
import type { FromTo } from '../../../engine/text/notation';
import { PER_COLOR } from './areas';
import type { Balls } from './search-board';
import type { LinesEvaluator } from './evaluator';
import { LINE_LENGTH } from '../rules';

/** A ball that could be moved, and what its leaving does for the lanes that it stands in. */
interface Source {
  readonly from: number;
  readonly value: number;
}

/** The `count` legal moves that do most for a lane at first sight, out of up to 100,000. */
export function shortlist(
  evaluator: LinesEvaluator,
  board: ReadonlyBoard,
  count: number,
): FromTo[] {
  const { grid, areas } = evaluator;
  const balls = grid.ballsOf(board);
  evaluator.survey(balls);
  const sources = bestSources(evaluator, balls);
  const best: (Source & { to: number })[] = [];
  balls.forEach((piece, to) => {
    if (piece !== EMPTY) return;
    for (let color = 1; color < PER_COLOR; color++) {
      for (const { from, value } of sources.get(areas.at[to] * PER_COLOR + color) ?? []) {
        keepBest(best, { from, to, value: value + evaluator.gain(to, color) }, count);
      }
    }
  });
  return best.map(({ from, to }) => ({ from: grid.cellOf(from), to: grid.cellOf(to) }));
}

/** For each area and colour, the balls best spared: enough that one is from outside any lane. */
function bestSources(
  { areas, reliefs, shares }: LinesEvaluator,
  balls: Balls,
): Map<number, Source[]> {
  const sources = new Map<number, Source[]>();
  balls.forEach((color, from) => {
    if (!isColor(color)) return;
    for (const area of areas.beside(from)) {
      const key = area * PER_COLOR + color;
      const best = sources.get(key) ?? [];
      keepBest(best, { from, value: reliefs[from] - shares[from] }, LINE_LENGTH);
      sources.set(key, best);
    }
  });
  return sources;
}

/** Adds an item to a list of the best `count`, which stays in order. */
function keepBest<T extends Source>(best: T[], item: T, count: number): void {
  let rank = best.length;
  while (rank > 0 && best[rank - 1].value < item.value) rank--;
  if (rank < count) best.splice(rank, 0, item);
  if (best.length > count) best.pop();
}
