import { InputError } from '../engine/errors';
import { isOnCourse } from '../engine/match/course';
import type { Game } from '../engine/match/game';
import { Match } from '../engine/match/match';
import { dailyOptionsOf, resultRulesOf } from '../engine/match/results';
import type { GameState } from '../engine/match/state';
import type { Options } from '../engine/options/option';
import { splitMoves } from '../engine/text/notation';
import type { Context } from '../play/context';
import { gradeOfDay } from '../play/daily/days';
import { inSlices } from '../play/session/progress';
import { dailySeed, drawSeed, randomSeed, today } from '../play/session/seeds';
import { countAsHelp } from './daily-help';
import { optionsIn, type StartFlags } from './flags';

/** Deals the match that the flags describe, and plays their `--moves`. */
export async function startMatch<S extends GameState, M>(
  context: Context,
  game: Game<S, M>,
  flags: StartFlags,
): Promise<Match<S, M>> {
  const day = dayOf(flags);
  const seed = day ? dailySeed(day) : (flags.seed ?? randomSeed());
  const moves = splitMoves(game.notation, flags.moves ?? '');
  const options = await optionsFor(context, game, flags, seed);
  const dealt = game.versus ? (flags.seed ?? drawSeed(game, options)) : seed;
  const match = new Match(game, options, dealt);
  // Even the refusal of a move tells something.
  if (moves.length > 0) countAsHelp(context, match);
  await inSlices(match.playEach(moves));
  return match;
}

/** The game's options among the flags, with the board or the puzzle that they ask for. */
async function optionsFor(
  context: Context,
  game: Game,
  flags: StartFlags,
  seed: string,
): Promise<Options> {
  const options = optionsIn(game, flags);
  if (flags.puzzle !== undefined) {
    return (await import('./start-puzzle.js')).ownOptions(
      context,
      options,
      flags.puzzle,
      flags.pick,
    );
  }
  if (flags.board === undefined && (flags.pick !== undefined || flags.colorsFromZero)) {
    throw new InputError('--pick and --colors-from-zero go only with --board');
  }
  const day = isOnCourse(game, options) ? dailyDayOf(game, flags) : undefined;
  const grade = day ? gradeOfDay(day) : options.grade;
  if (grade !== undefined && isOnCourse(game, options)) {
    const given = flags.board === undefined ? options : { ...options, board: [] };
    return (await import('./start-puzzle.js')).dealtOptions(context, given, grade, seed);
  }
  const daily = dailyDayOf(game, flags);
  if (daily) return dailyOptionsOf(game, options, daily);
  if (flags.board !== undefined) {
    return (await import('./board-file.js')).withBoardFile(
      context,
      game,
      options,
      flags.board,
      flags,
    );
  }
  return options;
}

/**
 * The day whose daily the flags ask for. A level of the course, or a grade that is not the day's,
 * is no daily. Throws an `InputError` for an option that the daily puzzle cannot take.
 */
export function dailyDayOf(game: Game, flags: StartFlags): string | undefined {
  const day = dayOf(flags);
  const options = optionsIn(game, flags);
  if (flags.puzzle !== undefined) return undefined;
  const { daily } = resultRulesOf({ game, options });
  const [chosen] = Object.keys(options);
  if (day && daily.optionsOn && chosen) {
    throw new InputError(`the daily ${daily.noun} is the same for all; leave out --${chosen}`);
  }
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

/** Says which seed was drawn, so that the game can be had again. A puzzle has one only if dealt. */
export function printRandomSeed(context: Context, match: Match, flags: StartFlags): void {
  if (isOnCourse(match.game, match.options) && match.options.grade === undefined) return;
  if (flags.seed === undefined && !dayOf(flags)) {
    context.terminal.stderr.write(`Seed: ${match.seed}\n`);
  }
}
