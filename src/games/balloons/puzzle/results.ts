import type { ChosenOptions, ResultRules, Sharing } from '../../../engine/match/results';
import { namedCodeOf } from './code';
import type { Puzzle } from './rules';

/** A puzzle is solved or not, and is no contest for points. */
export function results({ grade }: ChosenOptions): Partial<ResultRules> {
  const isDealt = grade !== undefined;
  return {
    // No two dealt puzzles offer the same points.
    hasScoreTable: !isDealt,
    isScoreMinor: true,
    showsSeed: false,
    repeatsDeal: true,
    again: { label: 'try again', words: 'another try' },
    ...(isDealt && { daily: { noun: 'puzzle', detail: `grade ${grade}`, countsTries: true } }),
    share,
  };
}

/** A daily puzzle goes by its day, a level of the course by its number, and any other by its code. */
function share(sharing: Sharing): string[] {
  const {
    title,
    state: { options },
    daily,
    isCourseLevel,
    puzzleName: name,
    result,
  } = sharing;
  const { level, grade } = options;
  const code = namedCodeOf({ puzzle: options as Puzzle, name });
  const withCode = (heading: string, flags: string): string[] => [
    heading,
    ...result,
    `Code: ${code}`,
    `balloon-bash --mode puzzle ${flags}`,
  ];
  if (daily && grade) return withCode(daily.title, `--day ${daily.day}`);
  if (level !== undefined && isCourseLevel) {
    return withCode(`${title}, puzzle ${level}`, `--level ${level}`);
  }
  const kind = grade ? `a puzzle of grade ${grade}` : 'a home-made puzzle';
  return [
    `${title}, ${kind}${name ? `: ${name}` : ''}`,
    ...result,
    `balloon-bash --puzzle ${code}`,
  ];
}
