import { InputError } from '../../../engine/errors';
import type { Options } from '../../../engine/options/option';
import { LAST_PUZZLE, puzzleAt } from './course';
import type { Puzzle } from './rules';
import { SWITCHES } from './text';

/** Beyond these, hardly any puzzle could be searched, nor its queue be shown. */
const LARGEST_SIDE = 20;
const LONGEST_QUEUE = 20;

/** Puts in a level's puzzle, unless the options bring their own, as those of a replay do. */
export function complete(given: Partial<Puzzle>): Options {
  const { level, board, next } = given;
  if (level !== undefined && !(board && next)) return withLevel(given, level);
  if (!board) {
    throw new InputError(`--mode puzzle needs --level 1 to ${LAST_PUZZLE}, or --board and --next`);
  }
  if (!next?.length) {
    throw new InputError('a puzzle needs a queue: give its colours, as in --next 2,1,4');
  }
  const [rows, cols] = [board.length, board.at(0)?.length ?? 0];
  if (Math.max(rows, cols) > LARGEST_SIDE) {
    throw new InputError(
      `a board of ${rows}x${cols} is too large to search; a puzzle takes up to ${LARGEST_SIDE}x${LARGEST_SIDE}`,
    );
  }
  if (next.length > LONGEST_QUEUE) {
    throw new InputError(
      `a queue of ${next.length} is too long to search; a puzzle takes up to ${LONGEST_QUEUE}`,
    );
  }
  return given;
}

function withLevel(given: Partial<Puzzle>, level: number): Options {
  const puzzle = puzzleAt(level);
  const own = (['board', 'next'] as const).find((name) => given[name]);
  if (own) {
    throw new InputError(
      `puzzle ${level} has a --${own} of its own; leave out --${own} or --level`,
    );
  }
  const lacked = SWITCHES.find((name) => given[name] && !puzzle[name]);
  if (lacked) throw new InputError(`puzzle ${level} is played without --${lacked}; leave it out`);
  return { ...given, ...puzzle };
}
