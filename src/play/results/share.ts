import { colorName, COLORS } from '../../engine/board/board';
import { isCourseLevel } from '../../engine/match/course';
import type { Match } from '../../engine/match/match';
import { resultRulesOf } from '../../engine/match/results';
import type { Turn } from '../../engine/match/turn';
import { BOTH_SEATS, describePlayers, forBothSeats, YOU } from '../../engine/match/versus';
import { defaultOf, valueIn } from '../../engine/options/option';
import { descriptorsOf } from '../../engine/options/setup';
import { cellValue } from '../../engine/text/board-text';
import { undoTypography } from '../../engine/text/chat';
import { capitalize, plural } from '../../engine/text/words';
import { MAIN_GAME } from '../../games/index';
import type { StoredRound } from '../../store/formats';
import { namesOf } from '../table/players';
import { describeOutcome } from './ladder-words';
import {
  dailyTitle,
  helpUsed,
  type PlayedMatch,
  starsWon,
  triesResult,
  variantOf,
} from './results';
import { shellWord, showSeed } from './shell-quoting';
import { starsText } from './stars';

/** For a move without a pop, then for each colour. Unicode has no square for three of them. */
const SQUARES = Array.from('⬜🟥🟩🟦🟨🟪🔷🟧🔴🟢');
const SQUARES_A_ROW = 15;
/** A longer game is summed up. */
const MOST_SQUARES = 6 * SQUARES_A_ROW;
/** More tries than this get no more marks. */
const MOST_MARKS = 15;

/** A game as a few lines to paste into a chat. They give away no move. */
export function shareText(played: PlayedMatch, isAscii = false): string {
  const { match, meta } = played;
  const { game, options, state, seed } = match;
  const result = played.round
    ? roundOf(played, played.round)
    : meta.tries === undefined
      ? [resultOf(played, isAscii), ...squaresOf(match, isAscii)]
      : [triesOf(played, isAscii)];
  const deal = meta.daily ? `daily ${meta.daily}` : `seed ${showSeed(seed)}`;
  const variant = variantOf(match) && ` (${variantOf(match)})`;
  const [heading, command] = [`${game.title}, ${deal}${variant}`, commandFor(played)];
  const own = resultRulesOf(match).share?.({
    title: game.title,
    state,
    daily: meta.daily ? { day: meta.daily, title: dailyTitle(played) } : undefined,
    isCourseLevel: isCourseLevel(game, options),
    puzzleName: meta.puzzleName,
    result,
    heading,
    command,
    remarks: remarksOn(played),
    isAscii,
  });
  return asShareText(own ?? [heading, ...result, command], isAscii);
}

/** Joins the lines of a share text. The first gets to say what the game is, for a stranger. */
export function asShareText([heading, ...rest]: readonly string[], isAscii: boolean): string {
  const { title } = MAIN_GAME;
  const what = heading.startsWith(title) ? 'a terminal game' : `in ${title}, a terminal game`;
  return [`${heading} ${isAscii ? '-' : '·'} ${what}`, ...rest].join('\n');
}

/** Who played a round, how it ended, and the rounds so far. */
function roundOf(played: PlayedMatch, round: StoredRound): string[] {
  const { seats, earlier, winner } = round;
  // In a chat, "You" would be the reader.
  const named = (you: string): StoredRound['seats'] =>
    forBothSeats((seat) =>
      seats[seat].name === YOU ? { ...seats[seat], name: you } : seats[seat],
    );
  const [a, b] = BOTH_SEATS.map((seat) => earlier[seat] + (winner === seat ? 1 : 0));
  const outcome = [describeOutcome({ ...round, seats: named('I') }), ...remarksOn(played)].join(
    ', ',
  );
  return [`${describePlayers(namesOf(named('Me')))}, ${a}-${b}: ${outcome}`];
}

