import type { Course } from '../../../engine/match/game';
import { bombs } from './chapters/bombs';
import { building } from './chapters/building';
import { chains } from './chapters/chains';
import { diagonals } from './chapters/diagonals';
import { firstSteps } from './chapters/first-steps';
import { hanging } from './chapters/hanging';
import type { Puzzle } from './rules';
import { type Chapter, parsePuzzle, textsOf } from './text';

export const CHAPTERS: readonly Chapter[] = [
  firstSteps,
  building,
  hanging,
  diagonals,
  bombs,
  chains,
];
const LEVELS_PER_CHAPTER = 10;
export const LAST_PUZZLE = CHAPTERS.length * LEVELS_PER_CHAPTER;

/** The set puzzles, for the map. */
export const course: Course = {
  options: { mode: 'puzzle' },
  chapters: CHAPTERS.map(({ name }) => ({
    name,
    levels: LEVELS_PER_CHAPTER,
    // The storm, the duel and the voyage rest on chains, so they are taught early.
    ...(name === chains.name && { alsoAfter: firstSteps.name }),
  })),
  winsToOpen: 7,
};

/** The chapter that a level, counted from 1, belongs to. */
export function chapterOf(level: number): Chapter {
  return CHAPTERS[Math.floor((level - 1) / LEVELS_PER_CHAPTER)];
}

/** The puzzle of a level, counted from 1. */
export function puzzleAt(level: number): Puzzle {
  return parsePuzzle(textsOf(chapterOf(level))[(level - 1) % LEVELS_PER_CHAPTER]);
}
