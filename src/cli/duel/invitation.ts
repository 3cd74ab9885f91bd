import type { Context } from '../../play/context';
import type { OpenInvitation } from '../../play/duel/link';
import type { Route } from '../../play/session/route';
import type { Session } from '../../play/session/session';
import { isTerminal, print } from '../output';
import type { Prompt } from '../plain/prompt';

/** Prints the lines to send to a friend, and waits for one. Nothing, if the player quits instead. */
export async function awaitGuest(
  context: Context,
  invitation: OpenInvitation,
  prompt: Prompt,
): Promise<Route | undefined> {
  const [first, ...others] = invitation.lines;
  const more = others.length > 0 ? ['If no host answers there, send another:', ...others] : [];
  const accepted = new Promise<Session>((resolve) => (invitation.onAccepted = resolve));
  print(context, 'Send this line to a friend:', first, ...more);
  for (let input; (input = await prompt.nextUnless(accepted));) {
    if (input.action === 'quit') {
      invitation.withdraw();
      return undefined;
    }
    print(context, `Type ${prompt.keyOf('quit')} to quit.`);
  }
  const session = await accepted;
  if (isTerminal(context, 'stdout')) context.terminal.stdout.write('\x07');
  return { kind: 'resume', session };
}
