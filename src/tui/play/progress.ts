import type { Match } from '../../engine/match/match';
import { plural } from '../../engine/text/words';
import { type Field, wayOf } from '../../engine/view/view';
import type { Session } from '../../play/session';
import { starsOf, starsText } from '../../play/stars';
import { isOnCourse } from '../../store/course';
import type { Note } from '../widgets/stack';

/** What sets a match apart, for the line under its title. */
export function subtitleOf({ game, options, state }: Match, daily?: string): string {
  const { view } = game;
  const size = `${state.board.length}×${state.board[0].length}`;
  const own =
    view.subtitle?.(options) ?? [wayOf(view, options)?.title, size].filter(Boolean).join(' · ');
  return daily ? `Daily ${daily}` : own;
}

/** The move, and par where the deal has one or may yet get one. */
export function progressFields({ match, par }: Session): Field[] {
  const isCounted = match.state.level === undefined && !isOnCourse(match.game, match.options);
  return [
    ...(isCounted ? [{ label: 'Move', value: match.moves.length }] : []),
    ...(par === null ? [] : [{ label: 'Par', value: par ?? '…' }]),
  ];
}

/** The stars that a win would still earn, and for how long. */
export function prospectOf({ match: { game, moves, state }, par }: Session): Note | undefined {
  if (par === null || game.par?.of !== 'moves' || state.status !== 'playing') return undefined;
  if (par === undefined) return { text: ' ' };
  const starsIn = (more: number): number => starsOf(game, 'won', moves.length + more, par) ?? 0;
  const stars = starsIn(1);
  let left = 1;
  while (stars > 1 && starsIn(left + 1) === stars) left++;
  return {
    text: `${starsText(stars)} ${stars > 1 ? `within ${plural(left, 'move')}` : 'for a win'}`,
    tone: 'accent',
  };
}
