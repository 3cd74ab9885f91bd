import { courseLevelOf } from '../../../engine/match/course';
import type { Match } from '../../../engine/match/match';
import { resultRulesOf } from '../../../engine/match/results';
import { otherSeat } from '../../../engine/match/versus';
import { valueIn } from '../../../engine/options/option';
import { descriptorsOf } from '../../../engine/options/setup';
import { sentences } from '../../../engine/text/sentences';
import { formatDuration, listOf, plural } from '../../../engine/text/words';
import { type Field, modeInfoOf } from '../../../engine/view/view';
import { countSolved, courseProgress } from '../../../play/results/standing';
import { starsOf } from '../../../play/results/stars';
import type { Session } from '../../../play/session/session';
import { describeGoal } from '../../../play/table/result-words';
import type { Table } from '../../../play/table/table';
import type { StarKind } from '../../art/pieces';
import type { Note } from '../../widgets/stack';

/** What sets a match apart, for the line under its title. */
export function subtitleOf({ game: { view, setup }, options, state }: Match): string {
  const size = `${state.board.length}×${state.board[0].length}`;
  const switches = descriptorsOf(setup).filter(([name]) => valueIn(options, name) === true);
  const parts = [modeInfoOf(view, options)?.title, size, ...switches.map(([name]) => name)];
  return view.subtitle?.(options) ?? parts.filter(Boolean).join(' · ');
}

/** The move, any par, the clock if it is wanted, and the name in a game that asks for it. */
export function progressFields(session: Session): Field[] {
  const { match, meta, par, name, table } = session;
  const isCounted = match.state.level === undefined && !resultRulesOf(match).isScoreMinor;
  return [
    ...(isCounted ? [{ label: 'Move', value: match.moves.length }] : []),
    ...(meta.tries ? [{ label: 'Grade', value: match.options.grade ?? '' }] : []),
    ...(meta.tries && meta.ranked ? [{ label: 'Try', value: meta.tries }] : []),
    ...(par === null ? [] : [{ label: 'Par', value: par ?? '…' }]),
    ...(hasClock(session)
      ? [{ label: 'Time', value: formatDuration(table.stopwatch.seconds) }]
      : []),
    ...(match.game.view.introPages?.includes('name') ? [{ label: 'Player', value: name }] : []),
  ];
}

/** Whether the panel shows the time. A game from before times were kept has none. */
export function hasClock({ player, meta }: Session): boolean {
  return player.showsClock && meta.seconds !== undefined;
}

/** The stars that a win would still earn, and for how long. */
export function starsStillOpen({ match: { game, moves, state }, par }: Session): Note | undefined {
  if (par === null || game.par?.of !== 'moves' || state.status !== 'playing') return undefined;
  if (par === undefined) return { text: ' ' };
  const starsIn = (more: number): number => starsOf(game, 'won', moves.length + more, par) ?? 0;
  const stars = starsIn(1);
  let left = 1;
  while (stars > 1 && starsIn(left + 1) === stars) left++;
  const when = left === 1 ? 'Win now' : `Win in ${plural(left, 'move')}`;
  return { text: `${stars > 1 ? when : 'Win'} for ${'★'.repeat(stars)}`, tone: 'accent' };
}

/** Shown for as long as writing fails. */
export const NOT_SAVED: Note = { text: 'Not saved. Still trying.', tone: 'bad' };

/** What solving a level of a course has brought. */
export interface LevelReward {
  readonly star: StarKind;
  readonly text: string;
}

/** The star of a solved level or daily puzzle, and the chapters that it may have opened. */
export function levelRewardOf({ player, match, meta }: Session): LevelReward | undefined {
  const { game, options, state } = match;
  if (meta.tries && meta.ranked && state.status === 'won') {
    const text = `Solved in ${plural(meta.tries, 'try')}.`;
    return { star: meta.tries === 1 && !meta.usedTip ? 'gold' : 'silver', text };
  }
  const level = courseLevelOf(game, options);
  if (!level || !meta.ranked || state.status !== 'won') return undefined;
  const chapters = courseProgress(player.history, game);
  const at = chapters.findIndex(({ levels }) => levels.some((one) => one.level === level));
  const solved = countSolved(chapters[at].levels);
  const opened = chapters
    .filter(({ opener, levels }) => opener === chapters[at].name && countSolved(levels) === 0)
    .map(({ name }) => name);
  const opensMore = solved === game.course?.winsToOpen && opened.length > 0;
  const text = sentences(
    !meta.usedTip && 'Gold: solved without a tip.',
    `${solved} of ${chapters[at].levels.length} in ${chapters[at].name}.`,
    opensMore && `${listOf(opened, 'and')} ${opened.length > 1 ? 'are' : 'is'} open!`,
  );
  return { star: meta.usedTip ? 'silver' : 'gold', text };
}

/** Whose connection is cut, and for how long it is still waited for. */
export function cutNotes({ status, names, secondsLeft = 0 }: Table): Note[] {
  const seat = status.kind === 'reconnecting' ? status.seat : undefined;
  return [
    { text: seat ? `${names[seat]} is cut off` : 'Connection lost', tone: 'bad' },
    { text: `${seat ? 'Waiting' : 'Trying'} for ${secondsLeft} s more` },
  ];
}

/** What the result of a game for two says of the ladder, the connection and a rematch. */
export function versusNotes({
  table,
  seats: [own],
  rival,
  nextRival,
  hasWonMatch,
}: Session): Note[] {
  const { status, wantsRematch, names, result, hasRoundsToGo: goesOn } = table;
  const other = otherSeat(own);
  if (rival && !nextRival && hasWonMatch) {
    return [{ text: 'That is the top of the ladder!', tone: 'good' }];
  }

  if (status.kind === 'closed') {
    // The ending of a round that was broken off says why the table is closed.
    const text = result?.cause === 'rules' ? status.reason : goesOn ? 'The match is over.' : '';
    return [{ text, tone: 'bad' }];
  }
  if (status.kind === 'reconnecting') return cutNotes(table);
  const left = table.secondsLeft === undefined ? '' : ` ${table.secondsLeft} s`;
  if (wantsRematch.has(other)) {
    return [
      { text: `${names[other]} ${goesOn ? 'is ready' : 'wants a rematch'}!${left}`, tone: 'good' },
    ];
  }
  if (wantsRematch.has(own)) {
    return [{ text: `Waiting for ${names[other]}…${left}`, tone: 'accent' }];
  }
  return goesOn ? [{ text: describeGoal(table), tone: 'accent' }] : [];
}
