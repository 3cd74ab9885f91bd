import type { Game } from '../engine/match/game';
import type { GameState } from '../engine/match/state';
import type { Options } from '../engine/options/option';
import type { RulePage, TutorialPart, TutorialStep } from '../engine/view/teaching';
import { MAIN_GAME } from '.';
import { rulePages as balloons } from './balloons/examples';
import { tutorial } from './balloons/tutorial';
import { rulePages as breaker } from './breaker/examples';
import { rulePages as candy } from './candy/examples';
import { rulePages as drop } from './drop/examples';
import { rulePages as lines } from './lines/examples';

/** By game. They are kept out of the games themselves, so that they load only when they are shown. */
const RULE_PAGES: Partial<Record<string, (options: Options) => RulePage[]>> = {
  balloons,
  lines,
  breaker,
  drop,
  candy,
};

/** The main game, taught by playing it. */
export const TUTORIAL: readonly TutorialPart[] = tutorial;

/** The rules of a game under some options, as pictures. */
export function rulePagesOf({ id }: Game, options: Options): RulePage[] {
  return RULE_PAGES[id]?.(options) ?? [];
}

/** A move that does what a step of the tutorial asks. */
export function rightMove(step: TutorialStep, state: GameState): unknown {
  return MAIN_GAME.moves(state).find((move) => step.isRight(state, move));
}
