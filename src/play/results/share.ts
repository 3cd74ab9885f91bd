import { colorName, COLORS } from '../../engine/board/board';
import { isCourseLevel, isOnCourse } from '../../engine/match/course';
import type { Match } from '../../engine/match/match';
import type { Turn } from '../../engine/match/turn';
import { defaultOf, valueIn } from '../../engine/options/option';
import { descriptorsOf } from '../../engine/options/setup';
import { cellValue } from '../../engine/text/board-text';
import { undoTypography } from '../../engine/text/chat';
import { capitalize, plural } from '../../engine/text/words';
import { codeOf } from '../../games/balloons/puzzle/code';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { MAIN_GAME } from '../../games/index';
import { shareDailyPuzzle } from '../daily/share';
import { helpUsed, type PlayedMatch, starsWon, variantOf } from './results';
import { shellWord, showSeed } from './shell-quoting';
import { starsText } from './stars';

/** For a move without a pop, then for each colour. Unicode has no square for three of them. */
const SQUARES = Array.from('⬜🟥🟩🟦🟨🟪🔷🟧🔴🟢');
const SQUARES_A_ROW = 15;
/** A longer game is summed up. */
const MOST_SQUARES = 6 * SQUARES_A_ROW;

/** A game as a few lines to paste into a chat. They give away no move. */
export function shareText(played: PlayedMatch, isAscii = false): string {
  const { match, meta } = played;
  if (meta.tries !== undefined) return shareDailyPuzzle(played, isAscii);
  const { game, options, seed } = match;
  const result = [resultOf(played, isAscii), ...squaresOf(match, isAscii)];
  if (isOnCourse(game, options)) return sharePuzzle(match, result).join('\n');
  const deal = meta.daily ? `daily ${meta.daily}` : `seed ${showSeed(seed)}`;
  const variant = variantOf(match) && ` (${variantOf(match)})`;
  return [`${game.title}, ${deal}${variant}`, ...result, commandFor(match)].join('\n');
}

/** A level of the course goes by its number, and any other puzzle by its code. */
function sharePuzzle({ game, options }: Match, result: readonly string[]): string[] {
  const { level, grade } = options;
  const code = codeOf(options as Puzzle);
  if (level !== undefined && isCourseLevel(game, options)) {
    const command = `balloon-bash --mode puzzle --level ${level}`;
    return [`${game.title}, puzzle ${level}`, ...result, `Code: ${code}`, command];
  }
  const kind = grade ? `a puzzle of grade ${grade}` : 'a home-made puzzle';
  return [`${game.title}, ${kind}`, ...result, `balloon-bash --puzzle ${code}`];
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
    ...helpUsed(meta).map((help) => `used ${help}`),
    meta.daily && (meta.ranked ? meta.late && 'played late' : 'practice'),
  ];
  const words = capitalize(parts.filter(Boolean).join(', '));
  return stars ? `${starsText(stars, isAscii)} ${words}` : words;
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
function commandFor({ game, options: given, seed }: Match): string {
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
    ...flags,
    ...(rows ? ['--board', `<(printf '%s\\n' ${rows.join(' ')})`] : []),
    // After a space, an empty seed or one like a flag would be refused as a slip.
    `--seed${/^(?:$|-)/.test(undoTypography(seed)) ? '=' : ' '}${shellWord(seed)}`,
  ].join(' ');
}
