import { formatNumber, plural } from '../../engine/text/words';
import { padTo, widthOf } from '../../layout/columns';
import type { Leaders } from '../../store/server-database';

/** A line of a board. Equal results share a place. */
export interface BoardRow {
  readonly place: number;
  readonly name: string;
  readonly result: string;
  readonly detail: string;
}

/** A board in words. `hint` says how to get on it. */
export interface LeaderBoard {
  readonly kind: keyof Leaders;
  readonly title: string;
  readonly hint: string;
  readonly rows: readonly BoardRow[];
}

/** The ratings, today's voyage and today's puzzle. */
export function leaderBoardsOf({ ratings, voyage, puzzle }: Leaders): LeaderBoard[] {
  return [
    {
      kind: 'ratings',
      title: 'Ratings',
      hint: 'Each round of a duel between two players with keys is rated.',
      rows: placed(
        ratings.map(({ name, rating, games }) => [name, `${rating}`, plural(games, 'round')]),
      ),
    },
    {
      kind: 'voyage',
      title: "Today's voyage",
      hint: 'Your first try counts, if it has no undo and no tip.',
      rows: placed(voyage.map(({ name, score, sky }) => [name, formatNumber(score), `sky ${sky}`])),
    },
    {
      kind: 'puzzle',
      title: "Today's puzzle",
      hint: 'Solve it in as few tries as you can, with no tip.',
      rows: placed(puzzle.map(({ name, tries }) => [name, plural(tries, 'try'), ''])),
    },
  ];
}

function placed(rows: readonly (readonly string[])[]): BoardRow[] {
  return rows.map(([name, result, detail]) => {
    return { place: 1 + rows.findIndex((other) => other[1] === result), name, result, detail };
  });
}

/** A board's rows as lines of one width, in columns. */
export function boardLines({ rows }: LeaderBoard): string[] {
  const widest = (field: keyof BoardRow): number =>
    Math.max(...rows.map((row) => widthOf(`${row[field]}`)));
  const [places, names, results, details] = (['place', 'name', 'result', 'detail'] as const).map(
    widest,
  );
  return rows.map(({ place, name, result, detail }) =>
    [
      `${place}.`.padStart(places + 1),
      padTo(name, names),
      result.padStart(results),
      detail.padEnd(details),
    ]
      .filter(Boolean)
      .join('  '),
  );
}
