import type { Cell } from '../../engine/board/board';
import type { Game } from '../../engine/match/game';
import { GRADES } from '../../games/balloons/puzzle/grades';
import {
  countSolved,
  courseProgress,
  type LevelProgress,
  nextLevel,
  solvedByGrade,
} from '../../play/results/standing';
import { newDealtPuzzle, newLevel } from '../../play/session/new-game';
import { GOLD, GRADE_COLORS } from '../art/pieces';
import type { App } from '../screen';
import { openWhenReady } from './waiting';

/** The colour of each chapter's levels, in turn. Yellow is kept for gold. */
const CHAPTER_COLORS = [1, 2, 3, 5, 7, 6];

/** A numbered balloon on the map: a level, or a grade. */
export interface MapTile {
  readonly number: number;
  readonly piece: number;
  readonly medal: LevelProgress['medal'];
  /** Lines that stand beside it, where there is room. */
  readonly caption?: readonly string[];
  /** What the map says while it is selected. */
  readonly advice: string;
  play(): void;
}

/** A chapter, or the grades. */
export interface MapRow {
  readonly name: string;
  readonly note: string;
  readonly isOpen: boolean;
  readonly tiles: readonly MapTile[];
}

/** What the map shows, and the tile to start on: the next level, or once all are solved a grade. */
export function mapRowsOf(app: App, game: Game): { rows: MapRow[]; start: Cell } {
  const chapters = courseProgress(app.player.history, game);
  const rows = chapters.map(({ name, levels, winsNeeded, opener = '' }, row): MapRow => {
    const isOpen = winsNeeded === 0;
    const advice = isOpen
      ? 'A puzzle solved without a tip earns a gold star.'
      : `Solve ${winsNeeded} more in ${opener} to open this chapter.`;
    const tiles = levels.map(({ level, medal }): MapTile => {
      const piece = medal === 'gold' ? GOLD : CHAPTER_COLORS[row % CHAPTER_COLORS.length];
      const play = (): void => app.show(newLevel(app.context, game, level));
      return { number: level, piece, medal, advice, play };
    });
    const note = isOpen ? `${countSolved(levels)} of ${levels.length}` : 'locked';
    return { name, note, isOpen, tiles };
  });
  const next = nextLevel(chapters);
  const row = rows.findIndex(({ tiles }) => tiles.some(({ number }) => number === next));
  const start = next
    ? { row, col: next - rows[row].tiles[0].number }
    : { row: rows.length, col: 0 };
  return { rows: [...rows, gradesRow(app)], start };
}

function gradesRow(app: App): MapRow {
  const tiles = solvedByGrade(app.player.history).map((solved, index): MapTile => {
    const grade = index + 1;
    const { balloons } = GRADES[index];
    const length = grade === GRADES.length ? `${balloons} or ${balloons + 1}` : balloons;
    return {
      number: grade,
      piece: GRADE_COLORS[index],
      medal: 'unsolved',
      caption: solved > 0 ? [`✓${solved}`] : [],
      advice: `Grade ${grade}: a new puzzle every time, with ${length} balloons. ${solved} solved.`,
      play: () => openWhenReady(app, (work) => newDealtPuzzle(app.context, grade, work)),
    };
  });
  return { name: 'Without end', note: 'choose a grade', isOpen: true, tiles };
}
