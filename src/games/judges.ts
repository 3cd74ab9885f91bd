// The judges are kept out of the games themselves, so that they load only for a review.
import type { Game } from '../engine/match/game';
import type { Match } from '../engine/match/match';
import type { Options } from '../engine/options/option';
import type { Judge } from '../engine/review/judge';
import { type Review, reviewOf } from '../engine/review/review';
import { Reviewer } from '../engine/review/reviewer';
import { classicJudge } from './balloons/classic/judge';
import { puzzleJudge } from './balloons/puzzle/judge';
import { stormJudge } from './balloons/storm/judge';
import { breakerJudge } from './breaker/judge';
import { candyJudge } from './candy/judge';
import { dropJudge } from './drop/judge';
import { linesJudge } from './lines/judge';

type Judges = Readonly<Partial<Record<string, Judge>>>;

/** Each mode of Balloon Bash counts its losses in a way of its own. */
const BALLOON_JUDGES: Judges = { classic: classicJudge, puzzle: puzzleJudge, storm: stormJudge };
/** The games whose one judge reads the rules of the mode from the state. */
const GAME_JUDGES: Judges = {
  lines: linesJudge,
  breaker: breakerJudge,
  drop: dropJudge,
  candy: candyJudge,
};

/** The judge of a game under some options; none if that game or mode has no review. */
export function judgeOf({ id, judge }: Game, { mode = 'classic' }: Options): Judge | undefined {
  return judge ?? (id === 'balloons' ? BALLOON_JUDGES[mode] : GAME_JUDGES[id]);
}

/** The reviewer of a match. Throws an `InputError` if its game or mode has no review. */
export function reviewerOf(match: Match, checkIn?: () => void): Reviewer {
  return new Reviewer(match, judgeOf(match.game, match.options), checkIn);
}

/** Reviews every move of a match, finished or not. Throws as `reviewerOf` does. */
export function reviewMatch(match: Match): Review {
  const reviewer = reviewerOf(match);
  return reviewOf(
    reviewer.unit,
    match.moves.map((_, index) => reviewer.reviewMove(index)),
  );
}
