import type { Match } from '../../engine/match/match';
import { type GameState, isFinal } from '../../engine/match/state';
import { tableKey, tableLabel } from '../../engine/options/score-tables';
import { sentences } from '../../engine/text/sentences';
import { plural } from '../../engine/text/words';
import { courseLevelOf } from '../../store/course';
import type { MatchMeta } from '../../store/formats';
import { showSeed } from './shell-quoting';
import { starsOf } from './stars';

/** A match, and what is known of it beside its moves. A session is one. */
export interface PlayedMatch {
  readonly match: Match;
  readonly meta: MatchMeta;
}

/** The places that an ending has earned, from 1. */
export interface Ranks {
  /** In the table by points. */
  readonly rank?: number;
  /** In the table of wins against par. */
  readonly parRank?: number;
}

/** The headline of an ending; empty while the game goes on. */
export function headlineOf({ status, level = 1 }: GameState): string {
  const headlines = {
    playing: '',
    'level-won': `Level ${level} won!`,
    'level-lost': `Level ${level} lost.`,
    won: 'You won!',
    over: 'Game over.',
  };
  return headlines[status];
}

/** "undo", "tip", both or neither. */
export function helpUsed(meta: Pick<MatchMeta, 'usedUndo' | 'usedTip'>): string[] {
  return [...(meta.usedUndo ? ['undo'] : []), ...(meta.usedTip ? ['tip'] : [])];
}

/** The stars of a match, as `starsOf` counts them. A course's levels have their gold instead. */
export function starsWon({ match, meta }: PlayedMatch): number | undefined {
  if (courseLevelOf(match.game, match.options)) return undefined;
  return starsOf(match.game, match.state.status, match.moves.length, meta.par);
}

/** By how many moves or points a finished game is better than par. Only a win counts in moves. */
export function leadOverPar({ match, meta: { par } }: PlayedMatch): number | undefined {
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
  if (lead > 0) return `You beat par (${meta.par}) by ${plural(lead, unit)}!`;
  if (lead === 0) return `Exactly par: ${plural(meta.par, unit)}!`;
  return `${plural(-lead, unit)} ${unit === 'move' ? 'over' : 'short of'} par (${meta.par}).`;
}

/** The score's place in the table, in words; empty if it has none. */
export function rankLine({ rank }: Ranks): string {
  if (rank === undefined) return '';
  return rank === 1 ? 'A new high score!' : `Number ${rank} in the high scores.`;
}

/** The win's place against par, in words; empty if it has none. */
export function parRankLine({ parRank }: Ranks): string {
  if (parRank === undefined) return '';
  return parRank === 1 ? 'The best win against par!' : `Number ${parRank} against par.`;
}

/** Says that a result was practice, and so earns no place; empty for any other. */
export function practiceLine({ match, meta }: PlayedMatch): string {
  if (match.state.status === 'playing') return '';
  if (meta.practice) return 'This was practice, which enters no table.';
  return meta.daily && !meta.ranked ? 'This was practice: only the first finished try counts.' : '';
}

/** The options in words where they are not the game's usual ones, or else nothing. */
export function variantOf({ game: { setup }, options }: Match): string {
  return tableKey(setup, options) === tableKey(setup, {}) ? '' : tableLabel(setup, options);
}

/** A daily's result on one line; empty for other games, and before any ending. */
export function dailyLine({ match, meta }: PlayedMatch): string {
  const { game, state, moves } = match;
  if (!meta.daily || (state.status === 'playing' && Object.keys(meta.levels).length === 0)) {
    return '';
  }
  const label = variantOf(match);
  const variant = label && ` (${label})`;
  const result = [
    `${plural(state.score, 'point')} in ${plural(moves.length, 'move')}`,
    state.status === 'won' ? 'won' : state.level && `level ${state.level}`,
    ...helpUsed(meta).map((help) => `used ${help}`),
    !meta.ranked && 'practice',
  ];
  return `${game.title} daily ${meta.daily}${variant}: ${result.filter(Boolean).join(', ')}`;
}

/** "Total: 250 points. Seed: k3x9", after the ending if there is one. */
export function totalLine({ state, seed }: Match): string {
  const total = `Total: ${plural(state.score, 'point')}.`;
  return sentences(headlineOf(state), total, `Seed: ${showSeed(seed)}`);
}
