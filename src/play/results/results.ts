import type { Match } from '../../engine/match/match';
import { resultRulesOf } from '../../engine/match/results';
import { isFinal } from '../../engine/match/state';
import { tableKey, tableLabel } from '../../engine/options/score-tables';
import { sentences } from '../../engine/text/sentences';
import { formatDuration, listOf, plural } from '../../engine/text/words';
import { MAIN_GAME } from '../../games';
import type { MatchMeta, StoredRound } from '../../store/formats';
import { showSeed } from './shell-quoting';
import { starsOf } from './stars';

/** A match, and what is known of it beside its moves. A session is one. */
export interface PlayedMatch {
  readonly match: Match;
  readonly meta: MatchMeta;
  /** In a game for two, how the round stands. */
  readonly round?: StoredRound;
}

/** The places that an ending has earned, from 1. */
export interface Ranks {
  /** In the table by points. */
  readonly rank?: number;
  /** In the table of wins against par. */
  readonly parRank?: number;
}

/** What is said after a restart, and when there is nothing to take back. */
export const RESTARTED = 'Back at the start. This counts as an undo.';
export const AT_THE_START = 'This is the start of the deal.';

/** The headline of a match's ending; empty while the game goes on. */
export function headlineOf(match: Match): string {
  return resultRulesOf(match).headline(match.state);
}

/** "undo", "tip", both or neither. */
export function helpUsed(meta: Pick<MatchMeta, 'usedUndo' | 'usedTip'>): string[] {
  return [...(meta.usedUndo ? ['undo'] : []), ...(meta.usedTip ? ['tip'] : [])];
}

/** A daily puzzle's result, such as "solved in 2 tries, used tip"; empty for any other match. */
export function triesResult({ match, meta }: PlayedMatch): string {
  if (meta.tries === undefined) return '';
  const isSolved = match.state.status === 'won';
  const counted = `${isSolved ? 'solved in' : 'not solved after'} ${plural(meta.tries, 'try')}`;
  const practice = `${isSolved ? 'solved again' : 'played again'}, as practice`;
  if (!meta.ranked) return practice;
  return [counted, meta.usedTip && 'used tip', meta.late && 'played late']
    .filter(Boolean)
    .join(', ');
}

/** Says that a result was reached with help; empty if it was not. Tries stand in for undo. */
export function helpLine({ meta }: PlayedMatch): string {
  const tellsUndo = meta.usedUndo && meta.tries === undefined;
  const help = [...(meta.usedTip ? ['tips'] : []), ...(tellsUndo ? ['undo'] : [])];
  return help.length > 0 ? `Helped by ${listOf(help, 'and')}.` : '';
}

/** Whether a result is as good as par or better, and the player's own work. */
export function deservesParPraise(played: PlayedMatch): boolean {
  return helpLine(played) === '' && (leadOverPar(played) ?? -1) >= 0;
}

/** The stars of a match, as `starsOf` counts them.  A mode whose score is minor has none. */
export function starsWon({ match, meta }: PlayedMatch): number | undefined {
  if (resultRulesOf(match).isScoreMinor) return undefined;
  return starsOf(match.game, match.state.status, match.moves.length, meta.par);
}

/** By how many moves or points a finished game is better than par. Only a win counts in moves. */
function leadOverPar({ match, meta: { par } }: PlayedMatch): number | undefined {
  const { game, state, moves } = match;
  if (typeof par !== 'number' || !isFinal(state.status)) return undefined;
  if (game.par?.of === 'score') return state.score - par;
  return state.status === 'won' ? par - moves.length : undefined;
}

