import type { Session } from '../../play/session/session';
import { cleanName, fitsNameLimit, nameLimitFor } from '../../store/names';
import { print } from '../output';
import type { Prompt, InputLine } from './prompt';

/** Asks who plays. A move or a command is never taken for a name: it is handed back, to be played. */
export async function askName(session: Session, prompt: Prompt): Promise<InputLine | undefined> {
  print(`Type your name, or press Enter for ${session.name}.`);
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
    print(`A name has at most ${nameLimitFor(name)}. Please type it again.`);
  }
}
