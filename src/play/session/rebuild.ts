import { InputError } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { dealOf } from '../../engine/match/record';
import { loadGame } from '../../games/catalog';
import { decode, parseObject, Unreadable } from '../../store/decode';
import { HISTORY_LINE, movesIn, type Replay, REPLAY } from '../../store/formats';
import { inSlices, type ProgressOptions } from './progress';

// Far more than the longest game takes. JSON made of little else would take hundreds of megabytes.
const MAX_BRACKETS = 10_000;
const MAX_WORDS = 400_000;

/** Rebuilds a match of any game from its record, and handles keys and signals meanwhile. */
export async function rebuild(
  record: Replay & { redo?: string },
  work: ProgressOptions = {},
): Promise<Match> {
  return playRecord(dealOf(await loadGame(record.game), record), record, work);
}

/** The second half of `rebuild`: plays a record's moves on the match that it dealt. */
export async function playRecord(
  match: Match,
  record: Replay & { redo?: string },
  work: ProgressOptions = {},
): Promise<Match> {
  await inSlices(match.playEach(movesIn(record.moves), movesIn(record.redo ?? '')), work);
  return match;
}

/** The record in a replay file, a save or a line of the history. Its score is not trusted. */
export function parseReplay(text: string, commandName: string): Replay & { score?: unknown } {
  const hasMore = (parts: RegExp, most: number): boolean =>
    text.split(parts, most + 1).length > most;
  if (hasMore(/[[{]/, MAX_BRACKETS) || hasMore(/[\s,]+/, MAX_WORDS)) {
    throw new InputError('not a usable replay: it holds far more than a game of 100,000 moves');
  }
  const data = parseObject(text);
  const isStored = !(data instanceof Unreadable) && 'id' in data && data.version !== 1;
  const record = decode<Replay & { kept?: number; id?: string; score?: unknown }>(
    isStored ? HISTORY_LINE : REPLAY,
    text,
  );
  if (record instanceof Unreadable) throw new InputError(`not a usable replay: ${record.cause}`);
  if (isStored && record.kept) {
    const advice = `use "${commandName} replay ${record.id ?? ''}"`;
    throw new InputError(`this line of the history holds only its newest moves; ${advice}`);
  }
  const { version, game, revision, seed, options, moves, score } = record;
  return { version, game, revision, seed, options, moves, score };
}
