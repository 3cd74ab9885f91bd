import { courseLevelOf } from '../../engine/match/course';
import type { ScoredGame } from '../../engine/match/game';
import { tableKey } from '../../engine/options/score-tables';
import { formatDuration } from '../../engine/text/words';
import { modeInfoOf } from '../../engine/view/view';
import { cutTo, padTo, widthOf } from '../../layout/columns';
import { type HistoryEntry, quickestWin } from '../../store/entries';
import { moveCountOf } from '../../store/formats';
import { parTablesOf, type ScoreTable, type Stats, tablesOf } from '../scores/tables';
import { helpUsed } from './results';
import { starsOf, starsText } from './stars';

/** A row of a table. */
export interface ScoreRow {
  /** Its place; on a course's page, its level. */
  readonly place: number;
  readonly name: string;
  /** One for each of the page's `columns`. */
  readonly figures: readonly string[];
  /** The time taken; empty for a game whose time was not kept. */
  readonly time: string;
  readonly day: string;
  /** "undo", "tip", both or neither. */
  readonly help: string;
  /** What `pastGame` takes to play it back. */
  readonly id: string;
}

/** A table, ready to draw. */
export interface ScorePage {
  /** The `tableKey` of its options. A table against par and one by points may share it. */
  readonly key: string;
  readonly label: string;
  readonly columns: readonly string[];
  readonly rows: readonly ScoreRow[];
}

/** A game's tables in the order in which players see them: against par, by points, its course. */
export function scorePages(
  game: ScoredGame,
  entries: readonly HistoryEntry[],
  isAscii = false,
): ScorePage[] {
  const byPoints = tablesOf(game, entries);
  const levelOf = (table: ScoreTable): number => courseLevelOf(game, table.entries[0].options) ?? 0;
  const levels = byPoints.filter(levelOf).sort((a, b) => levelOf(a) - levelOf(b));
  const { options = {} } = game.course ?? {};
  const course = {
    key: tableKey(game.setup, options),
    label: `${modeInfoOf(game.view ?? {}, options)?.title ?? 'Levels'}: the best for each`,
    columns: ['Score'],
    rows: levels.map((table) => rowOf(table.entries[0], levelOf(table), [table.entries[0].score])),
  };
  return [
    ...parTablesOf(game, entries).map((table) => parPage(game, table, isAscii)),
    ...byPoints.filter((table) => !levelOf(table)).map((table) => pointsPage(game, table)),
    ...(levels.length > 0 ? [course] : []),
  ];
}

function pointsPage(game: ScoredGame, { key, label, entries }: ScoreTable): ScorePage {
  const showsPar = game.par?.of === 'score' && entries.some(({ par }) => typeof par === 'number');
  const rows = entries.map((entry, index) =>
    rowOf(entry, index + 1, showsPar ? [entry.score, entry.par ?? ''] : [entry.score]),
  );
  return { key, label, columns: showsPar ? ['Score', 'Par'] : ['Score'], rows };
}

function parPage(
  game: ScoredGame,
  { key, label, entries }: ScoreTable,
  isAscii: boolean,
): ScorePage {
  const rows = entries.map((entry, index) => {
    const win = quickestWin(entry) ?? entry;
    const [moves, par] = [moveCountOf(win), entry.par ?? 0];
    const stars = starsText(starsOf(game, 'won', moves, par) ?? 0, isAscii);
    const over = `${moves > par ? '+' : ''}${moves - par}`;
    const id = win.key === entry.key ? entry.id : (win.key ?? entry.id);
    const { date, seconds } = win;
    return rowOf({ ...entry, id, date, seconds }, index + 1, [stars, moves, over]);
  });
  return { key, label: `${label}: wins against par`, columns: ['Stars', 'Moves', 'To par'], rows };
}

function rowOf(
  entry: HistoryEntry,
  place: number,
  figures: readonly (number | string)[],
): ScoreRow {
  const { name, date, id, seconds } = entry;
  const time = seconds === undefined ? '' : formatDuration(seconds);
  const help = helpUsed(entry).join(', ');
  return { place, name, figures: figures.map(String), time, day: date.slice(0, 10), help, id };
}

/** A table's heading, then a line for each row. Every line is equally wide. */
export function scoreLines(
  { columns, rows }: ScorePage,
  maxNameWidth = Infinity,
  showsTime = true,
): string[] {
  const timeWidth = showsTime ? Math.max(0, ...rows.map(({ time }) => time.length)) : 0;
  const nameWidth = Math.min(maxNameWidth, Math.max(4, ...rows.map(({ name }) => widthOf(name))));
  const heading = {
    place: '#',
    name: 'Name',
    figures: columns,
    time: 'Time',
    day: 'Date',
    help: 'Used',
  };
  return [heading, ...rows].map(({ place, name, figures, time, day, help }) =>
    [
      String(place).padStart(2),
      padTo(cutTo(name, nameWidth), nameWidth),
      ...figures.map((figure) => figure.padStart(columns.length > 2 ? 6 : 8)),
      ...(timeWidth > 0 ? [time.padStart(timeWidth)] : []),
      day.padEnd(10),
      help.padEnd(9),
    ].join('  '),
  );
}

/** The statistics, on one line. */
export function statsLine({ played, won, best, average, biggestPop, dailyStreak }: Stats): string {
  const scores = `best ${best}, average ${average}, biggest pop ${biggestPop}`;
  return `Played ${played}, won ${won}, ${scores}, daily streak ${dailyStreak}`;
}
