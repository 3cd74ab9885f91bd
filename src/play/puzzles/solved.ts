import { LAST_GRADE } from '../../games/balloons/puzzle/rules';
import { MAIN_GAME } from '../../games/index';
import { entriesOf } from '../../store/entries';
import type { History } from '../scores/history';

/** How many different dealt puzzles have been solved at each grade, from grade 1 up. */
export function solvedByGrade(history: History): number[] {
  const wins = entriesOf(history.cachedLines(), MAIN_GAME.id).filter(
    ({ status }) => status === 'won',
  );
  return Array.from({ length: LAST_GRADE }, (_, index) => {
    const ofGrade = wins.filter(({ options }) => options.grade === index + 1);
    return new Set(ofGrade.map(({ seed }) => seed)).size;
  });
}
