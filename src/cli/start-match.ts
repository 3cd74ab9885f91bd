import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';
import { splitMoves } from '../engine/text/notation';
import { dailySeed, randomSeed, today } from '../play/session/seeds';
import { isOnCourse } from '../store/course';
import { optionsIn, type StartFlags } from './flags';
import { writeStderr } from './output';

/** Deals the match that the flags describe, and plays their `--moves`. */
export async function startMatch<S extends GameState, M>(
  game: Game<S, M>,
  flags: StartFlags,
  day = today(),
): Promise<Match<S, M>> {
  let options = optionsIn(game, flags);
  if (flags.board !== undefined) {
    const { withBoardFile } = await import('./board-file.js');
    options = await withBoardFile(game, options, flags.board, flags);
  } else if (flags.pick !== undefined || flags.colorsFromZero) {
    throw new InputError('--pick and --colors-from-zero go only with --board');
  }
  const seed = flags.daily ? dailySeed(day) : (flags.seed ?? randomSeed());
  return new Match(game, options, seed).playAll(splitMoves(game.notation, flags.moves ?? ''));
}

/** Says which seed was drawn, so that the same game can be had again. A puzzle has no chance. */
export function printRandomSeed(match: Match, flags: StartFlags): void {
  if (isOnCourse(match.game, match.options)) return;
  if (flags.seed === undefined && !flags.daily) writeStderr(`Seed: ${match.seed}\n`);
}