/** A finished game against its par, in words; empty if there is nothing to say. */
export function parLine(played: PlayedMatch): string {
  const { match, meta } = played;
  if (meta.par === null || !isFinal(match.state.status)) return '';
  if (meta.par === undefined) return 'Par is still being worked out.';
  const unit = match.game.par?.of === 'score' ? 'point' : 'move';
  const lead = leadOverPar(played);
  if (lead === undefined) return `Par was ${plural(meta.par, unit)}.`;
  const stop = deservesParPraise(played) ? '!' : '.';
  if (lead > 0) return `You beat par (${meta.par}) by ${plural(lead, unit)}${stop}`;
  if (lead === 0) return `Exactly par: ${plural(meta.par, unit)}${stop}`;
  return `${plural(-lead, unit)} ${unit === 'move' ? 'over' : 'short of'} par (${meta.par}).`;
}

/** The score's place in the table, in words; empty if it has none, or its score is minor. */
export function rankLine(played: PlayedMatch & Ranks): string {
  const { rank, match } = played;
  if (rank === undefined || resultRulesOf(match).isScoreMinor) return '';
  return rank === 1 && helpLine(played) === ''
    ? 'A new high score!'
    : `Number ${rank} in the high scores.`;
}

/** Says so if a win is the first in the table against par. Praise is for par or better. */
export function parRankLine(played: PlayedMatch & Ranks): string {
  if (played.parRank !== 1) return '';
  return deservesParPraise(played) ? 'The best win against par!' : 'Your best so far.';
}

/** "Time: 2:05."; empty for a game whose time was not kept. */
export function timeLine({ meta: { seconds } }: PlayedMatch): string {
  return seconds === undefined ? '' : `Time: ${formatDuration(seconds)}.`;
}

/** Says that a result was practice, and so earns no place; empty for any other. */
export function practiceLine({ match, meta }: PlayedMatch): string {
  if (match.state.status === 'playing') return '';
  if (meta.practice) return 'This was practice, which enters no table.';
  if (!meta.daily) return '';
  if (!meta.ranked) return `This was practice: ${whatCounts(meta)}.`;
  if (!meta.late) return '';
  return match.game === MAIN_GAME
    ? 'A past day counts in the calendar, but not for the streak.'
    : 'A past day does not count for the streak.';
}

/** Why a daily that has been done is practice. */
export function whatCounts({ tries }: MatchMeta): string {
  return `only the first ${tries === undefined ? 'finished try' : 'solution'} counts`;
}

/** The options in words where they are not the game's usual ones, or else nothing. */
export function variantOf({ game: { setup }, options }: Match): string {
  return tableKey(setup, options) === tableKey(setup, {}) ? '' : tableLabel(setup, options);
}

/** "Balloon Bash daily puzzle 2026-12-25 (grade 4)". */
export function dailyTitle({ match, meta }: PlayedMatch): string {
  const { noun, detail } = resultRulesOf(match).daily;
  return `${match.game.title} daily ${noun} ${meta.daily ?? ''}${detail ? ` (${detail})` : ''}`;
}

/** A daily's result on one line; empty for other games, and before any ending. */
export function dailyLine({ match, meta }: PlayedMatch): string {
  const { game, state, moves } = match;
  if (!meta.daily || (state.status === 'playing' && Object.keys(meta.levels).length === 0)) {
    return '';
  }
  if (meta.tries !== undefined) {
    return `${dailyTitle({ match, meta })}: ${triesResult({ match, meta })}`;
  }
  const label = variantOf(match);
  const variant = label && ` (${label})`;
  const result = [
    `${plural(state.score, 'point')} in ${plural(moves.length, 'move')}`,
    state.status === 'won' ? 'won' : state.level && `level ${state.level}`,
    ...helpUsed(meta).map((help) => `used ${help}`),
    meta.ranked ? meta.late && 'played late' : 'practice',
  ];
  return `${game.title} daily ${meta.daily}${variant}: ${result.filter(Boolean).join(', ')}`;
}

/** "Total: 250 points. Seed: k3x9", after the ending if there is one.  Some modes show no seed. */
export function totalLine(match: Match): string {
  const { state, seed } = match;
  const total = `Total: ${plural(state.score, 'point')}.`;
  const deal = resultRulesOf(match).showsSeed && `Seed: ${showSeed(seed)}`;
  return sentences(headlineOf(match), total, deal);
}
