import type { StoredGame } from '../store/formats';
import type { Stats } from '../store/scores';
import { cutTo, padTo, widthOf } from '../layout/columns';
import { helpUsed } from './results';

/** A table's heading, then a line for each entry. Every line is equally wide. */
export function scoreLines(entries: readonly StoredGame[], maxNameWidth = Infinity): string[] {
  const widest = Math.max(4, ...entries.map(({ name }) => widthOf(name)));
  const nameWidth = Math.min(widest, maxNameWidth);
  const line = (rank: string, name: string, score: string, date: string, help: string): string =>
    [
      rank.padStart(2),
      padTo(cutTo(name, nameWidth), nameWidth),
      score.padStart(8),
      date.padEnd(10),
      help.padEnd(9),
    ].join('  ');
  return [
    line('#', 'Name', 'Score', 'Date', 'Used'),
    ...entries.map((entry, index) => {
      const { name, score, date } = entry;
      return line(`${index + 1}`, name, `${score}`, date.slice(0, 10), helpUsed(entry).join(', '));
    }),
  ];
}

/** The statistics, on one line. */
export function statsLine({ played, won, best, average, biggestPop, dailyStreak }: Stats): string {
  const scores = `best ${best}, average ${average}, biggest pop ${biggestPop}`;
  return `Played ${played}, won ${won}, ${scores}, daily streak ${dailyStreak}`;
}
