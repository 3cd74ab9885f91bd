import type { DataFolder } from './folder';
import type { StoredGame } from './formats';
import { readHistory } from './history';
import { bestLevels, entriesOf } from './scores';

/** A block for each player: their best for each level played, and their best single level. */
export function formatLevelScores(entries: readonly StoredGame[]): string {
  const players = new Map<string, StoredGame['levels']>();
  for (const { name, levels } of entries) {
    if (Object.keys(levels).length === 0) continue;
    players.set(name, bestLevels(players.get(name) ?? {}, levels));
  }
  const blocks = [...players].map(([name, levels]) => [
    name,
    ...Object.entries(levels).map(([level, score]) => `Level ${level}: ${score}`),
    `Highest Score: ${Math.max(...Object.values(levels))}`,
  ]);
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

/** Writes a game's level scores afresh from the history. */
export function updateLevelScores(folder: DataFolder, game: string, file: string): void {
  let written = '';
  // Another process may have ended a level between the reading and the writing.
  while (true) {
    const text = formatLevelScores(entriesOf(readHistory(folder), game));
    if (text === written || !folder.write(file, text)) return;
    written = text;
  }
}
