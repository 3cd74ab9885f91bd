import type { ScoredGame } from '../engine/match/game';
import { resultRulesOf } from '../engine/match/results';
import { toJson } from '../engine/text/json';
import { GAMES } from '../games';
import { CATALOG, findGameInfo, loadGame, SOLO_GAMES } from '../games/catalog';
import type { Context } from '../play/context';
import { addMissingPars } from '../play/jobs/par';
import { scoreLines, scorePages, statsLine } from '../play/results/score-pages';
import { starsOf } from '../play/results/stars';
import { type GameScores, History } from '../play/scores/history';
import { lacksPar, tablesOf } from '../play/scores/tables';
import { today } from '../play/session/seeds';
import { quickestWin } from '../store/entries';
import { moveCountOf } from '../store/formats';
import type { PrintFlags } from './flags';
import { openFolder } from './load-game';
import { isTerminal, print } from './output';
import { withProgress } from './progress';

/** The pars that are still missing after so long are left for next time. */
const PAR_WAIT_MS = 5000;

/** Prints the tables and statistics of one game, or of all. One that loads on demand is among all once played. */
export async function printScores(
  context: Context,
  id: string | undefined,
  { json }: PrintFlags,
): Promise<void> {
  const history = new History(openFolder(context));
  const asked = id === undefined ? CATALOG : [findGameInfo(id)];
  const games: ScoredGame[] =
    id === undefined
      ? SOLO_GAMES.filter(
          (game) =>
            GAMES.some((one) => one === game) ||
            history.scoresOf(game.id, today()).stats.played > 0,
        )
      : await Promise.all(asked.filter(({ seats }) => !seats).map((game) => loadGame(game.id)));
  const read = (): GameScores[] => games.map((game) => history.scoresOf(game.id, today()));
  let scores = read();
  const lacking = scores.flatMap(({ entries }) => entries.filter(lacksPar));
  if (lacking.length > 0) {
    await withProgress(context, 'Working out par', ({ onProgress, signal }) => {
      const stop = new AbortController();
      signal.addEventListener('abort', () => stop.abort());
      const cancel = context.clock.after(PAR_WAIT_MS, () => stop.abort());
      return addMissingPars(context.jobs, history, lacking, {
        onProgress,
        signal: stop.signal,
      }).finally(cancel);
    });
    scores = read();
  }
  const versus = asked.find(({ seats }) => seats === 2);
  const records = versus && history.recordsOf(versus);
  const duel =
    records &&
    (id !== undefined || records.latest.length > 0) &&
    (await import('./duel/scores.js'));
  if (json) {
    const reports = games.map((game, at): [string, object] => [
      game.id,
      {
        ...reportScores(game, scores[at]),
        ...game.records?.report?.(history.recordsOf(game).tally),
      },
    ]);
    if (duel) reports.push([versus.id, duel.reportDuels(records)]);
    print(context, toJson(id === undefined ? Object.fromEntries(reports) : reports[0][1]));
  } else {
    const pages = games.map((game, at) => [
      ...describeScores(game, scores[at], isTerminal(context, 'stdout')),
      ...describeRecords(game, history),
    ]);
    if (duel) pages.push(duel.describeDuels(records));
    print(context, pages.map((lines) => lines.join('\n')).join('\n\n'));
  }
}

/** A game's statistics and tables, as lines. */
export function describeScores(
  game: ScoredGame,
  { entries, stats }: GameScores,
  isOnTerminal: boolean,
): string[] {
  if (stats.played === 0) return [`${game.title}: no scores yet`];
  const tables = scorePages(game, entries, true).flatMap((page) => {
    const ids = ['Replay id', ...page.rows.map(({ id }) => id)];
    // Scripts read the columns by their place, so only a terminal gets the one for the time.
    const lines = scoreLines(page, Infinity, isOnTerminal);
    return ['', page.label, ...lines.map((line, index) => `${line}  ${ids[index]}`)];
  });
  return [game.title, statsLine(stats), ...tables];
}

/** The lines on a game's own records, such as a collection, which follow its tables. */
export function describeRecords(game: ScoredGame, history: History): string[] {
  return game.tellRecords ? ['', ...game.tellRecords(history.recordsOf(game).tally)] : [];
}

/** A game's scores and statistics, for `--json`. */
export function reportScores(game: ScoredGame, { entries: all, stats }: GameScores): object {
  const scores = tablesOf(game, all).flatMap(({ entries }) =>
    entries.map((entry, index) => {
      const { name, score, date, status, usedUndo, usedTip, seed, options, id, par } = entry;
      const moves = moveCountOf(quickestWin(entry) ?? entry);
      const stars = resultRulesOf({ game, options }).isScoreMinor
        ? null
        : starsOf(game, status, moves, par);
      const result = { name, score, rank: index + 1, date, status, usedUndo, usedTip };
      const figures = { moves, par: par ?? null, stars: stars ?? null };
      return { ...result, seed, options, id, ...figures, seconds: entry.seconds ?? null };
    }),
  );
  return { scores: scores.sort((a, b) => b.score - a.score), stats };
}
