import { Refusal } from '../../engine/errors';
import { Match } from '../../engine/match/match';
import type { TutorialStep } from '../../engine/view/teaching';
import { MAIN_GAME } from '../../games';
import { rightMove, TUTORIAL } from '../../games/teaching';
import type { PlayContext } from '../../play/play-context';
import { newGame } from '../../play/session/new-game';
import type { Route } from '../../play/session/route';
import { Table } from '../../play/table/table';
import { print } from '../output';
import { describePosition } from './describe';
import type { Prompt } from './prompt';

const { notation } = MAIN_GAME;

/** The lesson by playing, in sentences. Resolves to what the player has chosen next, if anything. */
export async function playTutorial(
  context: PlayContext,
  prompt: Prompt,
): Promise<Route | undefined> {
  for (const [index, { title, options, steps, summary }] of TUTORIAL.entries()) {
    const match = new Match(MAIN_GAME, options, '');
    const table = new Table(match, context.clock);
    print(context, `Lesson ${index + 1} of ${TUTORIAL.length}: ${title}.`);
    while (match.moves.length < steps.length) {
      const step = steps[match.moves.length];
      print(
        context,
        ...describePosition(match),
        step.task,
        `Type a move: ${notation.help}. ${prompt.waysOut}`,
      );
      const { line, action } = await prompt.next();
      if (action === 'quit') return undefined;
      if (action === 'menu') return { kind: 'menu' };
      if (!action) print(context, ...answer(table, step, line));
    }
    print(context, summary);
  }
  print(context, `You are ready! Press Enter for a real game. ${prompt.waysOut}`);
  const { action } = await prompt.next();
  if (action === 'quit') return undefined;
  return action === 'menu' ? { kind: 'menu' } : newGame(context, MAIN_GAME);
}

/** Plays a move, and takes it back unless the step asks for it. */
function answer(table: Table, step: TutorialStep, line: string): string[] {
  const { state } = table;
  const turn = table.play('a', line);
  if (turn instanceof Refusal) return [turn.reason];
  if (step.isRight(state, notation.parse(turn.move))) return [turn.story()];
  table.undo();
  const right = notation.format(rightMove(step, state));
  return [turn.story(), `${step.hint} That move is taken back; try ${right}.`];
}
