import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';
import { splitMoves } from '../engine/text/notation';
import { gradeOfDay } from '../play/daily/days';
import { dailySeed, randomSeed, today } from '../play/session/seeds';
import { isOnCourse } from '../store/course';
import { optionsIn, type StartFlags } from './flags';
import { writeStderr } from './output';

/** Deals the match that the flags describe, and plays their `--moves`. */
export async function startMatch<S extends GameState, M>(
  game: Game<S, M>,
  flags: StartFlags,
): Promise<Match<S, M>> {
  let options = optionsIn(game, flags);
  if (flags.board !== undefined) {
    const { withBoardFile } = await import('./board-file.js');
    options = await withBoardFile(game, options, flags.board, flags);
  } else if (flags.pick !== undefined || flags.colorsFromZero) {
    throw new InputError('--pick and --colors-from-zero go only with --board');
  }
  const day = dayOf(flags);
  const seed = day ? dailySeed(day) : (flags.seed ?? randomSeed());
  const moves = splitMoves(game.notation, flags.moves ?? '');
  if (day && dailyDayOf(game, flags) && isOnCourse(game, options)) {
    const { dealMatch } = await import('../play/puzzles/dealing.js');
    ({ options } = await dealMatch(gradeOfDay(day), seed));
  }
  return new Match(game, options, seed).playAll(moves);
}

/**
 * The day whose daily the flags ask for. A level of the course, or a grade that is not the day's,
 * is no daily. Throws an `InputError` for an option that the daily puzzle cannot take.
 */
export function dailyDayOf(game: Game, flags: StartFlags): string | undefined {
  const day = dayOf(flags);
  const options = optionsIn(game, flags);
  if (!day || !isOnCourse(game, options)) return day;
  const { level, grade = gradeOfDay(day) } = options;
  if (level !== undefined || grade !== gradeOfDay(day)) return undefined;
  const extra = Object.keys(options).find((name) => name !== 'mode' && name !== 'grade');
  if (extra) throw new InputError(`the daily puzzle is the same for all; leave out --${extra}`);
  return day;
}

/** The day that `--day` or `--daily` asks for. */
function dayOf({ day, daily }: StartFlags): string | undefined {
  return day ?? (daily ? today() : undefined);
}

/** Says which seed was drawn, so that the same game can be had again. A puzzle has no chance. */
export function printRandomSeed(match: Match, flags: StartFlags): void {
  if (isOnCourse(match.game, match.options)) return;
  if (flags.seed === undefined && !dayOf(flags)) writeStderr(`Seed: ${match.seed}\n`);
}
