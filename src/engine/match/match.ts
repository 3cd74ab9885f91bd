import { Dice } from '../dice';
import type { Options } from '../options/option';
import { resolveOptions } from '../options/setup';
import type { Game } from './game';
import { MoveHistory } from './move-history';
import type { GameState } from './state';
import { takeTurn } from './turn';

/** One game being played: a seed, options and moves, with unlimited undo and redo. */
export class Match<S extends GameState = GameState, M = unknown> extends MoveHistory<S> {
  /** The given options, with the game's defaults filled in. */
  readonly options: S['options'];

  /** Deals the game. Throws an `InputError` for options that it does not allow. */
  constructor(
    readonly game: Game<S, M>,
    given: Options | Partial<S['options']>,
    readonly seed: string,
  ) {
    const options = resolveOptions(game, given);
    super(game.deal(options, Dice.fromSeed(seed)), (state, move) => takeTurn(game, state, move));
    this.options = options;
  }

  /** The same match back at its start, where each redo plays its next move. */
  rewound(): Match<S, M> {
    return new Match(this.game, this.options, this.seed).withRedo(this.moves);
  }
}
