import type { Match } from '../engine/match/match';
import type { GameState } from '../engine/match/state';
import { sentences } from '../engine/text/sentences';
import { dropControls, plural } from '../engine/text/words';
import type { StoredGame } from '../store/formats';
import { optionsLabel } from '../store/scores';
import type { Session } from './session';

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
export function helpUsed(marks: Pick<StoredGame, 'usedUndo' | 'usedTip'>): string[] {
  return [...(marks.usedUndo ? ['undo'] : []), ...(marks.usedTip ? ['tip'] : [])];
}

/** The score's place in the table, in words; empty if it has none. */
export function rankLine({ rank }: Session): string {
  if (rank === undefined) return '';
  return rank === 1 ? 'A new high score!' : `Number ${rank} in the high scores.`;
}

/** A daily's result, to paste to a friend; empty for other games, and before any ending. */
export function dailyLine({ match, marks }: Session): string {
  const { game, state, options, moves } = match;
  if (!marks.daily || (state.status === 'playing' && Object.keys(marks.levels).length === 0)) {
    return '';
  }
  const own = optionsLabel(options);
  const variant = own === optionsLabel(game.setup.withDefaults({})) ? '' : ` (${own})`;
  const result = [
    `${plural(state.score, 'point')} in ${plural(moves.length, 'move')}`,
    state.status === 'won' ? 'won' : state.level && `level ${state.level}`,
    ...helpUsed(marks).map((help) => `used ${help}`),
  ];
  return `${game.title} daily ${marks.daily}${variant}: ${result.filter(Boolean).join(', ')}`;
}

/** "Total: 250 points. Seed: k3x9", after the ending if there is one. */
export function totalLine({ state, seed }: Match): string {
  const total = `Total: ${plural(state.score, 'point')}.`;
  return sentences(headlineOf(state), total, `Seed: ${dropControls(seed)}`);
}

/** What is printed when the player leaves: the last game's total, and every daily's result. */
export function farewell(sessions: readonly Session[]): string[] {
  const last = sessions.at(-1);
  if (!last) return [];
  const saved = last.isSaved ? 'Saved. Go on with: balloon-bash resume' : '';
  return [totalLine(last.match), ...new Set(sessions.map(dailyLine)), saved].filter(Boolean);
}
