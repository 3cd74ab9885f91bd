import { BOTH_SIDES } from '../../duel/state';
import { describeEnding, describeMove } from '../../duel/words';
import { Refusal } from '../../engine/errors';
import { COLUMN } from '../../engine/text/notation';
import type { DuelSession } from '../../play/duel/session';
import type { Opening } from '../../play/session/opening';
import { print } from '../output';
import type { Prompt } from '../plain/prompt';
import { formatSkies } from './print';

/** Plays a duel line by line, by turns, and resolves to what the player chose next. */
export async function playPlainDuel(
  session: DuelSession,
  prompt: Prompt,
): Promise<Opening | undefined> {
  const { match, names } = session;
  session.onChange((played) => played && print(describeMove(played.before, played.move, names)));
  print(BOTH_SIDES.map((side) => names[side]).join(' against '), formatSkies(match.state));
  while (!match.state.winner) {
    const side = match.state.toMove;
    const answer = side === 'b' ? await session.rivalMove() : undefined;
    if (answer) session.release(answer);
    else {
      const { line, action } = await prompt.next();
      if (action === 'quit') return undefined;
      const col = COLUMN.parse(line);
      const refusal = col instanceof Refusal ? col : session.release({ side, col });
      if (refusal) print(refusal.reason);
    }
  }
  print(...describeEnding(match.state, names));
  return undefined;
}