/** A mark for each try at a daily, and the result in words. */
function triesOf(played: PlayedMatch, isAscii: boolean): string {
  const { match, meta } = played;
  const [missed, solved] = isAscii ? 'xO' : '💨🎈';
  const last = match.state.status === 'won' ? solved : missed;
  const marks = missed.repeat(Math.max(0, Math.min(meta.tries ?? 1, MOST_MARKS) - 1)) + last;
  return `${meta.ranked ? `${marks} ` : ''}${capitalize(triesResult(played))}`;
}

function resultOf(played: PlayedMatch, isAscii: boolean): string {
  const { match, meta } = played;
  const { status, score, level } = match.state;
  const stars = starsWon(played);
  const par = typeof meta.par === 'number' ? ` (par ${meta.par})` : '';
  const [parOfPoints, parOfMoves] = match.game.par?.of === 'score' ? [par, ''] : ['', par];
  const moves = `${plural(match.moves.length, 'move')}${parOfMoves}`;
  const points = `${plural(score, 'point')}${parOfPoints}`;
  const parts = [
    status === 'won' ? `won in ${moves}, ${points}` : `${points} in ${moves}`,
    status !== 'won' && level && `level ${level}`,
    ...remarksOn(played),
  ];
  const words = capitalize(parts.filter(Boolean).join(', '));
  return stars ? `${starsText(stars, isAscii)} ${words}` : words;
}

function remarksOn({ meta }: PlayedMatch): string[] {
  const standing = meta.daily && (meta.ranked ? meta.late && 'played late' : 'practice');
  return [...helpUsed(meta).map((help) => `used ${help}`), ...(standing ? [standing] : [])];
}

function squaresOf(played: Match, isAscii: boolean): string[] {
  const colors = Array.from(played.rewound().redoEach(), colorPopped);
  const square = (color: number): string =>
    isAscii ? (color ? colorName(color)[0].toUpperCase() : '.') : SQUARES[color];
  if (colors.length > MOST_SQUARES) {
    const sums = [...COLORS, 0].flatMap((color) => {
      const count = colors.filter((one) => one === color).length;
      return count > 0 ? [`${square(color)} ${count}`] : [];
    });
    return [sums.join('  ')];
  }
  return Array.from({ length: Math.ceil(colors.length / SQUARES_A_ROW) }, (_, row) =>
    colors
      .slice(row * SQUARES_A_ROW, (row + 1) * SQUARES_A_ROW)
      .map(square)
      .join(''),
  );
}

/** The colour that a move popped first, or 0. */
function colorPopped(turn: Turn): number {
  if (turn.state.pops.length === 0) return 0;
  const popped = turn.events().flatMap((event) => (event.kind === 'pop' ? event.pieces : []));
  return popped.find(({ piece }) => COLORS.includes(piece))?.piece ?? 0;
}

/** The command that deals the same game, and asks nothing. */
function commandFor({ match, round }: PlayedMatch): string {
  const { game, options: given, seed } = match;
  const rival = round?.seats.b.level;
  const flags = descriptorsOf(game.setup, given).flatMap(([name, descriptor]) => {
    const value = valueIn(given, name);
    if (value === undefined || value === false) return [];
    if (value === defaultOf(descriptor, given) && !descriptor.isAsked) return [];
    return value === true ? [`--${name}`] : [`--${name}`, shellWord(String(value))];
  });
  const rows = given.board?.map((row) => shellWord(row.map(cellValue).join(' ')));
  return [
    'balloon-bash',
    ...(game === MAIN_GAME ? [] : [game.id]),
    ...(rival ? ['--rival', String(rival)] : []),
    ...flags,
    ...(rows ? ['--board', `<(printf '%s\\n' ${rows.join(' ')})`] : []),
    // After a space, an empty seed or one like a flag would be refused as a slip.
    `--seed${/^(?:$|-)/.test(undoTypography(seed)) ? '=' : ' '}${shellWord(seed)}`,
  ].join(' ');
}
