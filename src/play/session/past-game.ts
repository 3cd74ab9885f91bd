import { InputError } from '../../engine/errors';
import { isFinal } from '../../engine/match/state';
import type { Seat } from '../../engine/match/versus';
import { versionOf } from '../../store/decode';
import { hasEnded, type HistoryEntry, matchesIn, wholeMoves } from '../../store/entries';
import { type HistoryLine, SAVE, type StoredRound } from '../../store/formats';
import { type SaveFile, unwrittenSave } from '../../store/saves';
import type { PlayedMatch } from '../results/results';
import type { History } from '../scores/history';
import type { ProgressOptions } from './progress';
import { rebuild } from './rebuild';

/** A game from the history, played again up to one of its endings. */
export interface PastGame extends PlayedMatch {
  readonly meta: HistoryEntry;
}

/**
 * The game with that id at its best ending, or at the ending with that key; without either, the
 * game that ended last. Throws an `InputError` if it is there but cannot be played again.
 */
export async function pastGame(
  history: Pick<History, 'all'>,
  id?: string,
  work?: ProgressOptions,
): Promise<PastGame | undefined> {
  const lines = history.all();
  const entries = matchesIn(lines);
  const named = entries.find((entry) => entry.id === id);
  const line =
    named ?? (id === undefined ? lastEnding(lines) : lines.find(({ key }) => key === id));
  const meta = named ?? entries.find((entry) => line && entry.lines.includes(line));
  if (!line || !meta) return undefined;
  return {
    match: await rebuild({ ...line, moves: movesOf(lines, line) }, work),
    meta,
    round: line.duel,
  };
}

/** The game with that id as a save again, if it went into the history unfinished. */
export function saveFromHistory(lines: readonly HistoryLine[], id: string): SaveFile | undefined {
  const own = matchesIn(lines).find((entry) => entry.id === id)?.lines ?? [];
  // A line that adds a par repeats an earlier one.
  const last = own.findLast(({ key }) => !key || !own.some(({ after }) => after === key));
  if (!last || isFinal(last.status) || last.duel?.cause) return undefined;
  const moves = movesOf(lines, last);
  const line = { ...last, key: undefined, kept: undefined, after: last.key };
  const rest = { moves: moves.join(' '), redo: '', shared: moves.length, owed: [] };
  return unwrittenSave({ ...line, ...rest, version: versionOf(SAVE) });
}

function movesOf(lines: readonly HistoryLine[], line: HistoryLine): string[] {
  const moves = wholeMoves(lines, line);
  if (!moves) throw new InputError('the history has lost the line with its first moves');
  return moves;
}

/** By date, since a par or a discarded game may be added long after its game. */
function lastEnding(lines: readonly HistoryLine[]): HistoryLine | undefined {
  return lines
    .filter(hasEnded)
    .reduce<HistoryLine | undefined>((a, b) => (a && a.date > b.date ? a : b), undefined);
}

/** The seat of whoever stored a round; the left one, where two shared the keyboard. */
export function ownSeatOf(round: StoredRound | undefined): Seat {
  return round?.seats.a.kind === 'remote' ? 'b' : 'a';
}
