import { BOTH_SIDES, type Side } from '../../../duel/state';
import type { LinkStatus } from '../../../play/duel/link';
import type { DuelSession } from '../../../play/duel/session';
import type { Canvas } from '../../paint/canvas';
import { keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { NOT_SAVED } from '../play/progress';
import type { Round } from './round';
import { drawSign } from './view/signs';
import { keysOfSeat, previewNote } from './words';

const FIRST_RULES = ['Pop 4 or more to attack.', 'A full column loses.'];
const MOVES_PER_RULE = 4;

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
  const preview = sky.isAtRest
    ? previewNote(sky.previewAt(state, person.aim.cursor.col))
    : { text: '' };
  const note = preview.text === '' ? ruleNote(session, side) : preview;
  if (isLive) return [note];
  const turn = localSides.length > 1 ? `${names[side]} to play.` : 'Your turn.';
  return [{ text: turn }, note];
}

/** A rule to learn by, during the first moves of a first round. */
function ruleNote(session: DuelSession, side: Side): Note {
  const { a, b, draw } = session.tally;
  const rule = FIRST_RULES.at(Math.floor(session.movesMadeBy(side) / MOVES_PER_RULE));
  return { text: a + b + draw === 0 && rule ? rule : '', tone: 'dim' };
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
  const key = keyLabelOf(player.keymap, 'pause');
  return [{ text: 'Paused', tone: 'accent' }, { text: `${key} goes on` }];
}

function playerNotes({ session }: Round, side: Side): Note[] {
  const { names, seats, rival, player } = session;
  const name: Note = { text: names[side], tone: 'accent' };
  if (seats[side].kind === 'remote') return [name];
  if (rival && side === 'b') return [name, { text: rival.character, tone: 'dim' }];
  const { aim, release } = keysOfSeat(player.keymap, session, side);
  const goal: Note = { text: 'Fill the other sky!', tone: 'good' };
  return [name, { text: `${aim} aim` }, { text: `${release} release` }, goal];
}
