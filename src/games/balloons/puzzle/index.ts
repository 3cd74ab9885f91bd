import { countPieces } from '../../../engine/board/board';
import type { ExtraReportFields } from '../../../engine/match/game';
import { plural } from '../../../engine/text/words';
import type { Lesson } from '../../../engine/view/view';
import type { BalloonsMode } from '../mode';
import { RULES } from '../words';
import { codeOf } from './code';
import { chapterOf, puzzleAt } from './course';
import { rate } from './rate';
import { results } from './results';
import { deal, endTurn, type PuzzleState, queueOf } from './rules';
import { complete } from './setup';
import { PuzzleSolver } from './solver';

export interface PuzzleFacts extends ExtraReportFields {
  /** The balloons that are left, the next one first. */
  queue: readonly number[];
  code: string;
}

/** A small sky, to be cleared with a queue that is all in view. */
export const puzzle: BalloonsMode<PuzzleState> = {
  info: {
    title: 'Puzzles',
    summary: 'small skies to work out, without end',
    rules: [
      RULES.puzzle,
      'A balloon floats up until something is in its way. If it makes a region of 3 or more of one colour, the region pops. The others hang where they are.',
      'With diagonals, regions also join corner to corner.',
      'A bomb (*) bursts the cells around it, and a present (+) just opens. Stop right under one, or pop a balloon beside it. They need not be cleared.',
      'With chains, everything floats up once something has gone. A region of 3 or more with a balloon that has moved pops too.',
    ],
  },
  complete,
  results,
  deal,
  endTurn: (landed, _, col) => endTurn(landed, col),
  facts: (state): PuzzleFacts => ({
    next: state.next,
    queue: queueOf(state),
    code: codeOf(state.options),
  }),
  rate,
  solutions: ({ options, released }) => new PuzzleSolver(options, released).solutions(),
  view: {
    subtitle: (options) => {
      const { level, grade } = options;
      if (level && codeOf(puzzleAt(level)) === codeOf(options)) {
        return `Puzzle ${level}: ${chapterOf(level).name}`;
      }
      return grade === undefined ? 'Custom puzzle' : `Grade ${grade} puzzle`;
    },
    lesson,
    fields(state) {
      const { diagonal, chains } = state.options;
      const switches = [diagonal && 'diagonals', chains && 'chains'].filter(Boolean).join(', ');
      return [
        { label: 'Next', value: queueOf(state) },
        { label: 'Balloons', value: countPieces(state.board), isMinor: true },
        ...(switches ? [{ label: 'With', value: switches, isMinor: true }] : []),
      ];
    },
    ending(state) {
      if (state.status === 'won') return ['The sky is clear.'];
      const cause = queueOf(state).length > 0 ? 'The bottom row is full' : 'The queue has run out';
      return [
        `${cause}, with ${plural(countPieces(state.board), 'balloon')} left.`,
        'Undo, and try another way.',
      ];
    },
  },
};

function lesson({ options: { level }, released }: PuzzleState): Lesson | undefined {
  if (level === undefined || released.length > 0) return undefined;
  const { name, lesson: text } = chapterOf(level);
  return { id: `puzzle-${name.toLowerCase().replaceAll(' ', '-')}`, text };
}
