import { GAMES } from '../../games';
import { bestLevels, entriesOf } from '../../store/entries';
import type { MatchMeta } from '../../store/formats';
import type { HistoryFile } from '../../store/history-file';

/** Writes a game's score sheet afresh from the history, if it has one. */
export function updateScoreSheet(history: HistoryFile, game: string): void {
  const sheet = GAMES.find(({ id }) => id === game)?.scoreSheet;
  let written = '';
  // Another process may have ended a level between the reading and the writing.
  while (sheet) {
    const players = new Map<string, MatchMeta['levels']>();
    for (const { name, levels } of entriesOf(history.cachedLines(), game)) {
      if (Object.keys(levels).length === 0) continue;
      players.set(name, bestLevels(players.get(name) ?? {}, levels));
    }
    const text = sheet.format(players);
    if (text === written || !history.folder.write(sheet.file, text)) return;
    written = text;
  }
}
