// What a player is told before a step that costs them something. Each is empty if it costs nothing.
import { resultRulesOf } from '../../engine/match/results';
import { otherSeat } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import type { Help } from '../online/standings';
import type { Session } from './session';

/** What some help would cost, if more than a mark. */
export function helpWarning(session: Session, help: Help): string {
  const { ranked, usedUndo, usedTip } = session.meta;
  if (!ranked || usedTip) return '';
  return sentences(
    !usedUndo && resultRulesOf(session.match).helpWarning,
    session.context.online?.costsPlace(session, help) &&
      `${help === 'tip' ? 'A tip' : 'An undo'} keeps you off today's leaderboard.`,
  );
}

/** What leaving would cost, while it would end a shared match that is not decided. */
export function leaveWarning({ table, match, seats, isShared }: Session): string {
  const isDecided = table.firstTo ? table.matchWinner : table.result;
  if (!isShared || table.status.kind === 'closed' || isDecided) return '';
  const other = table.names[otherSeat(seats[0])];
  const isLoss = table.status.kind === 'seated' && !table.result && match.moves.length > 0;
  return isLoss ? `That ends it, and ${other} wins this round.` : `That ends it for ${other} too.`;
}
