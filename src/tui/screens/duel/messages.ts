import { BOTH_SIDES, type Side } from '../../../duel/state';
import type { LinkStatus } from '../../../play/duel/link';
import type { Canvas } from '../../paint/canvas';
import { keyLabel } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { NOT_SAVED } from '../play/progress';
import type { Round } from './round';
import { drawSign } from './view/signs';
import { keysOfSeat, previewNote } from './words';

/** Sets a sign on each sky while nobody may play: who plays there, and how; or why it stands still. */
export function drawSigns(canvas: Canvas, round: Round): void {
  if (round.isOpen) return;
  const { session, duelView } = round;
  for (const side of BOTH_SIDES) {
    const isOwn = side === session.localSides[0];
    const notes = round.isHalted && isOwn ? haltNotes(round) : playerNotes(round, side);
    drawSign(canvas, duelView.skies[side].board.viewport.rect, notes, round.count);
  }
}

/** What the panel says: a refusal or a tip, whose turn it is, or what the aimed release would do. */
export function messageOf({ session, players, duelView }: Round): Note[] {
  const { state, localSides, isLive, names } = session;
  const side = isLive ? localSides[0] : state.toMove;
  const { person } = players[side];
  if (session.hasUnsavedChanges) return [NOT_SAVED];
  if (state.winner || (isLive && localSides.length > 1)) return [];
  if (!person) return [{ text: `${names[side]} is thinking…`, tone: 'dim' }];
  const said = person.message ?? person.tip.note;
  if (said) return [said];
  const sky = duelView.skies[side];
  const note = sky.isAtRest
    ? previewNote(sky.previewAt(state, person.aim.cursor.col))
    : { text: '' };
  if (isLive) return [note];
  const turn = localSides.length > 1 ? `${names[side]} to play.` : 'Your turn.';
  return [{ text: turn }, note];
}

/** The whole seconds until a cut connection is given up. */
function secondsLeft({ deadline }: Extract<LinkStatus, { kind: 'reconnecting' }>): number {
  return Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
}

function haltNotes({ session: { link, player } }: Round): Note[] {
  const status = link?.status;
  if (status?.kind === 'closed') {
    return [{ text: 'Ended', tone: 'accent' }, { text: status.reason }];
  }
  if (status?.kind === 'reconnecting') {
    return [
      { text: 'Connection lost', tone: 'bad' },
      { text: `Trying for ${secondsLeft(status)} s more` },
    ];
  }
  const key = keyLabel(player.keymap.keysOf('pause')[0]);
  return [{ text: 'Paused', tone: 'accent' }, { text: `${key} goes on` }];
}

function playerNotes({ session }: Round, side: Side): Note[] {
  const { names, seats, rival, localSides, player } = session;
  const name: Note = { text: names[side], tone: 'accent' };
  if (seats[side].kind === 'remote') return [name];
  if (rival && side === 'b') return [name, { text: rival.character, tone: 'dim' }];
  const { aim, release } = keysOfSeat(player.keymap, localSides.length > 1 && side === 'a');
  return [name, { text: `${aim} aim` }, { text: `${release} release` }];
}
