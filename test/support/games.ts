import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games/balloons';
import { candy } from '../../src/games/candy';
import { play, randomMove } from './positions';
import { run, tempFolder } from './process';

/** A match played at random to its first ending. */
export function playedOut(game, options, seed) {
  const [match, dice] = [new Match(game, options, seed), Dice.fromSeed(seed)];
  while (match.state.status === 'playing') play(match, randomMove(match, dice));
  return match;
}

/** A match of Candy Swap whose last level is lost so many times, by the weakest swap each move. */
export function lostAgain(times) {
  const match = new Match(candy, { level: 3 }, 'long');
  for (let count = 1; count < 16 * times; count++) {
    const { state } = match;
    const swaps = state.status === 'playing' ? candy.moves(state).slice(0, 4) : [];
    const scores = swaps.map((swap) => candy.turn(state, swap).score);
    const weakest = swaps[scores.indexOf(Math.min(...scores))];
    match.playAll([weakest ? candy.notation.format(weakest) : 'retry']);
  }
  return match;
}

function findQuickWin() {
  for (let seed = 0; ; seed++) {
    const match = playedOut(balloons, { rows: 6, cols: 3, colors: 2 }, `${seed}`);
    if (match.state.status === 'won' && match.moves.length >= 5) return match;
  }
}

/** A short game of Balloon Bash that is won, and the arguments that deal it. */
export const WIN = findQuickWin();
export const WIN_ARGS = `--rows 6 --cols 3 --colors 2 --seed ${WIN.seed}`;

/** Lines of input for plain play. */
export const typed = (...lines) => `${lines.flat().join('\n')}\n`;

/** Wins that game in plain lines, and then types some more. */
export const winIn = (home, flags = [], ...more) =>
  run([...WIN_ARGS.split(' '), ...flags], { home, input: typed(WIN.moves, ...more) });

/** A file that holds a board, whose rows are separated by slashes. */
export function boardFile(text) {
  const file = join(tempFolder(), 'board.txt');
  writeFileSync(file, text.replaceAll('/', '\n'));
  return file;
}
