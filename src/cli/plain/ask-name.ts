import { Refusal } from '../../engine/errors';
import { type Notation, splitMoves } from '../../engine/text/notation';
import type { Context } from '../../play/context';
import type { Session } from '../../play/session/session';
import { cleanName, fitsNameLimit, nameLimitFor } from '../../engine/text/names';
import { print } from '../output';
import type { InputLine, Prompt } from './prompt';

/** Asks who plays. A move or a command is never taken for a name: it is handed back, to be played. */
export async function askName(
  context: Context,
  session: Session,
  prompt: Prompt,
): Promise<InputLine | undefined> {
  print(context, `Type your name, or press Enter for ${session.name}.`);
  while (true) {
    const typed = await prompt.next();
    const isCommand = typed.action && typed.line === typed.line.toLowerCase();
    if (isCommand || isMove(session.match.game.notation, typed.line)) return typed;
    const name = cleanName(typed.line);
    if (fitsNameLimit(name)) {
      session.setName(name);
      if (session.rank) print(context, `The score is entered for ${session.name}.`);
      return undefined;
    }
    print(context, `A name has at most ${nameLimitFor(name)}. Please type it again.`);
  }
}

/** Whether a line is moves, or only numbers that were meant for some. */
function isMove(notation: Notation<unknown>, line: string): boolean {
  if (/^[\d\s,-]+$/.test(line.replace(/next|retry/g, '0'))) return true;
  const moves = splitMoves(notation, line);
  return moves.length > 0 && moves.every((move) => !(notation.parse(move) instanceof Refusal));
}
