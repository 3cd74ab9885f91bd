/** A computer player. */
export interface Rival {
  /** Its step on the ladder, from 1 to 5. */
  readonly level: number;
  readonly name: string;
  /** How it plays, in words that can follow its name. */
  readonly character: string;
  /** About how long it takes over a move in a live duel. */
  readonly paceMs: number;
}

/** The ladder, from the weakest up. */
export const RIVALS: readonly Rival[] = [
  { level: 1, name: 'Puff', character: 'daydreams, and lets balloons drift', paceMs: 3400 },
  { level: 2, name: 'Breeze', character: 'takes every pop, and plans nothing', paceMs: 2800 },
  { level: 3, name: 'Gust', character: 'rushes you with quick, small pops', paceMs: 1600 },
  { level: 4, name: 'Nimbus', character: 'hoards balloons, then pours them on you', paceMs: 2000 },
  { level: 5, name: 'Tempest', character: 'builds chains, and knows when to strike', paceMs: 1600 },
];

/** The rival on a step of the ladder, from 1 to 5. */
export function rivalAt(level: number): Rival {
  return RIVALS[level - 1];
}
