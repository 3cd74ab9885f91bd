import type { Game } from '../../engine/match/game';
import { listOf, plural } from '../../engine/text/words';
import type { PlayContext } from '../../play/play-context';
import {
  type ChapterProgress,
  courseProgress,
  nextLevel,
  solvedByGrade,
} from '../../play/results/standing';
import { newDealtPuzzle, newLevel } from '../../play/session/new-game';
import type { Route } from '../../play/session/route';
import { print } from '../output';
import type { Prompt } from './prompt';

/** Lists a course's chapters and reads a choice of level; undefined if the player quits. */
export async function chooseLevel(
  context: PlayContext,
  game: Game,
  prompt: Prompt,
): Promise<Route | undefined> {
  const chapters = courseProgress(context.player.history, game);
  const defaultLevel = nextLevel(chapters) ?? 1;
  const solved = solvedByGrade(context.player.history);
  print(
    context,
    ...chapters.map(describeChapter),
    `For a new puzzle, type g1 to g${solved.length}: its grade. Solved at each grade: ${solved.join(', ')}.`,
  );
  while (true) {
    print(context, `Type a puzzle's number, or press Enter for ${defaultLevel}. ${prompt.waysOut}`);
    const { line, action } = await prompt.next();
    if (action === 'quit') return undefined;
    if (action === 'menu') return { kind: 'menu' };
    const grade = Number(/^g(?:rade)? ?(\d)$/i.exec(line)?.[1]);
    if (grade >= 1 && grade <= solved.length) return newDealtPuzzle(context, grade);
    const level = line === '' ? defaultLevel : Number(line);
    const chapter = chapters.find(({ levels }) => levels.some((one) => one.level === level));
    if (chapter?.winsNeeded === 0) return newLevel(context, game, level);
    print(context, chapter ? `Puzzle ${level} is not open yet.` : 'There is no such puzzle.');
  }
}

function describeChapter(
  { name, levels, winsNeeded, opener = '' }: ChapterProgress,
  index: number,
): string {
  const span = `puzzles ${levels[0].level} to ${levels[levels.length - 1].level}`;
  const tell = (medal: string, words: string): string[] => {
    const marked = levels.filter((one) => one.medal === medal).map(({ level }) => String(level));
    return marked.length > 0 ? [`${words}: ${listOf(marked, 'and')}.`] : [];
  };
  const locked = `It opens after ${plural(winsNeeded, 'more puzzle')} of ${opener}.`;
  return [
    `Chapter ${index + 1}, ${name}: ${span}.`,
    ...(winsNeeded > 0 ? [locked] : []),
    ...tell('gold', 'Gold'),
    ...tell('solved', 'Solved with a tip'),
  ].join(' ');
}
