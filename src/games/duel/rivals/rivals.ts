import type { Rival } from '../../../engine/match/versus';

/** How a rival chooses its moves. */
export interface PlayingStyle {
  /** For each balloon that it looks ahead to, how many columns it follows up. */
  readonly widths: readonly number[];
  /** The share of its moves that it makes without looking. */
  readonly carelessness: number;
  /** The points that it gives to each balloon that it sends. */
  readonly aggression: number;
  /** The points for each balloon of an attack that it has built, and has yet to set off. */
  readonly patience: number;
  /** The points that it takes off for each balloon in its own sky. */
  readonly tidiness: number;
}

/** A rival, with the way in which it plays. */
interface DuelRival extends Rival {
  /** About how long it takes over a move in a live duel. */
  readonly paceMs: number;
  readonly style: PlayingStyle;
}

/** The ladder, from the weakest up. */
export const RIVALS: readonly DuelRival[] = [
  {
    level: 1,
    name: 'Puff',
    character: 'daydreams, and lets balloons drift',
    paceMs: 3400,
    style: { widths: [1], carelessness: 0.65, aggression: 0, patience: 0, tidiness: 2 },
  },
  {
    level: 2,
    name: 'Breeze',
    character: 'takes the pops it sees, and plans nothing',
    paceMs: 2800,
    style: { widths: [1], carelessness: 0.3, aggression: 0, patience: 0, tidiness: 2 },
  },
  {
    level: 3,
    name: 'Gust',
    character: 'rushes you with quick, small pops',
    paceMs: 2000,
    style: { widths: [1], carelessness: 0, aggression: 1, patience: 0, tidiness: 1.5 },
  },
  {
    level: 4,
    name: 'Nimbus',
    character: 'hoards balloons, then pours them on you',
    paceMs: 2000,
    style: { widths: [1], carelessness: 0, aggression: 1.2, patience: 0.96, tidiness: 0.2 },
  },
  {
    level: 5,
    name: 'Tempest',
    character: 'builds chains, and knows when to strike',
    paceMs: 1500,
    style: { widths: [6, 1], carelessness: 0, aggression: 1.2, patience: 0.96, tidiness: 0.2 },
  },
];

/** The rival on a step of the ladder, from 1 to 5. */
export function rivalAt(level: number): DuelRival {
  return RIVALS[level - 1];
}
