import { InputError } from '../../../engine/errors';
import type { Options } from '../../../engine/options/option';
import { LAST_PUZZLE, puzzleAt } from './course';
import { checkLimits, type Puzzle, SWITCHES } from './rules';

/** Puts in a level's puzzle, unless the options bring their own, as those of a replay do. */
export function complete(given: Partial<Puzzle>): Options {
  const { level, board, next } = given;
  if (level !== undefined && !(board && next)) return withLevel(given, level);
  if (!board) {
    if (given.grade) throw new InputError('a grade needs its puzzle, which dealPuzzle gives');
    throw new InputError(`--mode puzzle needs --level 1 to ${LAST_PUZZLE}, or --board and --next`);
  }
  if (!next?.length) {
    throw new InputError('a puzzle needs a queue: give its colours, as in --next 2,1,4');
  }
  checkLimits({ board, next });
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
