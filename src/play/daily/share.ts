import { capitalize } from '../../engine/text/words';
import { codeOf } from '../../games/balloons/puzzle/code';
import type { Puzzle } from '../../games/balloons/puzzle/rules';
import { dailyPuzzleTitle, type PlayedMatch, triesResult } from '../results/results';

/** More tries than this get no more marks. */
const MOST_MARKS = 15;

/** A daily puzzle's result to paste into a chat. It marks each try, and tells nothing of any move. */
export function shareDailyPuzzle(played: PlayedMatch, isAscii: boolean): string {
  const { match, meta } = played;
  const [missed, solved] = isAscii ? 'xO' : '💨🎈';
  const last = match.state.status === 'won' ? solved : missed;
  const marks = missed.repeat(Math.max(0, Math.min(meta.tries ?? 1, MOST_MARKS) - 1)) + last;
  return [
    dailyPuzzleTitle(played),
    `${meta.ranked ? `${marks} ` : ''}${capitalize(triesResult(played))}`,
    `Code: ${codeOf(match.options as Puzzle)}`,
    `balloon-bash --mode puzzle --day ${meta.daily ?? ''}`,
  ].join('\n');
}
