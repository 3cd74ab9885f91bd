import { colorName } from '../../engine/board/board';
import {
  BOTH_SEATS,
  describeWin,
  type Names,
  otherSeat,
  type Seat,
  SEAT_NAMES,
  YOU,
} from '../../engine/match/versus';
import { describeBoard } from '../../engine/text/board-words';
import { sentences } from '../../engine/text/sentences';
import { capitalize, listOf, plural } from '../../engine/text/words';
import { describeFlight, SKY_ART } from '../shared/sky/words';
import type { DuelEvent } from './events';
import { endangeredColumns, previewMove } from './preview';
import { eventsOfMove, launchOfSeat, WAVES } from './rules';
import type { DuelMove, DuelState } from './state';

/** The rules, a paragraph each. */
export const RULES = [
  'Each player has a sky, and both get the same balloons. Release one, and it floats up. A region of 3 or more of its colour pops, the rest rise, and may pop again in a chain.',
  'Pops send balloons to the other sky: one for each balloon beyond 3 in a region, a row more for each later link of a chain, and a row for clearing your sky. They first cancel any that are on their way to you.',
  'Balloons that were sent to you wait. After each release of yours that pops nothing, up to a row of them float up.',
  `After ${WAVES.first} releases by the two of you, a wave pushes a row in at the top of both skies. The waves then come sooner, down to every ${WAVES.fewest} releases.`,
  'You lose when a balloon rests in your bottom row. If a wave does that to both, the emptier sky wins.',
];

/** A legal move and all that follows from it, in sentences. */
export function describeMove(before: DuelState, move: DuelMove, names = SEAT_NAMES): string {
  return sentences(
    `${names[move.side]}: ${describeFlight(launchOfSeat(before, move.side), move.col)}`,
    ...eventsOfMove(before, move).map((event) => describeEvent(before, event, names)),
  );
}

/** Who has won and how, a sentence each; nothing while the duel goes on. */
export function describeEnding(
  { winner, decidedBy, wave }: DuelState,
  names = SEAT_NAMES,
): string[] {
  if (!winner || !decidedBy) return [];
  if (winner === 'draw') return ['A draw.', `Wave ${wave} filled both skies alike.`];
  const cause = { release: 'The last release', arrival: 'An attack', wave: `Wave ${wave}` };
  const loser = names[otherSeat(winner)];
  return [describeWin(winner, names), `${cause[decidedBy]} filled ${skyOf(loser)}.`];
}

/** What both players have done, the left one first. */
export function describeFigures({ skies: { a, b } }: DuelState): string {
  return `Sent ${a.sent}-${b.sent}, best chain ${a.longestChain}-${b.longestChain}`;
}

/** "your sky", or "Puff's sky". */
function skyOf(name: string): string {
  return name === YOU ? 'your sky' : `${name}'s sky`;
}

/** Why a release is a good one, in words that follow its column. */
export function explainMove(state: DuelState, move: DuelMove): string {
  const { popping = [], sent, canceled } = previewMove(state, move);
  const effects = [canceled > 0 && `cancels ${canceled}`, sent > 0 && `sends ${sent}`];
  if (sent + canceled > 0) return effects.filter(Boolean).join(' and ');
  if (popping.length > 0) return `pops ${popping.length}`;
  return `saves the ${colorName(state.skies[move.side].queue[0])} for later`;
}

function describeEvent(before: DuelState, event: DuelEvent, names: Names): string {
  if (event.kind === 'attack') {
    return sentences(
      event.isClearSky && 'The sky is clear!',
      event.canceled > 0 && `That cancelled ${event.canceled} incoming.`,
      event.sent > 0 && `Sent ${event.sent} to ${skyOf(names[otherSeat(event.side)])}.`,
    );
  }
  if (event.kind === 'wave' && event.side === 'a') {
    const row = before.comingRow.map(colorName).join(', ');
    return `Wave ${before.wave + 1} pushed both skies down, under a new top row: ${row}.`;
  }
  if (event.kind !== 'arrival') return '';
  const arrivals = event.events
    .flatMap((step) => (step.kind === 'move' ? step.movements : []))
    .toSorted((one, other) => one.to.col - other.to.col)
    .map(({ piece, to }) => `${colorName(piece)} in column ${to.col + 1}`);
  return `${plural(arrivals.length, 'balloon')} arrived: ${listOf(arrivals, 'and')}.`;
}

/** The size, both skies row by row, and the coming row. Equal skies are read once. */
export function describeSkies({ options, skies, comingRow }: DuelState, names: Names): string[] {
  const describeSky = (side: Seat): string[] => describeBoard(skies[side].board, SKY_ART);
  const isSame = describeSky('a').join() === describeSky('b').join();
  return [
    `Each sky has ${options.rows} rows and ${options.cols} columns.`,
    ...(isSame
      ? ['Both are alike.', ...describeSky('a')]
      : BOTH_SEATS.flatMap((side) => [`${capitalize(skyOf(names[side]))}:`, ...describeSky(side)])),
    `Coming row: ${comingRow.map(colorName).join(', ')}.`,
  ];
}

/** All that a player needs for a move, beside the boards. */
export function describeTurn(state: DuelState, side: Seat, names: Names): string {
  const { board, queue, incoming } = state.skies[side];
  const other = otherSeat(side);
  const waiting = state.skies[other].incoming;
  const danger = endangeredColumns(board).map((col) => String(col + 1));
  return sentences(
    `${names[side]} to move. Next: ${queue.map(colorName).join(', then ')}.`,
    incoming > 0 && `Incoming: ${incoming}.`,
    waiting > 0 && `Waiting under ${skyOf(names[other])}: ${waiting}.`,
    `Wave in ${plural(state.waveIn, 'release')}.`,
    danger.length > 0 && `Nearly full: column ${listOf(danger, 'and')}.`,
  );
}
