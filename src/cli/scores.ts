import type { Game } from '../engine/match/game';
import { findGame, GAMES } from '../games';
import { scoreLines, statsLine } from '../play/score-text';
import { today } from '../play/seeds';
import { DataFolder, dataPath } from '../store/folder';
import type { StoredGame } from '../store/formats';
import { readHistory } from '../store/history';
import { entriesOf, statsOf, tablesOf } from '../store/scores';
import type { PrintFlags } from './flags';
import { complain, print } from './output';

/** Prints the tables and statistics of one game, or of all. */
export function printScores(id: string | undefined, { json }: PrintFlags): void {
  const history = readHistory(new DataFolder(dataPath(), complain, true));
  const games = id === undefined ? GAMES : [findGame(id)];
  if (json) {
    const reports = games.map((game) => [game.id, report(entriesOf(history, game.id))] as const);
    print(JSON.stringify(id === undefined ? Object.fromEntries(reports) : reports[0][1]));
  } else {
    print(games.map((game) => text(game, entriesOf(history, game.id)).join('\n')).join('\n\n'));
  }
}

function report(all: StoredGame[]): object {
  const scores = tablesOf(all).flatMap(({ entries }) =>
    entries.map(({ name, score, date, status, usedUndo, usedTip, seed, options, id }, index) => ({
      ...{ name, score, rank: index + 1, date, status },
      ...{ usedUndo, usedTip, seed, options, id },
    })),
  );
  return { scores: scores.sort((a, b) => b.score - a.score), stats: statsOf(all, today()) };
}

function text(game: Game, all: StoredGame[]): string[] {
  if (all.length === 0) return [`${game.title}: no scores yet`];
  const tables = tablesOf(all).flatMap(({ label, entries }) => {
    const ids = ['Replay id', ...entries.map(({ id }) => id)];
    return ['', label, ...scoreLines(entries).map((line, index) => `${line}  ${ids[index]}`)];
  });
  return [game.title, statsLine(statsOf(all, today())), ...tables];
}
