export const ROWS = 10;
export const COLS = 7;
export const SKIES = 10;
export const MOST_CHARMS = 5;
/** A region of this size adds 1 to the mult. */
export const LARGE_REGION = 5;
export const POINTS_PER_BALLOON = 10;

/** The terms on which a sky is played. Bags, altitudes, charms and tricks change them. */
export interface Terms {
  readonly releases: number;
  readonly handSize: number;
  readonly smallestPop: number;
  /** The coins for reaching the target, and for each two releases that are left. */
  readonly pay: number;
  readonly sparePay: number;
  /** The balloons that join the bag for this sky alone. */
  readonly extraBombs: number;
  readonly extraRainbows: number;
  /** How many links each bomb that goes off counts as, for charms. */
  readonly linksPerBlast: number;
  /** Whether the first column and the last are neighbours. */
  readonly wrapsRound: boolean;
  readonly hidesComingRow: boolean;
  /** Whether the column of the last release, and those beside it, are closed. */
  readonly closesColumns: boolean;
}

/** Numbers to add to the terms, and switches to turn on. Changes so commute. */
export type TermChanges = Partial<Terms>;

const USUAL_TERMS: Terms = {
  releases: 10,
  handSize: 3,
  smallestPop: 3,
  pay: 3,
  sparePay: 1,
  extraBombs: 0,
  extraRainbows: 0,
  linksPerBlast: 0,
  wrapsRound: false,
  hidesComingRow: false,
  closesColumns: false,
};

/** The usual terms after some changes. */
export function termsWith(changes: readonly (TermChanges | undefined)[]): Terms {
  const terms = { ...USUAL_TERMS };
  for (const [name, value] of changes.flatMap((change) => Object.entries({ ...change }))) {
    const changed = typeof value === 'number' ? Number(terms[name as keyof Terms]) + value : value;
    Object.assign(terms, { [name]: changed });
  }
  return terms;
}
