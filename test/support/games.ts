import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games/balloons';
import { play, randomMove } from './positions';
import { run, tempFolder } from './process';

/** A match played at random to its first ending. */
export function playedOut(game, options, seed) {
  const [match, dice] = [new Match(game, options, seed), Dice.fromSeed(seed)];
  while (match.state.status === 'playing') play(match, randomMove(match, dice));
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
