// Converts between the engine's one form of a game and the forms that the library has published.
import { copyBoard } from '../engine/board/board';
import type { TurnEvent } from '../engine/board/events';
import { Refusal } from '../engine/errors';
import { framesOf } from '../engine/match/frames';
import type { Game as EngineGame } from '../engine/match/game';
import type { GameState as EngineState } from '../engine/match/state';
import type { Options } from '../engine/options/option';
import { type Setup, withDefaults } from '../engine/options/setup';
import { checkDefinition } from './arguments';
import type {
  DefinedGame,
  GameDefinition,
  GameState,
  GameView,
  PlayableGame,
  Published,
} from './types';

/** The engine's game behind each built-in one. */
const builtIn = new WeakMap<object, unknown>();

/** Each `turn` and `withDefaults` that has come out of `defineGame`. */
const defined = new WeakSet<object>();

/** Makes a game of its rules: adds `play`, `setup.withDefaults` and the rest that follow from them. */
export function defineGame<S extends GameState, M>(rules: GameDefinition<S, M>): DefinedGame<S, M> {
  checkDefinition(rules);
  const turn = rules.turn.bind(rules);
  const addDefaults = (given: Options): S['options'] => withDefaults(rules.setup, given);
  defined.add(turn).add(addDefaults);
  return {
    ...rules,
    revision: rules.revision ?? 1,
    levelScoreFile: rules.scoreSheet?.file,
    setup: {
      ...rules.setup,
      asksSize: rules.setup.options.rows?.isAsked,
      withDefaults: addDefaults,
    },
    view: { ...rules.view, ...derivedView(rules.view) },
    turn,
    play(state, move, show) {
      if (!show) return turn(state, move, undefined);
      const events: TurnEvent[] = [];
      const after = turn(state, move, events);
      for (const frame of framesOf(state.board, events)) show(frame);
      return after;
    },
  };
}

/** The members of a view that follow from its art and its picker. */
function derivedView<S extends GameState, M>({
  art,
  picking,
  introPages,
}: GameDefinition<S, M>['view']): Omit<GameView<S, M>, keyof GameDefinition<S, M>['view']> {
  const { step, act, picked } = picking.verbs;
  return {
    shapes: art.shapes,
    items: art.items && { star: art.items.star.name, plus: art.items.plus.name },
    picture: copyBoard(art.picture),
    cursor: step === 'aim' ? 'column' : 'cell',
    confirm: act === 'pick' && picked === 'pop' ? 'Pop' : undefined,
    titlePage: introPages?.includes('name'),
    cellsOf(state, move) {
      const aim = picking.aimAt(state, move);
      return aim.picked ? [aim.picked, aim.cursor] : [aim.cursor];
    },
    choose(state, cell, first) {
      const press = { kind: 'press', cell, isEager: true } as const;
      const { aim, move, refusal } = picking.answer(state, { cursor: cell, picked: first }, press);
      return refusal ?? (move === undefined ? { picked: aim.picked } : { move });
    },
  };
}

/** A built-in game under the library's names, with some more members in its view. */
export function publish<S extends EngineState, M>(
  game: EngineGame<S, M>,
  more: Partial<GameView<Published<S>, M>>,
): DefinedGame<Published<S>, M> {
  // The engine only promises itself not to change a board: each one is a plain array of arrays.
  const rules = game as unknown as EngineGame<Published<S>, M>;
  const view = { ...rules.view, ways: rules.view.modes };
  const made = defineGame({ ...rules, view, hint: (state) => rules.tip(state) });
  const published = { ...made, view: { ...made.view, ...more } };
  builtIn.set(published, game);
  return published;
}

/**
 * The engine's game behind a public one. For any but a built-in game, it has what a match needs:
 * `play` decides the state, and `turn` only tells the events.
 */
export function engineGameOf<S extends GameState, M>(game: PlayableGame<S, M>): EngineGame<S, M> {
  if (builtIn.has(game)) return builtIn.get(game) as EngineGame<S, M>;
  const { id, revision = 1, title, summary, notation } = game;
  return {
    ...{ id, revision, title, summary, notation, setup: engineSetupOf(game) },
    // The library draws nothing, so it never misses the art or the picker.
    view: game.view as EngineGame<S, M>['view'],
    deal: game.deal.bind(game),
    moves: (state) => game.moves(state),
    proceed: game.proceed?.bind(game),
    facts: game.facts?.bind(game),
    tip: game.hint.bind(game),
    turn(state, move, log) {
      const after = game.play(state, move, undefined);
      if (log && game.turn) game.turn(state, move, log);
      else if (!(after instanceof Refusal)) log?.push({ kind: 'deal', board: after.board });
      return after;
    },
  };
}

function engineSetupOf({ setup }: PlayableGame): Setup {
  const options = Object.entries(setup.options).flatMap(([name, option]) => {
    if (!option) return [];
    const type = option.range ? 'number' : option.choices ? 'choice' : 'switch';
    return [[name, { type: name === 'next' ? 'list' : type, label: name, ...option }] as const];
  });
  const { board } = setup;
  return { options: Object.fromEntries(options), board, complete: setup.complete?.bind(setup) };
}

/**
 * How a game fills in its defaults, if its options do not say it themselves: some have no `type`,
 * or it brings a `withDefaults` of its own without a `turn` of its own.
 */
export function ownDefaultsOf(game: PlayableGame): ((given: Options) => Options) | undefined {
  const isOwn = (member?: object): boolean => member !== undefined && !defined.has(member);
  const { setup, turn }: { setup: { withDefaults?: object }; turn?: object } = game;
  const isUntyped = Object.values(game.setup.options).some((option) => option && !option.type);
  if (!setup.withDefaults || !(isUntyped || (isOwn(setup.withDefaults) && !isOwn(turn)))) {
    return undefined;
  }
  return ({ board, ...given }) => ({ ...game.setup.withDefaults(given), ...(board && { board }) });
}
