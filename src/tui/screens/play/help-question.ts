import type { Help } from '../../../play/online/standings';
import type { Session } from '../../../play/session/session';
import { helpWarning } from '../../../play/session/warnings';
import { keyLabelOf } from '../../widgets/buttons';

/** What a screen asks before it gives some help; empty if it gives it at once. */
export function helpQuestion(session: Session, help: Help): string {
  const warning = helpWarning(session, help);
  const key = keyLabelOf(session.player.keymap, help);
  return warning && `${warning} Press ${key} again to go ahead.`;
}
