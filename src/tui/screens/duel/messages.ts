import { BOTH_SEATS, type Seat } from '../../../engine/match/versus';
import type { Table } from '../../../play/table/table';
import type { Canvas } from '../../paint/canvas';
import { keyLabelOf } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { cutNotes, NOT_SAVED } from '../play/progress';
import type { Round } from './round';
import { drawSign } from './view/signs';
import { keysOfSeat, previewNote } from './words';

const FIRST_RULES = ['Pop 4 or more to attack.', 'A full column loses.'];
const MOVES_PER_RULE = 4;
const HURRY_SECONDS = 30;

/** Sets a sign on each sky while nobody may play: who plays there, and how; or why it stands still. */
export function drawSigns(canvas: Canvas, round: Round): void {
  const { session, table, duelView } = round;
  if (round.isPlayable) return;
  for (const side of BOTH_SEATS) {
    // A cut is told on the sky of whoever is cut off.
    const { status } = table;
    const tellsHalt =
      side === ((status.kind === 'reconnecting' && status.seat) || session.seats[0]);
    const isAsking = table.awaitsReady && status.kind === 'seated';
    const notes = isAsking
      ? readyNotes(round, side)
      : table.isHalted && tellsHalt
        ? haltNotes(round)
        : playerNotes(round, side);
    drawSign(canvas, duelView.skies[side].board.viewport.rect, notes, table.roundClock.count);
  }
}

/** What the panel says: a refusal or a tip, whose turn it is, or what the aimed release would do. */
export function messageOf({ session, table, players, duelView }: Round): Note[] {
  const { state, isLive, names } = table;
  const { seats } = session;
  const side = isLive ? seats[0] : state.toMove;
  const { person } = players[side];
  if (session.hasUnsavedChanges) return [NOT_SAVED];
  if (state.winner || (isLive && seats.length > 1)) return [];
  const clock = timeNote(table);
  if (!person) return [{ text: `${names[side]} is thinking…`, tone: 'dim' }, clock];
  const said = person.message ?? person.tip.note;
  if (said) return [said, clock];
  const sky = duelView.skies[side];
  const preview = sky.isAtRest
    ? previewNote(sky.previewAt(state, person.aim.cursor.col))
    : { text: '' };
  const note = preview.text === '' ? ruleNote(table, side) : preview;
  if (isLive) return [note];
  const turn = seats.length > 1 ? `${names[side]} to play.` : 'Your turn.';
  return [{ text: turn }, clock, note];
}

/** The time that is left of a wait, if it has an end. */
function timeNote({ secondsLeft }: Table): Note {
  if (secondsLeft === undefined) return { text: '' };
  return { text: `${secondsLeft} s left`, tone: secondsLeft <= HURRY_SECONDS ? 'bad' : 'dim' };
}

/** A rule to learn by, during the first moves of a first round. */
function ruleNote({ roundWins, match }: Table, side: Seat): Note {
  const { a, b, draw } = roundWins;
  const made = match.moves.filter((move) => move.startsWith(side)).length;
  const rule = FIRST_RULES.at(Math.floor(made / MOVES_PER_RULE));
  return { text: a + b + draw === 0 && rule ? rule : '', tone: 'dim' };
}

function readyNotes({ session: { player, seats }, table }: Round, side: Seat): Note[] {
  const name: Note = { text: table.names[side], tone: 'accent' };
  if (!table.unready.has(side)) return [name, { text: 'Ready!', tone: 'good' }];
  if (!seats.includes(side)) return [name, { text: 'Not ready yet', tone: 'dim' }, timeNote(table)];
  return [
    name,
    { text: `Press ${keyLabelOf(player.keymap, 'act')} when you are ready` },
    timeNote(table),
  ];
}

function haltNotes({ session: { player }, table }: Round): Note[] {
  const { status } = table;
  if (status.kind === 'closed') {
    return [{ text: 'Ended', tone: 'accent' }, { text: status.reason }];
  }
  if (status.kind === 'reconnecting') return cutNotes(table);
  const key = keyLabelOf(player.keymap, 'pause');
  return [{ text: 'Paused', tone: 'accent' }, { text: `${key} goes on` }, timeNote(table)];
}

function playerNotes({ session }: Round, side: Seat): Note[] {
  const { table, seats, rival, player } = session;
  const name: Note = { text: table.names[side], tone: 'accent' };
  if (table.status.kind !== 'seated') return [name];
  if (!seats.includes(side)) return rival ? [name, { text: rival.character, tone: 'dim' }] : [name];
  const { aim, release } = keysOfSeat(player.keymap, session, side);
  const goal: Note = { text: 'Fill the other sky!', tone: 'good' };
  return [name, { text: `${aim} aim` }, { text: `${release} release` }, goal];
}
