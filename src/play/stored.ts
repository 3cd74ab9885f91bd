import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { matchFrom } from '../engine/match/record';
import { findGame } from '../games';
import { decode, Unreadable } from '../store/decode';
import type { DataFolder } from '../store/folder';
import { movesIn, type Replay, REPLAY, type Save } from '../store/formats';
import { readHistory } from '../store/history';
import { listSaves } from '../store/saves';
import { entriesOf, hasEnded } from '../store/scores';

/** A save, and its match rebuilt. */
export interface Resumed {
  readonly match: Match;
  readonly save: Save;
}

/** Rebuilds a match of any game from its record. */
export function rebuild(record: Replay, redo = ''): Match {
  return matchFrom(
    findGame(record.game),
    { ...record, moves: movesIn(record.moves) },
    movesIn(redo),
  );
}

/** The newest save of a game, or of any. A save that the rules refuse is set aside as damaged. */
export function newestSave(folder: DataFolder, game?: string): Resumed | undefined {
  for (const { file, save } of listSaves(folder, game)) {
    try {
      return { save, match: rebuild(save, save.redo) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      folder.setAside(file);
    }
  }
  return undefined;
}

/** The game in the history with that id, at its best ending; without an id, the last that ended. */
export function pastGame(folder: DataFolder, id?: string): Match | undefined {
  const history = readHistory(folder);
  const last = history.findLast((line) => (id === undefined ? hasEnded(line) : line.id === id));
  return last && rebuild(entriesOf(history, last.game).find((entry) => entry.id === id) ?? last);
}

/** The match in a replay file. Its own score and board are not trusted. */
export function parseReplay(text: string): Match {
  const record = decode(REPLAY, text);
  if (record instanceof Unreadable) throw new InputError(`not a usable replay: ${record.cause}`);
  return rebuild(record);
}
