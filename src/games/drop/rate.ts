import { type Cell, copyBoard, countPieces, type ReadonlyBoard } from '../../engine/board/board';
import { regionAt } from '../../engine/board/regions';
import { accepted } from '../../engine/errors';
import type { Ratings } from '../../engine/match/game';
import type { Tip } from '../../engine/match/tip';
import { plural } from '../../engine/text/words';
import { type DropState, popAt } from './rules';
import { SolutionTracker } from './solution-tracker';

const NO_WAY = 'found no way to clear the board';

interface Finding {
  readonly tip: Tip<Cell>;
  readonly isSolved: boolean;
}

/**
 * Rates a pop 1 if a solution is found after it, and else 0. When asked about moves, it searches
 * more than a tip does before it says that there is none.
 */
export function rate(state: DropState, cells: readonly Cell[]): Ratings<Cell> {
  const { tip, isSolved } = cells.length > 0 ? searchTwice(state) : followLevel(state);
  const values = cells.map((cell) => {
    const after = accepted(popAt(state, cell, undefined));
    if (after.status !== 'playing') return Number(after.status !== 'level-lost');
    return Number(searchTwice(after).isSolved);
  });
  return { best: tip, bestValue: Number(isSolved), values };
}

/** The tip's search; if that fails, a new one with a full allowance of work. */
function searchTwice(state: DropState): Finding {
  const first = followLevel(state);
  if (first.isSolved) return first;
  const dealt = { board: copyBoard(state.board), line: [] };
  const second = followLevel({ ...state, dealt, played: [] });
  return second.isSolved ? second : first;
}

/** The next move of the deal's own solution, or once the player has left it, of a searched one. */
function followLevel({ board, dealt, line, played }: DropState): Finding {
  if (line.length > 0) return solvedBy(board, line[0]);
  const tracker = new SolutionTracker(dealt);
  let movesBack = Infinity;
  for (const move of played) {
    movesBack = tracker.hasSolution ? 1 : movesBack + 1;
    tracker.follow(move);
  }
  const move = tracker.suggestion;
  if (tracker.tryAhead()) return solvedBy(board, move);
  if (movesBack === Infinity) return { tip: { move, why: NO_WAY }, isSolved: false };
  const why = `${NO_WAY}; undo ${plural(movesBack, 'move')} to get back to one`;
  return { tip: { move, why, isLastResort: true }, isSolved: false };
}

function solvedBy(board: ReadonlyBoard, move: Cell): Finding {
  const isLast = regionAt(board, move).length === countPieces(board);
  const why = isLast ? 'clears the board' : 'leads to a clear board';
  return { tip: { move, why }, isSolved: true };
}
