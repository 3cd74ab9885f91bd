import { type Cell, countPieces } from '../../engine/board/board';
import { regionAt } from '../../engine/board/regions';
import type { Tip } from '../../engine/match/game';
import { plural } from '../../engine/text/words';
import { SolutionTracker } from './solution-tracker';
import type { DropState } from './rules';

const NO_WAY = 'found no way to clear the board';

/** The next move of the deal's own line, or once the player has strayed, of a searched way. */
export function tip({ board, dealt, line, played }: DropState): Tip<Cell> {
  const towardClearing = (move: Cell): Tip<Cell> => {
    const isLast = regionAt(board, move).length === countPieces(board);
    return { move, why: isLast ? 'clears the board' : 'leads to a clear board' };
  };
  if (line.length > 0) return towardClearing(line[0]);

  const guide = new SolutionTracker(dealt);
  let movesBack = Infinity;
  for (const move of played) {
    movesBack = guide.knowsWay ? 1 : movesBack + 1;
    guide.follow(move);
  }
  const move = guide.suggestion;
  if (guide.tryAhead()) return towardClearing(move);
  if (movesBack === Infinity) return { move, why: NO_WAY };
  return {
    move,
    why: `${NO_WAY}; undo ${plural(movesBack, 'move')} to get back to one`,
    isLastResort: true,
  };
}
