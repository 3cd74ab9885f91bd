import {
  check,
  checkGame,
  checkState,
  TEXT,
  TEXT_OR_NUMBER,
  wholeNumberIn,
} from '../engine/arguments';
import { InputError } from '../engine/errors';
import type { Game } from '../engine/match/game';
import type { GameState } from '../engine/match/state';
import { rivalMoveFor } from '../engine/match/turn';
import { BOTH_SEATS, type Rival, type Seat } from '../engine/match/versus';
import { balloons, breaker, candy, drop, findAmong, GAMES, lines } from '../games';
import * as codes from '../games/balloons/puzzle/code';
import * as dealer from '../games/balloons/puzzle/dealer/deal';
import { LAST_GRADE, type Puzzle } from '../games/balloons/puzzle/rules';
import { duel } from '../games/duel';
import { RIVALS as LADDER } from '../games/duel/rivals/rivals';
import { voyage } from '../games/voyage';

/** What `defineGame` takes: a game, whose `revision` is 1 unless it says otherwise. */
export type GameDefinition<S extends GameState, M> = Omit<Game<S, M>, 'revision'> & {
  readonly revision?: number;
};

/** The options of a match of Balloon Bash that plays one puzzle. */
export type PuzzleOptions = Puzzle & { readonly mode: 'puzzle' };

/** What the library takes for a player of a duel. */
export const SIDE = {
  wanted: '"a" or "b"',
  accepts: (value: unknown): boolean => BOTH_SEATS.some((one) => one === value),
};

/** The duel's five rivals, from the weakest up. */
export const RIVALS: readonly Rival[] = LADDER.map(({ level, name, character }) => ({
  level,
  name,
  character,
}));

/** Makes a game of its rules. Throws an `InputError` that names a member which is missing. */
export function defineGame<S extends GameState, M>(rules: GameDefinition<S, M>): Game<S, M> {
  checkGame('rules', rules);
  return { revision: 1, ...rules };
}

/** The built-in game with that id. Throws an `InputError` if there is none. */
export function findGame(id: string): Game {
  return findAmong<Game>([...GAMES, voyage, duel], check('id', id, TEXT));
}

/** The move that the duel's rival of a level would make for a side, as text. An ended duel has none. */
export function rivalMove(level: number, state: GameState, side: Seat = 'b'): string | undefined {
  check('level', level, wholeNumberIn([1, RIVALS.length]));
  check('side', side, SIDE);
  checkStateOf(duel, state);
  return state.status === 'playing' ? rivalMoveFor(duel, level, state, side)?.move : undefined;
}

/** The puzzle that `--grade` and `--seed` deal. It takes up to a second or two, on this thread. */
export function dealPuzzle(grade: number, seed: string | number): PuzzleOptions {
  check('grade', grade, wholeNumberIn([1, LAST_GRADE]));
  check('seed', seed, TEXT_OR_NUMBER);
  return { ...dealer.dealPuzzle(grade, String(seed)), mode: 'puzzle', grade };
}

/** The puzzle of a code. Throws an `InputError` for one that is mistyped or cut short. */
export function puzzleOfCode(code: string): PuzzleOptions {
  return { ...codes.puzzleOfCode(check('code', code, TEXT)), mode: 'puzzle' };
}

/** For each built-in game, a member that only its states have. */
const OWN_STATE_MEMBERS = new Map<Game, string>([
  [balloons, 'queue'],
  [lines, 'coming'],
  [breaker, 'bonuses'],
  [drop, 'dealt'],
  [candy, 'movesLeft'],
  [voyage, 'drawOrder'],
  [duel, 'skies'],
]);

/** Throws an `InputError` unless the value can be a state of the game. */
export function checkStateOf(game: Game, state: GameState): void {
  checkState(state);
  const member = OWN_STATE_MEMBERS.get(game);
  if (member && !(member in state)) throw new InputError(`state is not one of ${game.title}`);
}
