// Prints candidates for a chapter, the most promising first. See docs/puzzles.md.
import { program } from 'commander';
import { Dice } from '../../src/engine/dice';
import { formatPuzzle } from '../../src/games/balloons/puzzle/text';
import { type Candidate, findCandidates } from './candidates';
import type { Wish } from './invent';
import { isHard } from './judge';

function describe({ puzzle, ...verdict }: Candidate): string {
  const lines = verdict.solutions.map((steps) => steps.map(({ col }) => col + 1).join(' '));
  const odds = `1 in ${Math.round(1 / verdict.odds)} at random${isHard(verdict) ? ', hard' : ''}`;
  return `Solved by ${lines.join('; ')} (${odds})\n${formatPuzzle(puzzle)}\n`;
}

const { tries, show, hard, seed, ...wish } = program
  .name('npm run puzzles --')
  .option('--chapter <n>', 'whose idea must be needed', Number, 2)
  .option('--balloons <n>', 'the length of the queue', Number, 5)
  .option('--cols <n>', 'columns', Number, 6)
  .option('--colors <n>', 'colours', Number, 3)
  .option('--depth <n>', 'rows that may hold a piece', Number, 3)
  .option('--hard', 'only those fit for the end of a chapter')
  .option('--tries <n>', 'skies to invent', Number, 2000)
  .option('--show <n>', 'candidates to print', Number, 5)
  .option('--seed <text>', 'other skies', 'puzzles')
  .parse()
  .opts();
const candidates = findCandidates(wish as Wish, tries, Dice.fromSeed(seed));
const wanted = candidates.filter((candidate) => !hard || isHard(candidate)).slice(0, show);
console.log(wanted.map(describe).join('\n') || 'Found none; try more --tries, or another size.');
