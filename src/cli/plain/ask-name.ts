import type { Session } from '../../play/session/session';
import { cleanName, fitsNameLimit, NAME_LIMIT } from '../../store/names';
import { print } from '../output';
import type { Prompt, InputLine } from './prompt';

/** Asks who plays, and takes the answer as `readName` does. */
export function askName(session: Session, prompt: Prompt): Promise<InputLine | undefined> {
  print(`Type your name, or press Enter for ${session.name}.`);
  return readName(session, prompt);
}

/** Says whose game it is, and lets the next line change that. */
export function offerName(
  session: Session,
  prompt: Prompt,
  state: string,
): Promise<InputLine | undefined> {
  print(`${state} To change that, type another name now.`);
  return readName(session, prompt);
}

/** A move or a command is never taken for a name: it is handed back, to be played. */
async function readName(session: Session, prompt: Prompt): Promise<InputLine | undefined> {
  while (true) {
    const typed = await prompt.next();
    const isCommand = typed.action && typed.line === typed.line.toLowerCase();
    if (isCommand || /^[\d\s,-]+$/.test(typed.line.replace(/next|retry/g, '0'))) return typed;
    const name = cleanName(typed.line);
    if (fitsNameLimit(name)) {
      session.setName(name);
      if (session.rank) print(`The score is entered for ${session.name}.`);
      return undefined;
    }
    print(`A name has at most ${NAME_LIMIT} characters. Please type it again.`);
  }
}
